import * as z from "zod";
import { ERRORS, type ErrorCode } from "../error-catalogue.ts";
import { errorBodySchema } from "../http.ts";
import { API_PREFIX, PROTOCOL } from "../limits.ts";
import { OPERATIONS } from "./index.ts";
import { type Access, type Operation, parseRoute } from "./operation.ts";

type JsonSchema = z.core.JSONSchema.JSONSchema;

const KEY_ERRORS = ["no-key", "wrong-key", "banned-player"] as const;
const ACCESS_ERRORS: Readonly<Record<Access, readonly ErrorCode[]>> = {
  public: [],
  anyPlayer: ["no-key", "wrong-key"],
  player: KEY_ERRORS,
  visitor: [...KEY_ERRORS, "no-such-club"],
  member: [...KEY_ERRORS, "no-such-club", "not-member"],
  organiser: [...KEY_ERRORS, "no-such-club", "not-organiser"],
  organiserOrSelf: [...KEY_ERRORS, "no-such-club", "not-member", "not-organiser"],
  operator: ["wrong-admin-key", "no-such-route"],
};

function listErrorCodes({ access, errors = [], ...operation }: Operation): ErrorCode[] {
  const codes = [...ACCESS_ERRORS[access], ...errors];
  if (operation.params || operation.query || operation.body) codes.push("bad-request");
  if (operation.body) codes.push("too-large");
  if (operation.createsRooms) codes.push("rooms-limited");
  if (operation.response === "websocket") codes.push("upgrade-required");
  if (operation.rateLimit || access !== "public") codes.push("too-many-requests", "newer-release", "over-quota");
  return codes;
}

class DocumentBuilder {
  /** The schemas that have an `id` in their metadata. */
  readonly components: Record<string, JsonSchema> = {};
  readonly #converted = new Map<z.ZodType, unknown>();

  describeOperation(route: string, tag: string, operation: Operation): object {
    const { id, summary, access, params, query, body } = operation;
    const pathSchema = z.object({
      ...Object.fromEntries(parseRoute(route).paramNames.map((name) => [name, z.string()])),
      ...params?.shape,
    });
    const errorResponses = [...Map.groupBy(listErrorCodes(operation), (code) => ERRORS[code][0])].map(
      ([status, codes]) => {
        const description = codes.map((code) => `\`${code}\`: ${ERRORS[code][1]}`).join("\n\n");
        return [status, { description, content: this.#describeJson(errorBodySchema) }];
      },
    );
    return {
      operationId: id,
      summary,
      tags: [tag],
      security: access === "public" ? undefined : [{ [access === "operator" ? "adminKey" : "playerKey"]: [] }],
      parameters: [
        ...this.#describeParameters(pathSchema, "path"),
        ...(query ? this.#describeParameters(query, "query") : []),
      ],
      requestBody: body && { required: true, content: this.#describeJson(body) },
      responses: { ...this.#describeSuccess(operation), ...Object.fromEntries(errorResponses) },
    };
  }

  #describeSuccess({ response, status }: Operation): object {
    const noContent = { 204: { description: "No content." } };
    if (!response) return noContent;
    if (response === "websocket") return { 101: { description: "A WebSocket." } };
    const content =
      typeof response === "string" ? { [response]: { schema: { type: "string" } } } : this.#describeJson(response);
    return {
      [status ?? 200]: { description: "Success.", content },
      ...(response instanceof z.ZodOptional && noContent),
    };
  }

  #describeParameters(schema: z.ZodObject, location: "path" | "query"): object[] {
    const { properties = {}, required = [] } = this.#convert(schema);
    return Object.entries(properties).map(([name, schema]) => ({
      name,
      in: location,
      required: required.includes(name),
      schema,
    }));
  }

  #describeJson(schema: z.ZodType): object {
    // As a property, a schema with an `id` becomes a reference.
    const converted = this.#converted.get(schema) ?? this.#convert(z.object({ schema })).properties?.schema;
    this.#converted.set(schema, converted);
    return { "application/json": { schema: converted } };
  }

  /** Converts as input, for responses too: that leaves objects open to fields that a later release adds. */
  #convert(schema: z.ZodType): JsonSchema {
    const { $defs, ...converted } = z.toJSONSchema(schema, { io: "input", unrepresentable: "any" });
    Object.assign(this.components, $defs);
    return converted;
  }
}

/** Returns the OpenAPI 3.1 document as JSON. */
export function buildOpenApiDocument(): string {
  const builder = new DocumentBuilder();
  const paths: Record<string, object> = {};
  for (const [tag, operations] of Object.entries(OPERATIONS)) {
    for (const [route, operation] of Object.entries<Operation>(operations)) {
      const { method, path } = parseRoute(route);
      paths[path] = { ...paths[path], [method.toLowerCase()]: builder.describeOperation(route, tag, operation) };
    }
  }
  const bearer = { type: "http", scheme: "bearer" };
  return JSON.stringify({
    openapi: "3.1.0",
    info: {
      title: "Baize",
      version: String(PROTOCOL),
      description: "Card rooms. Play itself happens on a room's WebSocket.",
    },
    servers: [{ url: API_PREFIX }],
    components: { securitySchemes: { playerKey: bearer, adminKey: bearer }, schemas: builder.components },
    paths,
  }).replaceAll("#/$defs/", "#/components/schemas/");
}
