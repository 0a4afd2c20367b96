/** An error that the user can correct. The command prints its message as one line, without a stack. */
export class UserError extends Error {}

/** Returns the code of a system error, such as `EACCES`, or else `error` as a string. */
export function getErrorCode(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : String(error);
}
