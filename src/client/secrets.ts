/** Uses `getRandomValues`, which unlike `randomUUID` is available over plain HTTP. */
function createRandomHex(byteCount: number): string {
  const bytes = crypto.getRandomValues(new Uint8Array(byteCount));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The secret that holds a seat. Save it before joining, so that a lost reply loses no seat. */
export function newToken(): string {
  return createRandomHex(16);
}

/** Sixteen bytes for the `stir` command. */
export function newEntropy(): string {
  return createRandomHex(16);
}

export function createRequestId(): string {
  return createRandomHex(5);
}
