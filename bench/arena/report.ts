export type Progress = (title: string, done: number, total: number) => void;

/** Writes a self-overwriting line to a TTY, or otherwise one line per 10% of `total`. */
export const showProgress: Progress = (title, done, total) => {
  const line = `${title}: ${done} of ${total} seeds`;
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${done < total ? line : ""}`);
  else if (done % Math.ceil(total / 10) === 0) console.error(line);
};

export { formatWinRate } from "../../src/bot-kit/wilson.ts";

export function getPercentile(values: readonly number[], fraction: number): number {
  return Float64Array.from(values).sort()[Math.ceil(values.length * fraction) - 1] ?? Number.NaN;
}
