import type { Game, Refusal } from "../../engine/game.ts";
import { describeIssues, type Settings } from "../../protocol/client-frames.ts";
import { createRefusal } from "../../protocol/errors.ts";
import { deriveDealKey } from "../../records/seed.ts";
import type { Deal } from "./match-spec.ts";

export const DEFAULT_SETTINGS: Settings = { turnSeconds: null, hints: true };

export function resolveOptions(game: Game, input: unknown): { options: unknown } | Refusal {
  const parsed = game.optionsSchema.safeParse(input);
  if (!parsed.success) return createRefusal("bad-options", { detail: describeIssues(parsed.error, ["options"]) });
  const reason = game.whyUnplayable?.(parsed.data);
  return reason ? createRefusal("bad-options", { detail: `options.${reason}` }) : { options: parsed.data };
}

export function resolveSettings(
  game: Game,
  old: Settings,
  input: Partial<Settings> = {},
): { settings: Settings } | Refusal {
  const settings = { ...old, ...input };
  return settings.turnSeconds !== null && !game.takesTurns ? createRefusal("no-turn-clock") : { settings };
}

export function getPublicOptions(game: Game, options: unknown): unknown {
  return game.publicOptions?.(options) ?? options;
}

/** Refuses `requested` unless `deal` yields the same cards with those options as with `original`. */
export function validateSameCards(game: Game, deal: Deal, original: unknown, requested: unknown): Refusal | undefined {
  const serializeDeal = (options: unknown): string => {
    const { state } = game.setup(getPublicOptions(game, options), deriveDealKey(deal.seed, deal.stirs));
    return JSON.stringify(game.dealOf?.(state) ?? state);
  };
  const typed = game.typedSeed?.(requested);
  const otherSeed = typed !== undefined && typed !== game.typedSeed?.(original);
  return otherSeed || serializeDeal(original) !== serializeDeal(requested) ? createRefusal("other-cards") : undefined;
}
