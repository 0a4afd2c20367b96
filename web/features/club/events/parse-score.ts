/** Parses an integer such as `1,250`, `1 250`, `−300` or `１２０`. Returns undefined for any other input. */
export function parseScore(input: string): number | undefined {
  const normalized = input
    .normalize("NFKC")
    .trim()
    .replace(/^[−–—]/, "-");
  const [, sign, digits] = /^([+-]?)\s*(\d{1,15}|\d{1,3}(?:[\s,.']\d{3}){1,4})$/.exec(normalized) ?? [];
  return digits === undefined ? undefined : Number(sign + digits.replace(/\D/g, "")) + 0;
}
