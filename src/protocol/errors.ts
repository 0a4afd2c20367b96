import type { Refusal } from "../engine/game.ts";
import { ERRORS, type ErrorCode, type ErrorStatus } from "./error-catalogue.ts";

export { CLOSE, type Closing, OVERTAKEN } from "./closings.ts";

const ERRORS_BY_CODE: Readonly<Record<string, readonly [ErrorStatus, string]>> = ERRORS;

function interpolate(template: string, params: Refusal["params"]): string {
  return template.replace(/\{(\w+)\}/g, (_, name: string) => String(params?.[name]));
}

export function createRefusal<Code extends ErrorCode>(code: Code, params?: Refusal["params"]): Refusal<Code> {
  const [, template] = ERRORS[code];
  return params ? { code, message: interpolate(template, params), params } : { code, message: template };
}

/** A request was refused, and nothing has changed. Reducers, objects and handlers all throw it. */
export class ApiError extends Error {
  readonly refusal: Refusal;
  readonly status: ErrorStatus;

  /** `status` defaults to that of `refusal.code` in the catalogue, and to 400 for a game's own code. */
  constructor(refusal: Refusal, status = ERRORS_BY_CODE[refusal.code]?.[0] ?? 400) {
    super(refusal.message);
    this.refusal = refusal;
    this.status = status;
  }
}

export function createError(code: ErrorCode, params?: Refusal["params"]): ApiError {
  return new ApiError(createRefusal(code, params));
}

/** `detail` names the field and the cause. */
export function createBadRequest(detail: string): ApiError {
  return createError("bad-request", { detail });
}

export function createBadCursorError(): ApiError {
  return createBadRequest("after: expected the `next` of an earlier page");
}

/** Returns an error for `refusal` whose message names `field` of the request body. */
export function createFieldError(field: string, { message, ...rest }: Refusal, status?: ErrorStatus): ApiError {
  return new ApiError({ ...rest, message: `${field}: ${message.replace(/^\w+: /, "")}` }, status);
}

/** Returns `result`, or throws it as an `ApiError` if it is a refusal. */
export function unwrapResult<Value extends object>(result: Value | Refusal): Value {
  if ("code" in result) throw new ApiError(result);
  return result;
}

const TOO_SOON = {
  "stand-in": ERRORS["too-soon"][1],
  nudge: "They have not kept the table waiting for a minute yet. You can nudge them in {seconds} s.",
  "turn-clock": "A stand-in can take over only after their turn clock has run out, in {seconds} s at the earliest.",
  "not-waiting": "The table is not waiting for a person in that seat.",
} as const;

export function createTooSoonRefusal(cause: keyof typeof TOO_SOON, earlyMs: number): Refusal<"too-soon"> {
  const params = { seconds: Math.ceil(earlyMs / 1000), cause };
  return { code: "too-soon", message: interpolate(TOO_SOON[cause], params), params };
}

/** Returns whether Cloudflare threw `error` because the free plan's daily quota is spent. Only its message says so. */
export function isQuotaError(error: unknown): boolean {
  return error instanceof Error && /^(\w*Error: )?Exceeded allowed .* free tier/.test(error.message);
}
