import { bytesToHex, hexToBytes, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import {
  generateAuthenticationOptions,
  generateRegistrationOptions,
  type PublicKeyCredentialCreationOptionsJSON,
  type PublicKeyCredentialRequestOptionsJSON,
  verifyAuthenticationResponse,
  verifyRegistrationResponse,
} from "@simplewebauthn/server";
import { decodeAttestationObject, decodeClientDataJSON } from "@simplewebauthn/server/helpers";
import { computeSignature } from "../domain/player/keys.ts";
import type { Passkey } from "../domain/player/profile.ts";
import { PLAYER_LIMITS } from "../protocol/player-limits.ts";
import type { Me, NewPasskey, PasskeySignIn } from "../protocol/players.ts";

/** The WebAuthn relying party, and the secret that signs its challenges. */
export interface Site {
  readonly url: URL;
  readonly secret: string;
}

const BASE64URL = { alphabet: "base64url" } as const;

function decodeText(base64url: string): string {
  return new TextDecoder().decode(Uint8Array.fromBase64(base64url, BASE64URL));
}

/** A challenge includes its issue time and a signature, so the server need not store it. */
function createChallenge({ secret }: Site, purpose: string): string {
  const body = `${Date.now()}.${bytesToHex(randomBytes(16))}`;
  return `${body}.${computeSignature(secret, purpose, body)}`;
}

/**
 * Returns the expected values of a response, and its challenge's issue time. Throws if the
 * challenge is forged or expired.
 */
function verifyChallenge({ url, secret }: Site, purpose: string, clientDataJSON: string) {
  const { challenge } = decodeClientDataJSON(clientDataJSON);
  const [time, nonce, signature] = decodeText(challenge).split(".");
  const challengedAt = Number(time);
  const isFresh = Date.now() - challengedAt <= PLAYER_LIMITS.passkeyChallengeMs;
  if (!isFresh || signature !== computeSignature(secret, purpose, `${time}.${nonce}`))
    throw new Error("The challenge has expired, or was not issued by this server");
  const expected = { expectedChallenge: challenge, expectedOrigin: url.origin, expectedRPID: url.hostname };
  return { challengedAt, expected: { ...expected, requireUserVerification: false } };
}

export function createRegistrationOptions(
  site: Site,
  { id, name }: Me,
  known: readonly { id: string }[],
): Promise<PublicKeyCredentialCreationOptionsJSON> {
  return generateRegistrationOptions({
    rpName: "Baize",
    rpID: site.url.hostname,
    userID: new Uint8Array(utf8ToBytes(id)),
    userName: name,
    userDisplayName: name,
    challenge: createChallenge(site, `register ${id}`),
    timeout: PLAYER_LIMITS.passkeyChallengeMs,
    excludeCredentials: known.map((passkey) => ({ id: passkey.id })),
    authenticatorSelection: { residentKey: "required", userVerification: "preferred" },
  });
}

export function createSignInOptions(site: Site): Promise<PublicKeyCredentialRequestOptionsJSON> {
  const timeout = PLAYER_LIMITS.passkeyChallengeMs;
  return generateAuthenticationOptions({
    rpID: site.url.hostname,
    challenge: createChallenge(site, "sign in"),
    timeout,
  });
}

/** Rejects if the response fails verification. */
export async function verifyRegistration(
  site: Site,
  player: string,
  response: NewPasskey["credential"],
): Promise<Omit<Passkey, "addedAt" | "label">> {
  const { challengedAt, expected } = verifyChallenge(site, `register ${player}`, response.response.clientDataJSON);
  // The options request no attestation. Verifying a certificate would fetch any revocation list
  // that it names.
  const attestation = decodeAttestationObject(Uint8Array.fromBase64(response.response.attestationObject, BASE64URL));
  const isPlain = ["none", "packed"].includes(attestation.get("fmt")) && !attestation.get("attStmt").get("x5c");
  const checked = isPlain && (await verifyRegistrationResponse({ response, ...expected })).registrationInfo;
  if (!checked) throw new Error("The WebAuthn response failed verification");
  const { id, publicKey, counter } = checked.credential;
  return { id, publicKey: bytesToHex(publicKey), counter, challengedAt };
}

/**
 * Returns the unverified player id in `userHandle`. An id is 24 bytes, or 32 characters of
 * base64url.
 */
export function getClaimedPlayer({ response: { userHandle = "" } }: PasskeySignIn["credential"]): string | undefined {
  return /^[\w-]{32}$/.test(userHandle) ? decodeText(userHandle) : undefined;
}

/** Rejects if the response fails verification. */
export async function verifySignIn(
  site: Site,
  { id, publicKey, counter }: Passkey,
  response: PasskeySignIn["credential"],
): Promise<Pick<Passkey, "id" | "counter" | "challengedAt">> {
  const { challengedAt, expected } = verifyChallenge(site, "sign in", response.response.clientDataJSON);
  const credential = { id, publicKey: new Uint8Array(hexToBytes(publicKey)), counter };
  const { verified, authenticationInfo } = await verifyAuthenticationResponse({ response, credential, ...expected });
  if (!verified) throw new Error("The WebAuthn response failed verification");
  return { id, counter: authenticationInfo.newCounter, challengedAt };
}
