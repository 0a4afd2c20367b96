import { SUITS, type Suit } from "../../../../cards/faces.ts";
import type { HandType } from "../../../../poker/hands.ts";
import { addToRules, type Rules } from "../../base-rules.ts";
import { getCardSuit, hasSuit } from "../../cards.ts";
import type { Play } from "../../context.ts";
import { getPlayCount } from "../../hand-records.ts";
import type { Card } from "../../pieces.ts";
import {
  applyBonus,
  type Bonus,
  defineCommon,
  defineRare,
  defineUncommon,
  getStoredValue,
  type JokerParts,
} from "./define.ts";

/** Applies `bonus` once per hand that passes `test`. */
const defineConditionalBonus =
  (test: (play: Play) => boolean) =>
  (bonus: Bonus): JokerParts => ({ scoring: { main: (play) => test(play) && applyBonus(play, bonus) } });
const defineHandTypeBonus = (type: HandType) => defineConditionalBonus((play) => play.has(type));
const defineFlatBonus = defineConditionalBonus(() => true);

/** Whether each listed suit can be matched to a distinct card in `cards`. */
function canCoverSuits(cards: readonly Card[], [suit, ...rest]: readonly Suit[], rules: Rules): boolean {
  if (!suit) return true;
  return cards.some(
    (card, index) => hasSuit(card, suit, rules) && canCoverSuits(cards.toSpliced(index, 1), rest, rules),
  );
}

/** A wild card counts as one suit, but under `pairedSuits` an ordinary card counts as both. */
function hasClubAndOther({ live, game: { rules } }: Play): boolean {
  if (rules.pairedSuits && live.some((card) => getCardSuit(card) !== "any" && hasSuit(card, "C", rules))) return true;
  return SUITS.some((other) => other !== "C" && canCoverSuits(live, ["C", other], rules));
}

export const HAND_BONUSES = {
  joker: defineCommon(2, { mult: 4 }, (n) => ({ ...defineFlatBonus(n), fillsEmptyPool: true })),
  "jolly-joker": defineCommon(3, { mult: 8 }, defineHandTypeBonus("pair")),
  "zany-joker": defineCommon(4, { mult: 12 }, defineHandTypeBonus("three-of-a-kind")),
  "mad-joker": defineCommon(4, { mult: 10 }, defineHandTypeBonus("two-pair")),
  "crazy-joker": defineCommon(4, { mult: 12 }, defineHandTypeBonus("straight")),
  "droll-joker": defineCommon(4, { mult: 10 }, defineHandTypeBonus("flush")),
  "sly-joker": defineCommon(3, { chips: 50 }, defineHandTypeBonus("pair")),
  "wily-joker": defineCommon(4, { chips: 100 }, defineHandTypeBonus("three-of-a-kind")),
  "clever-joker": defineCommon(4, { chips: 80 }, defineHandTypeBonus("two-pair")),
  "devious-joker": defineCommon(4, { chips: 100 }, defineHandTypeBonus("straight")),
  "crafty-joker": defineCommon(4, { chips: 80 }, defineHandTypeBonus("flush")),
  "the-duo": defineRare(8, { xmult: 2 }, defineHandTypeBonus("pair")),
  "the-trio": defineRare(8, { xmult: 3 }, defineHandTypeBonus("three-of-a-kind")),
  "the-family": defineRare(8, { xmult: 4 }, defineHandTypeBonus("four-of-a-kind")),
  "the-order": defineRare(8, { xmult: 3 }, defineHandTypeBonus("straight")),
  "the-tribe": defineRare(8, { xmult: 2 }, defineHandTypeBonus("flush")),
  "half-joker": defineCommon(5, { mult: 20, cards: 3 }, (n) =>
    defineConditionalBonus((play) => play.cards.length <= n.cards)(n),
  ),
  "mystic-summit": defineCommon(5, { mult: 15, discards: 0 }, (n) =>
    defineConditionalBonus(({ game }) => game.run.playerState.discardsLeft === n.discards)(n),
  ),
  acrobat: defineUncommon(6, { xmult: 3 }, (n) => defineConditionalBonus((play) => play.isLast)(n)),
  "card-sharp": defineUncommon(6, { xmult: 3 }, (n) =>
    defineConditionalBonus(({ game, hand }) => game.run.blindState.handsPlayed.includes(hand))(n),
  ),
  blackboard: defineUncommon(6, { xmult: 3 }, (n) =>
    defineConditionalBonus(({ held, game: { rules } }) =>
      held.every((card) => hasSuit(card, "S", rules) || hasSuit(card, "C", rules)),
    )(n),
  ),
  "flower-pot": defineUncommon(6, { xmult: 3 }, (n) =>
    defineConditionalBonus(({ scoring, game }) => {
      const counted = scoring.filter((card) => !(card.debuffed && card.enhancement === "wild"));
      return canCoverSuits(counted, SUITS, game.rules);
    })(n),
  ),
  "seeing-double": defineUncommon(6, { xmult: 2 }, defineConditionalBonus(hasClubAndOther)),
  stuntman: defineRare(7, { chips: 250, handSize: 2 }, (n) => ({
    ...defineFlatBonus(n),
    passive: addToRules({ handSize: -n.handSize }),
  })),
  misprint: defineCommon(4, { min: 0, max: 23 }, (n) => ({
    scoring: { main: (play) => play.addMult(n.min + play.game.random.int(n.max - n.min + 1)) },
  })),
  supernova: defineCommon(5, { mult: 1 }, (n) => ({
    scoring: { main: (play) => play.addMult(n.mult * getPlayCount(play.game.run.hands, play.hand)) },
  })),
  // `value` is the number of hands played since it last triggered.
  "loyalty-card": defineUncommon(5, { xmult: 4, every: 6, start: 0 }, (n) => ({
    scoring: { main: (play, self) => getStoredValue(self) === n.every - 1 && applyBonus(play, n) },
    growth: { after: ({ game }, self) => game.setValue(self, (getStoredValue(self) + 1) % n.every) },
  })),
  "baseball-card": defineRare(8, { xmult: 1.5 }, (n) => ({
    scoring: { otherJoker: (play, _self, other) => play.game.getRarity(other) === "uncommon" && applyBonus(play, n) },
  })),
};
