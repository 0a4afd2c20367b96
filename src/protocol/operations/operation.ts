import type * as z from "zod";
import type { ErrorCode } from "../error-catalogue.ts";

/**
 * Who may call an operation.
 *
 * - `anyPlayer` also admits a player whom the operator has banned.
 * - `visitor`, `member` and `organiser` are a player's standing in the club `{id}`. Any player is a visitor of a club
 *   that is not private. `organiserOrSelf` also admits the member `{player}`.
 */
export type Access =
  "public" | "player" | "anyPlayer" | "visitor" | "member" | "organiser" | "organiserOrSelf" | "operator";

/** The rate-limit bindings of wrangler.toml. */
export type RateLimitName = "CREATE_LIMIT" | "LOOKUP_LIMIT" | "PLAYER_LIMIT" | "GUESS_LIMIT" | "KEYED_LIMIT";

/** The one declaration of an HTTP operation. Its key in `OPERATIONS` is the method and the path. */
export interface Operation {
  /** The OpenAPI `operationId`. */
  readonly id: string;
  readonly summary: string;
  readonly access: Access;
  /** It is also subject to the operator's `roomsBy` setting. */
  readonly createsRooms?: true;
  /** Applies in addition to `KEYED_LIMIT`, which covers every operation that is not public. */
  readonly rateLimit?: RateLimitName;
  /** Path parameters that are not listed here are strings, trimmed and in lower case. */
  readonly params?: z.ZodObject;
  readonly query?: z.ZodObject;
  readonly body?: z.ZodType;
  /** The handler passes a body of up to this size on as text, and its object validates it. */
  readonly largeBodyBytes?: number;
  /** The schema of a JSON response, or another kind. Without it, or if the handler returns nothing, the status is 204. */
  readonly response?: z.ZodType | "text/csv" | "text/plain" | "websocket";
  /** The status of a response with content is 200 by default. */
  readonly status?: 201;
  /** The errors besides those that follow from the fields above. */
  readonly errors?: readonly ErrorCode[];
}

export type OperationTable = Readonly<Record<`${"GET" | "POST" | "PUT" | "PATCH" | "DELETE"} /${string}`, Operation>>;

/** Splits a key of an `OperationTable`. */
export function parseRoute(route: string): { method: string; path: string; paramNames: string[] } {
  const [method = "", path = ""] = route.split(" ");
  return { method, path, paramNames: path.match(/(?<=\{)\w+/g) ?? [] };
}
