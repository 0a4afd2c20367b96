// A browser's side of Web Push, written from RFC 8291 and RFC 8292 and sharing no code with the sender.

const encodeUtf8 = (text) => new TextEncoder().encode(text);
const toBase64Url = (data) =>
  btoa(String.fromCharCode(...new Uint8Array(data)))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
const fromBase64Url = (text) =>
  Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (character) => character.charCodeAt(0));

const ECDH = { name: "ECDH", namedCurve: "P-256" };

async function hkdf(secret, salt, info, length) {
  const key = await crypto.subtle.importKey("raw", secret, "HKDF", false, ["deriveBits"]);
  return crypto.subtle.deriveBits({ name: "HKDF", hash: "SHA-256", salt, info }, key, length * 8);
}

/** Returns a subscription at `endpoint`, and a function that decrypts its messages. */
export async function createSubscriber(endpoint) {
  const pair = await crypto.subtle.generateKey(ECDH, true, ["deriveBits"]);
  const receiverPublicKey = new Uint8Array(await crypto.subtle.exportKey("raw", pair.publicKey));
  const auth = crypto.getRandomValues(new Uint8Array(16));

  async function decrypt(body) {
    const [salt, senderPublicKey, ciphertext] = [body.slice(0, 16), body.slice(21, 86), body.slice(86)];
    const sender = await crypto.subtle.importKey("raw", senderPublicKey, ECDH, false, []);
    const shared = await crypto.subtle.deriveBits({ name: "ECDH", public: sender }, pair.privateKey, 256);
    const secret = await hkdf(
      shared,
      auth,
      Uint8Array.of(...encodeUtf8("WebPush: info\0"), ...receiverPublicKey, ...senderPublicKey),
      32,
    );
    const rawKey = await hkdf(secret, salt, encodeUtf8("Content-Encoding: aes128gcm\0"), 16);
    const iv = await hkdf(secret, salt, encodeUtf8("Content-Encoding: nonce\0"), 12);
    const key = await crypto.subtle.importKey("raw", rawKey, "AES-GCM", false, ["decrypt"]);
    const padded = new Uint8Array(await crypto.subtle.decrypt({ name: "AES-GCM", iv }, key, ciphertext));
    return JSON.parse(new TextDecoder().decode(padded.slice(0, padded.lastIndexOf(2))));
  }

  return {
    subscription: { endpoint, keys: { p256dh: toBase64Url(receiverPublicKey), auth: toBase64Url(auth) } },
    decrypt,
  };
}

/** Returns the VAPID claims in `authorization`, or undefined unless `publicKey` verifies the signature. */
export async function verifyVapidClaims(authorization, publicKey) {
  const [, header, claims, signature] = /^vapid t=(.+)\.(.+)\.(.+), k=/.exec(authorization);
  const ecdsa = { name: "ECDSA", namedCurve: "P-256", hash: "SHA-256" };
  const key = await crypto.subtle.importKey("raw", fromBase64Url(publicKey), ecdsa, false, ["verify"]);
  const isSigned = await crypto.subtle.verify(ecdsa, key, fromBase64Url(signature), encodeUtf8(`${header}.${claims}`));
  return isSigned ? JSON.parse(new TextDecoder().decode(fromBase64Url(claims))) : undefined;
}
