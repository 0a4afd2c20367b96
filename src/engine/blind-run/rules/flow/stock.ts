import { FACES } from "../../../cards/faces.ts";
import type { EditionOdds } from "../base-rules.ts";
import { getJokerDefinition } from "../catalogue/jokers/index.ts";
import { STICKERS } from "../catalogue/stickers.ts";
import { createRandomJoker } from "../effects/pools.ts";
import type { RunEditor } from "../effects/run-editor.ts";
import { type ConsumableId, ENHANCEMENT_IDS, type Rarity, SEAL_IDS } from "../ids.ts";
import { rollEdition, rollPercent } from "../odds.ts";
import type { Item } from "../pieces.ts";

/** Creates a joker for a shop or a pack, with the stake's stickers. */
export function createJokerItem(game: RunEditor, purpose: string, rarity?: Rarity): Item & { kind: "joker" } {
  const joker = createRandomJoker(game, purpose, rarity);
  const { neverEternal, neverPerishable } = getJokerDefinition(joker);
  const { eternal, perishable, rental } = game.rules;
  if (eternal + perishable + rental > 0) {
    const random = game.randomSource.stream(`${purpose}:stickers`);
    // One roll decides both stickers, so that no joker is both eternal and perishable.
    const roll = random.fraction() * 100;
    if (roll < eternal) joker.eternal = !neverEternal || undefined;
    else if (roll < eternal + perishable && !neverPerishable) joker.perishable = STICKERS.perishable.numbers.rounds;
    if (rollPercent(random, rental)) joker.rental = true;
  }
  return { kind: "joker", ...joker };
}

export function createConsumableItem(game: RunEditor, consumable: ConsumableId): Item {
  return { kind: "consumable", id: game.allocateId(), consumable };
}

export interface CardOdds {
  readonly enhancement: number;
  readonly seal: number;
  readonly editions: EditionOdds;
}

export function createCardItem(game: RunEditor, purpose: string, odds: CardOdds): Item {
  const random = game.randomSource.stream(`${purpose}:card`);
  return {
    kind: "card",
    id: game.allocateId(),
    card: random.pick(FACES),
    enhancement: rollPercent(random, odds.enhancement) ? random.pick(ENHANCEMENT_IDS) : undefined,
    seal: rollPercent(random, odds.seal) ? random.pick(SEAL_IDS) : undefined,
    edition: rollEdition(random, odds.editions),
  };
}
