import { CONSUMABLES } from "../catalogue/consumables.ts";
import { getJokerDefinition } from "../catalogue/jokers/index.ts";
import type { RunContext } from "../context.ts";
import { isHandRevealed } from "../hand-records.ts";
import {
  CONSUMABLE_IDS,
  type ConsumableId,
  type ConsumableKind,
  JOKER_IDS,
  type JokerId,
  RARITIES,
  type Rarity,
} from "../ids.ts";
import { pickWeighted, rollEdition } from "../odds.ts";
import type { Joker } from "../pieces.ts";

const RARITY_WEIGHTS: Readonly<Record<Rarity, number>> = { common: 70, uncommon: 25, rare: 5, legendary: 0 };

/** Returns the ids excluded from the pools because they are owned, or on offer in the shop or a pack. */
export function getExcludedIds({ run, rules }: RunContext): Set<JokerId | ConsumableId> {
  const excluded = new Set<JokerId | ConsumableId>();
  if (rules.duplicates) return excluded;
  for (const item of [run.jokers, run.consumables, run.shop?.wares ?? [], run.pack?.items ?? []].flat()) {
    if ("joker" in item) excluded.add(item.joker);
    if ("consumable" in item) excluded.add(item.consumable);
  }
  return excluded;
}

/** Sets the marks of `joker` for the current round. Jokers with the same id get the same marks. */
export function markJoker(game: RunContext, joker: Joker): void {
  Object.assign(joker, getJokerDefinition(joker).mark?.(game, game.randomSource.forRound(joker.joker)));
}

export function createJoker(game: RunContext, id: JokerId): Joker {
  const joker: Joker = { id: game.allocateId(), joker: id };
  const definition = getJokerDefinition(joker);
  if (definition.numbers.start !== undefined) joker.value = definition.numbers.start;
  definition.made?.(game, joker, game.randomSource.stream(id));
  markJoker(game, joker);
  return joker;
}

export function createRandomJoker(game: RunContext, purpose: string, rarity?: Rarity): Joker {
  const { randomSource, run } = game;
  const chosenRarity =
    rarity ?? pickWeighted(randomSource.stream(`${purpose}:rarity`), RARITIES, (each) => RARITY_WEIGHTS[each]);
  const excluded = getExcludedIds(game);
  const pool = JOKER_IDS.filter((joker) => {
    const { rarity, spoilsDuels, inPool } = getJokerDefinition({ joker });
    if (rarity !== chosenRarity || excluded.has(joker) || run.extinct.includes(joker)) return false;
    return !(spoilsDuels && run.duels) && (inPool?.(game) ?? true);
  });
  const choices = pool.length > 0 ? pool : JOKER_IDS.filter((joker) => getJokerDefinition({ joker }).fillsEmptyPool);
  const joker = createJoker(game, randomSource.stream(`${purpose}:${chosenRarity}`).pick(choices));
  const edition = rollEdition(randomSource.stream(`${purpose}:edition`), game.rules.jokerEditions);
  if (edition) joker.edition = edition;
  return joker;
}

export function pickRandomConsumable(game: RunContext, purpose: string, kind: ConsumableKind): ConsumableId {
  const excluded = getExcludedIds(game);
  const ofKind = CONSUMABLE_IDS.filter((id) => CONSUMABLES[id].kind === kind);
  const pool = ofKind.filter((id) => {
    const { hand, hiddenIn } = CONSUMABLES[id];
    return !excluded.has(id) && !hiddenIn && (!hand || isHandRevealed(game.run.hands, hand));
  });
  const choices = pool.length > 0 ? pool : ofKind.filter((id) => CONSUMABLES[id].fillsEmptyPool);
  return game.randomSource.stream(`${purpose}:${kind}`).pick(choices);
}
