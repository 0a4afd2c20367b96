import { createInterface } from "node:readline";
import type { Readable } from "node:stream";

/** Writes one JSON line to standard error, in the worker's log format. */
export function log(level: "error" | "info", code: string, cause?: string): void {
  console.error(JSON.stringify({ level, code, cause }));
}

/** Appends the likely causes of SQLITE_CANTOPEN to `line`, because SQLite omits errno. */
function addErrorHint(line: string): string {
  if (!line.includes("SQLITE_CANTOPEN")) return line;
  return `${line} (no file descriptors are left, so raise ulimit -n; or the data directory is not writable)`;
}

/** Forwards the worker's JSON lines from `output`, and converts workerd's own lines to the same format. */
export function relayLog(output: Readable): void {
  createInterface(output).on("line", (line) => {
    if (line.startsWith("{")) console.error(line);
    // workerd's native stack is a list of addresses, which is useless without debug symbols.
    else if (line.trim()) log("error", "runtime", addErrorHint(line.replace(/^stack: .*?(;\s*|$)/, "")));
  });
}
