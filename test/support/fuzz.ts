import * as fc from "fast-check";

/** JSON text, because `JSON.stringify` can't produce some of these. */
const edgeCaseJson = fc.oneof(
  fc.json({ maxDepth: 3 }).filter((text) => text.length < 1500),
  fc.constantFrom("1e999", "-1e999", "9007199254740993", "-0", "1.5", '"\\ud800"', '"constructor"', '"__proto__"'),
  fc.constantFrom(
    '{"__proto__":{"type":"draw"}}',
    '{"constructor":{"prototype":{}}}',
    '{"length":1e9}',
    '{"toString":1}',
  ),
  fc.constantFrom("[".repeat(3000) + "]".repeat(3000), `${'{"a":'.repeat(1000)}1${"}".repeat(1000)}`),
);

/**
 * Generates the JSON of one of `values` with one field, at any depth, replaced by an edge case. A tenth are also
 * truncated.
 */
export function createMutationArbitrary(values) {
  return fc
    .tuple(fc.constantFrom(...values), fc.nat(), edgeCaseJson, fc.nat(9))
    .map(([value, position, replacement, truncationRoll]) => {
      let fieldCount = 0;
      JSON.stringify(value, (_, field) => {
        fieldCount++;
        return field;
      });
      let index = 0;
      const text = JSON.stringify(value, (_, field) => (index++ === position % fieldCount ? "§" : field)).replace(
        '"§"',
        () => replacement,
      );
      return truncationRoll === 0 ? text.slice(0, position % text.length) : text;
    });
}

/**
 * Returns a minimal, approximately valid value for the JSON Schema `node`. `every` includes the optional fields,
 * and `known` supplies values by field name.
 */
export function generateExample(node, { every = false, known = {}, components = undefined } = {}) {
  const generateChild = (child) => generateExample(child, { every, known, components });
  if (node.$ref) return generateChild(components.schemas[node.$ref.split("/").at(-1)]);
  if ("const" in node) return node.const;
  if (node.enum) return node.enum[0];
  if (node.anyOf ?? node.oneOf) return generateChild((node.anyOf ?? node.oneOf)[0]);
  const [type] = [node.type].flat();
  if (type === "array") return Array.from({ length: node.minItems ?? 1 }, () => generateChild(node.items));
  if (type !== "object")
    return { integer: Math.max(0, node.minimum ?? 0), number: 1, boolean: true, string: "x" }[type] ?? {};
  const keys = every ? Object.keys(node.properties ?? {}) : (node.required ?? []);
  return Object.fromEntries(keys.map((key) => [key, known[key] ?? generateChild(node.properties[key])]));
}
