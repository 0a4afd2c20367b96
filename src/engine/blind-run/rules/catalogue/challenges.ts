import { FACES, getRank, getSuit } from "../../../cards/faces.ts";
import type { HandType } from "../../../poker/hands.ts";
import type { Rules } from "../base-rules.ts";
import type { ChallengeId, ConsumableId, JokerId, VoucherId } from "../ids.ts";
import type { PlayingCard } from "../pieces.ts";

type ChangedRule =
  | "plays"
  | "discards"
  | "handSize"
  | "jokerSlots"
  | "consumableSlots"
  | "targetMultiplier"
  | "moneyPerPlay"
  | "paysInterest"
  | "rerollPrice"
  | "discount"
  | "perishable"
  | "rental";

/** Starting inventory and rule overrides, applied to the default deck and stake. */
export interface Challenge {
  readonly money?: number;
  /** Starting jokers, all eternal. */
  readonly jokers?: readonly JokerId[];
  readonly consumables?: readonly ConsumableId[];
  readonly vouchers?: readonly VoucherId[];
  readonly levels?: Readonly<Partial<Record<HandType, number>>>;
  /** Replaces the whole deck. */
  readonly cards?: readonly PlayingCard[];
  /** Overrides the deck's rules. Vouchers, jokers and bosses apply afterwards. */
  readonly rules?: Readonly<Partial<Pick<Rules, ChangedRule>>>;
}

const PLAIN: readonly PlayingCard[] = FACES.map((card) => ({ card }));
const filterByRanks = (ranks: string): PlayingCard[] => PLAIN.filter(({ card }) => ranks.includes(getRank(card)));
const mapPlainCards = (change: (card: PlayingCard) => Partial<PlayingCard> | false): PlayingCard[] =>
  PLAIN.map((card) => ({ ...card, ...change(card) }));

export const CHALLENGES: Readonly<Record<ChallengeId, Challenge>> = {
  "small-change": {
    jokers: ["hack"],
    cards: [...filterByRanks("23456"), ...filterByRanks("23456")],
    rules: { targetMultiplier: 2 },
  },
  "royal-court": { jokers: ["scary-face"], cards: filterByRanks("TJQKA"), rules: { discards: 1, jokerSlots: 4 } },
  "last-word": { jokers: ["acrobat"], rules: { plays: 2, discards: 5 } },
  "as-dealt": { jokers: ["mystic-summit"], rules: { plays: 6, discards: 0 } },
  "in-the-red": { money: -15, jokers: ["credit-card"], rules: { paysInterest: false, moneyPerPlay: 3 } },
  "tight-quarters": {
    vouchers: ["tarot-merchant", "planet-merchant"],
    consumables: ["the-emperor", "the-high-priestess"],
    rules: { jokerSlots: 3, consumableSlots: 4 },
  },
  stargazer: { jokers: ["constellation", "astronomer"], vouchers: ["telescope"], rules: { jokerSlots: 3 } },
  "rent-day": { money: 20, jokers: ["golden-joker"], rules: { rental: 100 } },
  mayflies: { rules: { perishable: 100, discount: 50, rerollPrice: 2 } },
  "long-road": { jokers: ["runner", "shortcut"], levels: { straight: 3 }, rules: { targetMultiplier: 2 } },
  "loaded-dice": {
    jokers: ["oops-all-6s"],
    cards: mapPlainCards(({ card }) => getSuit(card) === "H" && { enhancement: "lucky" }),
    rules: { targetMultiplier: 3 },
  },
  quarry: {
    jokers: ["stone-joker"],
    cards: mapPlainCards(({ card }) => "2345".includes(getRank(card)) && { enhancement: "stone" }),
    rules: { handSize: 7, targetMultiplier: 2 },
  },
  "iron-grip": {
    jokers: ["mime"],
    cards: mapPlainCards(({ card }) => "JQK".includes(getRank(card)) && { enhancement: "steel" }),
    rules: { handSize: 6 },
  },
  inheritance: { money: 100, rules: { paysInterest: false, moneyPerPlay: 0, rerollPrice: 8 } },
};
