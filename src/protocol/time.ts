/** Formats `ms` since the Unix epoch as ISO 8601. */
export function toIsoTime(ms: number): string {
  return new Date(ms).toISOString();
}

export function parseIsoTime(iso: string): number {
  return Date.parse(iso);
}
