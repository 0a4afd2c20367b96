import { browserSupportsWebAuthn, startAuthentication, startRegistration } from "@simplewebauthn/browser";
import { type PlayerClient, passkeySignInOptions, signInWithPasskey } from "../../../../src/client/player-client.ts";
import type { Credentials } from "../../../../src/protocol/players.ts";
import { showToast } from "../../../kit/ui/notices.tsx";
import { t } from "../locales/index.ts";

/** WebAuthn needs a domain name as its relying party id, so this is false if the host is an IP address. */
export function canUsePasskeys(): boolean {
  return browserSupportsWebAuthn() && !/^[\d.]+$|^\[/.test(location.hostname);
}

/** WebAuthn reports a cancelled prompt and a missing passkey with the same error. */
function reportPasskeyError(error: unknown): undefined {
  showToast(
    error instanceof Error && error.name === "InvalidStateError" ? t("passkeyExists") : t("noPasskeyGiven"),
    "problem",
  );
}

export async function addPasskey(client: PlayerClient): Promise<void> {
  const credential = await startRegistration({ optionsJSON: await client.passkeyOptions() }).catch(reportPasskeyError);
  if (credential) await client.addPasskey(credential);
}

export async function requestPasskeySignIn(): Promise<Credentials | undefined> {
  const credential = await startAuthentication({ optionsJSON: await passkeySignInOptions(location.origin) }).catch(
    reportPasskeyError,
  );
  return credential && signInWithPasskey(location.origin, credential);
}
