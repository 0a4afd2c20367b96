import { FACE_RANKS, FACES, type Face, getRank, getSuit } from "../../../cards/faces.ts";
import { addToRules, overrideRules, type Rules, STARTING_MONEY } from "../base-rules.ts";
import type { Play, RunContext } from "../context.ts";
import type { ConsumableId, DeckId, VoucherId } from "../ids.ts";
import type { Random } from "../run.ts";
import { createDefiner } from "./define.ts";

export interface DeckDefinition {
  /** The next four fields define the starting inventory. */
  readonly money?: number;
  readonly vouchers?: readonly VoucherId[];
  readonly consumables?: readonly ConsumableId[];
  cards?(random: Random): readonly Face[];
  passive?(rules: Rules): void;
  /** The last hook to modify a hand's chips and mult. */
  scoring?(play: Play): void;
  bossBeaten?(game: RunContext): void;
}

const defineDeck = createDefiner<DeckDefinition>();

const defineMoneyDeck = (money: number) =>
  defineDeck({ money, extra: money - STARTING_MONEY }, (n) => ({ money: n.money }));
const WITHOUT_FACES = FACES.filter((face) => !FACE_RANKS.includes(getRank(face)));
const TWO_SUITS = FACES.filter((face) => "SH".includes(getSuit(face)));

export const DECKS = {
  red: defineDeck({ discards: 1 }, (n) => ({ passive: addToRules(n) })),
  blue: defineDeck({ plays: 1 }, (n) => ({ passive: addToRules(n) })),
  yellow: defineMoneyDeck(14),
  green: defineDeck({ moneyPerPlay: 2, moneyPerDiscard: 1 }, (n) => ({
    passive: overrideRules({ ...n, paysInterest: false }),
  })),
  black: defineDeck({ slots: 1, plays: 1 }, (n) => ({ passive: addToRules({ jokerSlots: n.slots, plays: -n.plays }) })),
  magic: defineDeck({ count: 2 }, (n) => ({
    vouchers: ["crystal-ball"],
    consumables: Array.from({ length: n.count }, () => "the-fool"),
  })),
  nebula: defineDeck({ slots: 1 }, (n) => ({
    vouchers: ["telescope"],
    passive: addToRules({ consumableSlots: -n.slots }),
  })),
  ghost: defineDeck({ weight: 2 }, (n) => ({
    consumables: ["hex"],
    passive(rules) {
      rules.shopWeights = { ...rules.shopWeights, spectral: n.weight };
    },
  })),
  abandoned: defineDeck({ cards: WITHOUT_FACES.length }, () => ({ cards: () => WITHOUT_FACES })),
  checkered: defineDeck({ cards: TWO_SUITS.length }, () => ({
    cards: () => TWO_SUITS.flatMap((face) => [face, face]),
  })),
  zodiac: defineDeck({}, () => ({ vouchers: ["tarot-merchant", "planet-merchant", "overstock"] })),
  painted: defineDeck({ handSize: 2, slots: 1 }, (n) => ({
    passive: addToRules({ handSize: n.handSize, jokerSlots: -n.slots }),
  })),
  anaglyph: defineDeck({}, () => ({ bossBeaten: (game) => game.gainTag({ tag: "double" }) })),
  plasma: defineDeck({ multiplier: 2 }, (n) => ({
    passive: overrideRules({ targetMultiplier: n.multiplier }),
    scoring(play) {
      // Each term is halved before adding, to avoid overflow.
      const mean = Math.floor(play.chips / 2 + play.mult / 2);
      play.replace("balance", mean, mean);
    },
  })),
  erratic: defineDeck({}, () => ({ cards: (random) => FACES.map(() => random.pick(FACES)) })),
} satisfies Record<DeckId, DeckDefinition>;
