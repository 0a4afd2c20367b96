import { isRefusal } from "../network/errors.ts";
import { verifyPlayer } from "./identity.ts";

/** Returns `request`'s result. If it fails because its key is revoked or banned, the stored key is verified first. */
export async function detectRevocation<Value>(request: Promise<Value>): Promise<Value> {
  try {
    return await request;
  } catch (error) {
    if (isRefusal(error, "wrong-key") || isRefusal(error, "banned-player")) await verifyPlayer();
    throw error;
  }
}
