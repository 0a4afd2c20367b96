import * as z from "zod";
import type { Refusal } from "../engine/game.ts";
import { type ClientFrame, clientFrameSchema, describeIssues, requestIdSchema } from "../protocol/client-frames.ts";
import { createRefusal } from "../protocol/errors.ts";
import { LIMITS, PROTOCOL } from "../protocol/limits.ts";

export interface BadFrame {
  readonly type: "bad";
  readonly id: string | null;
  readonly error: Refusal;
  readonly otherProtocol?: boolean;
}

/** Workers allow code generation only at start-up, so the schema is compiled eagerly. */
const frameSchema = z.compile(clientFrameSchema);
const withId = z.object({ id: requestIdSchema });
const otherHello = z.object({
  type: z.literal("hello"),
  protocol: z.number().refine((protocol) => protocol !== PROTOCOL),
});

export function isTooLarge(message: string | ArrayBuffer): boolean {
  if (typeof message !== "string") return message.byteLength > LIMITS.frameBytes;
  // A code unit takes 1 to 3 bytes of UTF-8, so most frames pass without being encoded.
  if (message.length * 3 <= LIMITS.frameBytes) return false;
  return message.length > LIMITS.frameBytes || new TextEncoder().encode(message).length > LIMITS.frameBytes;
}

function createBadFrame(detail: string): BadFrame {
  return { type: "bad", id: null, error: createRefusal("bad-frame", { detail }) };
}

export function parseClientFrame(message: string | ArrayBuffer): ClientFrame | BadFrame {
  if (typeof message !== "string") return createBadFrame("it must be text, not binary");
  let json: unknown;
  try {
    json = JSON.parse(message);
  } catch {
    return createBadFrame("it is not JSON");
  }
  const frame = frameSchema.safeParse(json);
  if (frame.success) return frame.data;
  return {
    ...createBadFrame(describeIssues(frame.error)),
    id: withId.safeParse(json).data?.id ?? null,
    otherProtocol: otherHello.safeParse(json).success,
  };
}
