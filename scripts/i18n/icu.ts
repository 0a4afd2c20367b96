import { type CompiledMessage, compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import type { Entry } from "./po.ts";

/** One occurrence of an argument in a message. */
export interface ArgumentUse {
  readonly name: string;
  /** `number`, `plural`, `select` and so on; undefined for a plain `{name}`. */
  readonly type: string | undefined;
  /** The case keys of a `plural` or `select`. An exact match such as `=0` is "0". */
  readonly cases: readonly string[];
  /** Whether it has a number style or a plural offset. */
  readonly hasOptions: boolean;
}

/** Returns the cases of a `plural` or `select` token, given the token's third element. */
export function listCases(format: unknown): [key: string, tokens: CompiledMessage][] {
  return Object.entries<CompiledMessage>(typeof format === "object" ? { ...format } : {}).filter(
    ([key]) => key !== "offset",
  );
}

function listUses(tokens: CompiledMessage): ArgumentUse[] {
  return tokens.flatMap((token) => {
    if (typeof token === "string") return [];
    const [name, type, format] = token;
    const hasOptions = typeof format === "string" || Boolean(Reflect.get(Object(format), "offset"));
    const branches = listCases(format);
    return [
      { name, type, cases: branches.map(([key]) => key), hasOptions },
      ...branches.flatMap(([, branch]) => listUses(branch)),
    ];
  });
}

/** Throws if `message` is not valid ICU MessageFormat. */
export function listArgumentUses(message: string): ArgumentUse[] {
  return listUses(compileMessageOrThrow(message));
}

/**
 * Returns the arguments that an entry documents in `#. {name}: description` comments. The page always supplies these,
 * and any language may use or omit them: one language needs a grammatical form that another lacks.
 */
export function listOptionalArguments({ item }: Entry): string[] {
  return item.extractedComments.flatMap((comment) => /^\{(\w+)\}:/.exec(comment)?.[1] ?? []);
}
