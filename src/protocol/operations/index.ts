// Every HTTP operation. Validation, access checks, handler types, the OpenAPI document and the client follow from it.
// The client imports only the types, so that the page loads no schema.
import type * as z from "zod";
import { CLUB_OPERATIONS, DAILY_OPERATIONS } from "./clubs.ts";
import { OPERATOR_OPERATIONS } from "./operator.ts";
import { PLAYER_OPERATIONS } from "./players.ts";
import { ROOM_OPERATIONS } from "./rooms.ts";

/** By OpenAPI tag. */
export const OPERATIONS = {
  Rooms: ROOM_OPERATIONS,
  Players: PLAYER_OPERATIONS,
  Clubs: CLUB_OPERATIONS,
  Daily: DAILY_OPERATIONS,
  Operator: OPERATOR_OPERATIONS,
};

export type Tag = keyof typeof OPERATIONS;
export type Operations = typeof ROOM_OPERATIONS &
  typeof PLAYER_OPERATIONS &
  typeof CLUB_OPERATIONS &
  typeof DAILY_OPERATIONS &
  typeof OPERATOR_OPERATIONS;

/** A method and a path, such as `GET /rooms/{code}`. */
export type Route = keyof Operations;

export type ParamName<Path> = Path extends `${string}{${infer Name}}${infer Rest}` ? Name | ParamName<Rest> : never;

type Schema<R extends Route, Field extends string> =
  Operations[R] extends Record<Field, infer S extends z.ZodType> ? S : z.ZodUndefined;

/** What a caller sends as the `query` or `body` of a route. */
export type RouteInput<R extends Route, Field extends "query" | "body"> = z.input<Schema<R, Field>>;
/** The same after validation, or the JSON of the `response`. */
export type RouteOutput<R extends Route, Field extends "params" | "query" | "body" | "response"> = z.output<
  Schema<R, Field>
>;
