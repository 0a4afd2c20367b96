/** The credential in a room link's fragment: a one-time pass, a seat's token (release 1.0), or either one truncated. */
export interface PrivateLink {
  readonly kind: "pass" | "seat" | "broken";
  readonly secret: string;
}

export function parsePrivateLink(fragment: URLSearchParams): PrivateLink | undefined {
  const [[key, secret] = ["", ""]] = fragment;
  const kind = (["pass", "seat"] as const).find((name) => key && name.startsWith(key));
  return kind && { kind: secret.length >= 22 && secret.length <= 128 ? kind : "broken", secret };
}
