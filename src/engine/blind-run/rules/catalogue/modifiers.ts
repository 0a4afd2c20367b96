import type { Play, RunContext } from "../context.ts";
import type { Edition, Enhancement, Seal } from "../ids.ts";
import type { Card } from "../pieces.ts";
import { createDefiner } from "./define.ts";

/** Separate hooks, because other effects run between `adds` and `multiplies`. */
interface Bonus {
  adds?(play: Play): void;
  multiplies?(play: Play): void;
}

interface EnhancementDefinition extends Bonus {
  /** The card has no rank or suit, and always scores. */
  readonly blank?: true;
  readonly anySuit?: true;
  held?(play: Play): void;
  afterScoring?(game: RunContext, card: Card): void;
  heldAtEnd?(game: RunContext): void;
}

interface EditionDefinition extends Bonus {
  /** Added to the item's cost. */
  readonly price: number;
  readonly slots?: number;
}

interface SealDefinition {
  readonly retriggers?: number;
  scored?(play: Play): void;
  heldAtEnd?(game: RunContext): void;
  discarded?(game: RunContext): void;
}

const enhancement = createDefiner<EnhancementDefinition>();
const edition = createDefiner<EditionDefinition>();
const seal = createDefiner<SealDefinition>();

export const ENHANCEMENTS = {
  bonus: enhancement({ chips: 30 }, (n) => ({ adds: (play) => play.addChips(n.chips) })),
  mult: enhancement({ mult: 4 }, (n) => ({ adds: (play) => play.addMult(n.mult) })),
  wild: enhancement({}, () => ({ anySuit: true })),
  glass: enhancement({ xmult: 2, oneIn: 4 }, (n) => ({
    multiplies: (play) => play.multiplyMult(n.xmult),
    afterScoring: (game, card) => game.rollChance(n.oneIn) && game.destroyCard(card),
  })),
  steel: enhancement({ xmult: 1.5 }, (n) => ({ held: (play) => play.multiplyMult(n.xmult) })),
  stone: enhancement({ chips: 50 }, (n) => ({ blank: true, adds: (play) => play.addChips(n.chips) })),
  gold: enhancement({ money: 3 }, (n) => ({ heldAtEnd: (game) => game.addMoney(n.money) })),
  lucky: enhancement({ mult: 20, multOneIn: 5, money: 20, moneyOneIn: 15 }, (n) => ({
    adds(play) {
      const winsMult = play.game.rollChance(n.multOneIn);
      const winsMoney = play.game.rollChance(n.moneyOneIn);
      if (winsMult) play.addMult(n.mult);
      if (winsMoney) play.game.addMoney(n.money);
      play.luckyTrigger = winsMult || winsMoney;
    },
  })),
} satisfies Record<Enhancement, EnhancementDefinition>;

export const EDITIONS = {
  foil: edition({ chips: 50 }, (n) => ({ price: 2, adds: (play) => play.addChips(n.chips) })),
  holographic: edition({ mult: 10 }, (n) => ({ price: 3, adds: (play) => play.addMult(n.mult) })),
  polychrome: edition({ xmult: 1.5 }, (n) => ({ price: 5, multiplies: (play) => play.multiplyMult(n.xmult) })),
  negative: edition({ slots: 1 }, (n) => ({ price: 5, slots: n.slots })),
} satisfies Record<Edition, EditionDefinition>;

/** Edition percentages, given that an effect grants an edition. */
export const GRANTED_EDITIONS = { foil: 50, holographic: 35, polychrome: 15 };

export const SEALS = {
  red: seal({ retriggers: 1 }, (n) => ({ retriggers: n.retriggers })),
  gold: seal({ money: 3 }, (n) => ({ scored: ({ game }) => game.addMoney(n.money) })),
  blue: seal({}, () => ({
    heldAtEnd(game) {
      const consumable = game.getPlanet(game.run.blindState.handsPlayed.at(-1));
      if (consumable) game.gainConsumable({ consumable });
    },
  })),
  purple: seal({}, () => ({ discarded: (game) => game.createConsumable("tarot") })),
} satisfies Record<Seal, SealDefinition>;

export function getEnhancementDefinition(card: {
  readonly enhancement?: Enhancement;
}): EnhancementDefinition | undefined {
  return card.enhancement && ENHANCEMENTS[card.enhancement];
}

export function getEditionDefinition(piece: { readonly edition?: Edition }): EditionDefinition | undefined {
  return piece.edition && EDITIONS[piece.edition];
}

export function getSealDefinition(card: { readonly seal?: Seal }): SealDefinition | undefined {
  return card.seal && SEALS[card.seal];
}

/** Returns the number of slots that the edition of `piece` adds. */
export function getExtraSlots(piece: { readonly edition?: Edition }): number {
  return getEditionDefinition(piece)?.slots ?? 0;
}
