import type { ErrorContext } from "../../runtime/ports.ts";

/**
 * Matches words, identifiers, error codes, and the reference id of an entry in the runtime's own
 * log.
 */
const SAFE_WORD = /^([A-Za-z][a-z]*([A-Z][a-z]+)*|[A-Z][A-Z_]{3,}|\d{1,6}|reference = [a-z\d]{24})$/;
const MIN_TOKEN_LENGTH = 22;
const MAX_MESSAGE_LENGTH = 400;

/**
 * `message` may quote a card, a token or user input, so only words that match `SAFE_WORD` are
 * retained.
 */
function redactSecrets(message: string): string {
  return message
    .replace(/".*"|\{.*\}|\b\w+:\/\/\S+/gs, "…")
    .replace(/reference = \w+|[\p{L}\p{N}_-]+/gu, (word) => {
      const mayBeToken = word.length >= MIN_TOKEN_LENGTH && !/^(reference |SQLITE_)/.test(word);
      return !mayBeToken && word.split("-").every((part) => SAFE_WORD.test(part)) ? word : "…";
    })
    .slice(0, MAX_MESSAGE_LENGTH);
}

function describeError(error: unknown, depth = 0): string {
  if (!(error instanceof Error)) return redactSecrets(String(error));
  const own = `${error.name}: ${redactSecrets(error.message)}`;
  return error.cause === undefined || depth > 2 ? own : `${own}; caused by ${describeError(error.cause, depth + 1)}`;
}

/** `stack` begins with `message`, which may have lines that look like frames. */
function getStackFrames({ stack = "", message }: Error): string[] {
  const lines = stack.replace(message, "").split("\n");
  return lines.filter((line) => /^\s+at /.test(line)).map((line) => line.trim());
}

let listener: ((code: string) => void) | undefined;

export function setErrorListener(onError: (code: string) => void): void {
  listener = onError;
}

/** Logs one line of JSON with `context` and the redacted causes and stack of `error`. */
export function logError(context: ErrorContext, error?: unknown): void {
  const cause = error === undefined ? undefined : describeError(error);
  const stack = error instanceof Error ? getStackFrames(error) : undefined;
  console.error(JSON.stringify({ level: "error", ...context, cause, stack }));
  listener?.(context.code);
}
