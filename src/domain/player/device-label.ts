// The order matters: each browser's User-Agent also matches the patterns that follow its own.
const BROWSERS = {
  Edge: /Edg/,
  Opera: /OPR/,
  "Samsung Internet": /SamsungBrowser/,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrom|CriOS/,
  Safari: /AppleWebKit/,
};
const SYSTEMS = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  ChromeOS: /CrOS/,
  Windows: /Windows/,
  Mac: /Macintosh/,
  Linux: /Linux/,
};

/** Returns a label such as "Safari · iPhone". Nothing else of `userAgent` is stored. */
export function describeUserAgent(userAgent: string): string {
  return [BROWSERS, SYSTEMS]
    .flatMap((patterns) => Object.entries(patterns).find(([, pattern]) => pattern.test(userAgent))?.[0] ?? [])
    .join(" · ");
}
