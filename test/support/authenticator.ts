import { createHash, createPrivateKey, generateKeyPairSync, randomBytes, sign } from "node:crypto";
import { isoCBOR } from "@simplewebauthn/server/helpers";

const sha256 = (data) => createHash("sha256").update(data).digest();
const USER_PRESENT_FLAG = 0x01;
const CREDENTIAL_DATA_FLAG = 0x40;

/**
 * Returns a software authenticator with one passkey: a new one, or `saved` from `serialize`. As with synced passkeys,
 * its signature counter stays 0.
 */
export function createAuthenticator(origin, saved = undefined) {
  const privateKey = saved
    ? createPrivateKey({ key: saved.jwk, format: "jwk" })
    : generateKeyPairSync("ec", { namedCurve: "P-256" }).privateKey;
  const rawId = saved ? Buffer.from(saved.id, "hex") : randomBytes(16);
  let userHandle = saved?.userHandle ?? "";

  const encodeHeader = (rpId, flags) => Buffer.concat([sha256(rpId), Buffer.from([flags, 0, 0, 0, 0])]);
  const encodeClientData = (type, { challenge }, clientOrigin) =>
    Buffer.from(JSON.stringify({ type, challenge, origin: clientOrigin }));
  function encodeCredential(response) {
    const id = rawId.toString("base64url");
    const encoded = Object.entries(response).map(([name, value]) => [name, Buffer.from(value).toString("base64url")]);
    return { id, rawId: id, type: "public-key", clientExtensionResults: {}, response: Object.fromEntries(encoded) };
  }

  return {
    serialize: () => ({ jwk: privateKey.export({ format: "jwk" }), id: rawId.toString("hex"), userHandle }),

    create(options, format = "none", statement = new Map()) {
      userHandle = Buffer.from(options.user.id, "base64url").toString();
      const { x, y } = privateKey.export({ format: "jwk" });
      const decodeCoordinate = (text) => new Uint8Array(Buffer.from(text, "base64url"));
      const cose = isoCBOR.encode(
        new Map([
          [1, 2],
          [3, -7],
          [-1, 1],
          [-2, decodeCoordinate(x)],
          [-3, decodeCoordinate(y)],
        ]),
      );
      const authData = Buffer.concat([
        encodeHeader(options.rp.id, USER_PRESENT_FLAG | CREDENTIAL_DATA_FLAG),
        Buffer.alloc(16),
        Buffer.from([0, 16]),
        rawId,
        cose,
      ]);
      const attestation = new Map([
        ["fmt", format],
        ["attStmt", statement],
        ["authData", new Uint8Array(authData)],
      ]);
      return encodeCredential({
        clientDataJSON: encodeClientData("webauthn.create", options, origin),
        attestationObject: isoCBOR.encode(attestation),
      });
    },

    get(options, clientOrigin = origin) {
      const clientDataJSON = encodeClientData("webauthn.get", options, clientOrigin);
      const authenticatorData = encodeHeader(options.rpId, USER_PRESENT_FLAG);
      const signature = sign("sha256", Buffer.concat([authenticatorData, sha256(clientDataJSON)]), privateKey);
      return encodeCredential({ clientDataJSON, authenticatorData, signature, userHandle });
    },
  };
}
