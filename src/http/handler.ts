// The type of each operation's handler, derived from its declaration.
import type { Context } from "hono";
import type { ClubActor } from "../domain/club/commands.ts";
import type { Game } from "../engine/game.ts";
import type { Env } from "../objects/env.ts";
import type { OPERATIONS, Operations, ParamName, Route, RouteOutput, Tag } from "../protocol/operations/index.ts";

export type HttpContext = Context<{ Bindings: Env }>;

/** The player whose key a request bears. */
export interface Caller extends ClubActor {
  readonly device: number;
}

/** A request that has passed its operation's rate limit, access rule and schemas. */
export interface HandlerInput<Params = unknown, Query = unknown, Body = unknown, Player = Caller | undefined> {
  readonly c: HttpContext;
  readonly env: Env;
  readonly games: readonly Game[];
  readonly params: Params;
  readonly query: Query;
  readonly body: Body;
  readonly caller: Player;
}

type DeepReadonly<Value> = Value extends object ? { readonly [Key in keyof Value]: DeepReadonly<Value[Key]> } : Value;

type Input<R extends Route> = HandlerInput<
  Operations[R] extends { params: object } ? RouteOutput<R, "params"> : Record<ParamName<R>, string>,
  RouteOutput<R, "query">,
  Operations[R] extends { largeBodyBytes: number } ? string : RouteOutput<R, "body">,
  Operations[R]["access"] extends "public" | "operator" ? undefined : Caller
>;

/** A stream holds the JSON of a response that may be too large for memory. */
type Output<R extends Route> = Operations[R] extends { response: infer Kind }
  ? Kind extends string
    ? Kind extends "websocket"
      ? Response
      : string
    : DeepReadonly<RouteOutput<R, "response">> | ReadableStream
  : // biome-ignore lint/suspicious/noConfusingVoidType: the result of a function without `return`
    void;

/** Declared as a method, so that the router can hold handlers of different inputs in one table. */
export type Handler<In = HandlerInput, Out = unknown> = { handle(input: In): Out | Promise<Out> }["handle"];

/** One handler for each operation of a tag. */
export type Handlers<T extends Tag> = {
  readonly [R in keyof (typeof OPERATIONS)[T] & Route]: Handler<Input<R>, Output<R>>;
};
