import { CODE_ALPHABET } from "./room-code.ts";

/** A link code works once, for minutes. A recovery code works until it is replaced, so it is far longer. */
export const CODE_LENGTHS = { link: 8, recovery: 20 } as const;
export type CodeKind = keyof typeof CODE_LENGTHS;

export interface SignInCode {
  readonly kind: CodeKind;
  readonly code: string;
}

const CODE_PATTERN = new RegExp(`^[${CODE_ALPHABET}]+$`);

/**
 * Extracts the code from user input: any case or width, with spaces or hyphens, or a whole link.
 */
export function parseSignInCode(typed: string): SignInCode | undefined {
  const text = typed.normalize("NFKC").toUpperCase();
  const code = (/#CODE=([\dA-Z-]+)/.exec(text)?.[1] ?? text).replace(/[\s\p{Pd}\p{Cf}]/gu, "");
  if (!CODE_PATTERN.test(code)) return undefined;
  if (code.length === CODE_LENGTHS.link) return { kind: "link", code };
  return code.length === CODE_LENGTHS.recovery ? { kind: "recovery", code } : undefined;
}

export function formatCode(code: string): string {
  return code.replace(/.{4}(?!$)/g, "$&-");
}
