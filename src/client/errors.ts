import type { Refusal } from "../engine/game.ts";
import type { Closing } from "../protocol/errors.ts";

/** The server refused a request, and nothing changed. */
export class RefusedError extends Error implements Refusal {
  override readonly name = "RefusedError";
  readonly code: string;
  readonly params: Refusal["params"];

  constructor({ code, message, params }: Refusal) {
    super(message);
    this.code = code;
    this.params = params;
  }
}

/**
 * The connection has closed permanently. A request that was in flight may or may not have been
 * applied.
 */
export class ClosedError extends Error {
  override readonly name = "ClosedError";
  readonly closeCode: number;

  constructor({ code, reason }: Closing) {
    super(reason);
    this.closeCode = code;
  }
}

/**
 * The connection is down, and the request will not be resent. If it was in flight, it may have been
 * applied.
 */
export class OfflineError extends Error {
  override readonly name = "OfflineError";

  constructor() {
    super("There is no connection to the room just now.");
  }
}
