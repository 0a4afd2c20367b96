import { ApiError, createRefusal } from "../../protocol/errors.ts";

// Under `baize serve` the worker and every object share one copy of this module. On Cloudflare it is never set.
let full = false;

export function setDiskFull(isFull: boolean): void {
  full = isFull;
}

/** Returns whether writes must be refused, since a failed write resets its object. */
export function isDiskFull(): boolean {
  return full;
}

/** Clients get `not-stored`, and the log gets the cause. */
class DiskFullError extends ApiError {
  override readonly message = "The disk is full";
}

/** Call it before each write, and before the first call to a new object, which creates that object's file. */
export function assertDiskSpace(): void {
  if (full) throw new DiskFullError(createRefusal("not-stored"));
}
