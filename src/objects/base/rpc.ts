import type { Refusal } from "../../engine/game.ts";
import { ApiError } from "../../protocol/errors.ts";

/** What every call to an object returns. An `ApiError` travels as a value, since RPC retains only an error's message. */
export type RpcResult<Value> = { readonly value: Value } | { readonly error: Refusal };

type Parameters<Method> = Method extends (...args: infer Args) => unknown ? Args : never;
type Result<Method> = Method extends (...args: never) => infer Value ? Awaited<Value> : never;

/** The stub of a `BaseObject` that implements `Api`. */
export interface ObjectStub<Api> {
  invoke<Name extends keyof Api>(method: Name, args: Parameters<Api[Name]>): Promise<RpcResult<Result<Api[Name]>>>;
  fetch(request: Request): Promise<Response>;
}

/** A binding, typed by its objects' interface so that callers never import the class. */
export interface ObjectNamespace<Api> {
  idFromName(name: string): DurableObjectId;
  getByName(name: string, options?: DurableObjectNamespaceGetDurableObjectOptions): ObjectStub<Api>;
}

/** The platform sets `retryable` if a new stub may succeed. An `overloaded` object must not be retried. */
function isRetryable(error: unknown): boolean {
  return error instanceof Error && Reflect.get(error, "retryable") === true && !Reflect.get(error, "overloaded");
}

/**
 * A typed client of one object.
 *
 * @example const summary = await getRoom(env, code).call("getSummary");
 */
export class ObjectClient<Api> {
  readonly #getStub: () => ObjectStub<Api> | Promise<ObjectStub<Api>>;
  readonly #isIdempotent: boolean;

  /** If every method of `Api` is idempotent, a call is repeated once after a transient failure. */
  constructor(getStub: () => ObjectStub<Api> | Promise<ObjectStub<Api>>, { isIdempotent = false } = {}) {
    this.#getStub = getStub;
    this.#isIdempotent = isIdempotent;
  }

  /** Rejects with the `ApiError` that the method threw, or with the platform's error. */
  async call<Name extends keyof Api>(method: Name, ...args: Parameters<Api[Name]>): Promise<Result<Api[Name]>> {
    const result = await this.#withStub((stub) => stub.invoke(method, args));
    if ("error" in result) throw new ApiError(result.error);
    return result.value;
  }

  /** Forwards a WebSocket upgrade, which RPC can't carry. */
  connect(request: Request): Promise<Response> {
    return this.#withStub((stub) => stub.fetch(request));
  }

  async #withStub<Value>(use: (stub: ObjectStub<Api>) => Promise<Value>): Promise<Value> {
    try {
      return await use(await this.#getStub());
    } catch (error) {
      if (!this.#isIdempotent || !isRetryable(error)) throw error;
      return await use(await this.#getStub());
    }
  }
}

/** Returns a rejection handler that gives undefined for an `ApiError` with one of `codes`, and rethrows the rest. */
export function ignoreErrors(...codes: readonly string[]): (error: unknown) => undefined {
  return (error) => {
    if (error instanceof ApiError && codes.includes(error.refusal.code)) return undefined;
    throw error;
  };
}

/** Returns a byte stream, the only kind that RPC carries, which takes each of `pieces` when the reader needs it. */
export function streamText(pieces: Iterator<string> | AsyncIterator<string>): ReadableStream<Uint8Array> {
  return new ReadableStream({
    type: "bytes",
    async pull(controller) {
      const piece = await pieces.next();
      if (!piece.done) return controller.enqueue(new TextEncoder().encode(piece.value));
      controller.close();
      controller.byobRequest?.respond(0);
    },
  });
}
