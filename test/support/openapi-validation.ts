import Ajv from "ajv/dist/2020.js";
import { expect, vi } from "vitest";

/**
 * Stubs `fetch` to validate each response whose URL matches `pattern` against the OpenAPI `document`. Returns a
 * function that lists the operations with one of `tags` that have had no successful response.
 */
export function validateResponses(document, pattern) {
  const coveredOperationIds = new Set();
  const ajv = new Ajv({ strict: false, validateFormats: false, validateSchema: false });
  const validators = new Map();

  async function validateResponse(url, method, response) {
    const path = new URL(url).pathname.replace("/api/v1", "");
    const route = Object.keys(document.paths).find((template) =>
      new RegExp(`^${template.replace(/\{\w+\}/g, "[^/]+")}$`).test(path),
    );
    const operation = document.paths[route][method.toLowerCase()];
    const declaredResponse = operation.responses[response.status];
    expect(declaredResponse, `${method} ${route} answered ${response.status}`).toBeDefined();
    if (response.ok) coveredOperationIds.add(operation.operationId);
    const schema = declaredResponse.content?.["application/json"]?.schema;
    if (!schema) return;
    if (!validators.has(schema)) validators.set(schema, ajv.compile({ ...schema, components: document.components }));
    const validate = validators.get(schema);
    validate(await response.json());
    expect(validate.errors).toBeNull();
  }

  const originalFetch = fetch;
  vi.stubGlobal("fetch", async (url, init) => {
    const response = await originalFetch(url, init);
    if (pattern.test(url)) await validateResponse(url, init?.method ?? "GET", response.clone());
    return response;
  });
  return (...tags) =>
    Object.values(document.paths)
      .flatMap((methods) => Object.values(methods))
      .filter((operation) => tags.includes(operation.tags?.[0]) && !coveredOperationIds.has(operation.operationId))
      .map(({ operationId }) => operationId);
}
