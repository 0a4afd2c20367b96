export interface JsonLimits {
  /** The maximum nesting of arrays and objects. */
  readonly depth: number;
  /** The maximum number of items in one array, or of fields in one object. */
  readonly items: number;
  /** The maximum sum of items and fields over the whole document. An empty array or object counts as having one. */
  readonly totalItems: number;
}

/** Returns the index of the quote that closes the string opened at `start`, or an index past the end of `json`. */
function findStringEnd(json: string, start: number): number {
  let index = start + 1;
  while (index < json.length && json[index] !== '"') index += json[index] === "\\" ? 2 : 1;
  return index;
}

/**
 * Returns a message for the first of `limits` that the text `json` exceeds. Runs before `JSON.parse`, whose memory use
 * is many times the text's length, and does not validate syntax.
 */
export function findExceededLimit(json: string, limits: JsonLimits): string | undefined {
  const outerItemCounts: number[] = [];
  let [itemCount, totalItemCount] = [0, 0];
  for (let index = 0; index < json.length; index++) {
    const character = json[index];
    if (character === '"') index = findStringEnd(json, index);
    else if (character === "]" || character === "}") itemCount = outerItemCounts.pop() ?? 0;
    else if (character === "[" || character === "{" || character === ",") {
      if (character !== ",") {
        outerItemCounts.push(itemCount);
        itemCount = 0;
      }
      if (outerItemCounts.length > limits.depth) return `the body is nested deeper than ${limits.depth} levels`;
      if (++itemCount > limits.items) return `an array or object has more than ${limits.items} items`;
      if (++totalItemCount > limits.totalItems) return `the body has more than ${limits.totalItems} items in total`;
    }
  }
  return undefined;
}
