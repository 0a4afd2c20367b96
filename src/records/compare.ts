function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

export interface Comparison {
  /** The path of the compared value: field names joined by dots, without array indexes. */
  readonly path?: string;
  /** Suffixes of the paths that `recorded` may lack, because its release did not write them. */
  readonly optionalPaths?: readonly string[];
  /** Whether a field that only `recorded` has is ignored. */
  readonly ignoresUnknownFields?: boolean;
}

/** Whether `recorded` equals the JSON form of `replayed`, apart from the differences that `comparison` allows. */
export function matchesRecorded(recorded: unknown, replayed: unknown, comparison: Comparison = {}): boolean {
  if (!isObject(recorded) || !isObject(replayed)) {
    // JSON serializes Infinity and undefined array items as null.
    return recorded === replayed || (recorded === null && JSON.stringify([replayed]) === "[null]");
  }
  if (Array.isArray(recorded) || Array.isArray(replayed)) {
    if (!Array.isArray(recorded) || !Array.isArray(replayed) || recorded.length !== replayed.length) return false;
    return recorded.every((item, index) => matchesRecorded(item, replayed[index], comparison));
  }
  const [recordedFields, replayedFields] = [new Map(Object.entries(recorded)), new Map(Object.entries(replayed))];
  return [...new Set([...recordedFields.keys(), ...replayedFields.keys()])].every((name) => {
    const [value, expected] = [recordedFields.get(name), replayedFields.get(name)];
    const path = `${comparison.path ?? ""}.${name}`;
    if (value === undefined)
      return expected === undefined || comparison.optionalPaths?.some((suffix) => path.endsWith(`.${suffix}`));
    return replayedFields.has(name)
      ? matchesRecorded(value, expected, { ...comparison, path })
      : comparison.ignoresUnknownFields;
  });
}
