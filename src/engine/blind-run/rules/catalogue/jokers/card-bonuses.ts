import { FACES, getRank, getSuit, type Rank, SUITS, type Suit } from "../../../../cards/faces.ts";
import { getRankChips, RANK_ORDER } from "../../../../poker/hands.ts";
import { getCardRank, hasRank, hasSuit, isFaceCard, sortInDeckOrder } from "../../cards.ts";
import type { Play, RunContext } from "../../context.ts";
import type { Card, Joker } from "../../pieces.ts";
import type { Random } from "../../run.ts";
import {
  applyBonus,
  type Bonus,
  defineCommon,
  defineLegendary,
  defineRare,
  defineUncommon,
  type JokerParts,
  requireEnhancement,
} from "./define.ts";

type CardTest = (card: Card, play: Play, self: Joker) => boolean;

const matchSuit =
  (expected: Suit): CardTest =>
  (card, { game }) =>
    hasSuit(card, expected, game.rules);
const matchRanks =
  (...expected: Rank[]): CardTest =>
  (card) =>
    hasRank(card, expected);
const isFace: CardTest = (card, { game }) => isFaceCard(card, game.rules);
const hasMarkedSuit: CardTest = (card, { game }, self) =>
  self.suit !== undefined && hasSuit(card, self.suit, game.rules);

/** Applies `bonus` on each trigger of a card that passes `test`, with probability 1 in `bonus.oneIn` if set. */
const definePerCardBonus =
  (hookName: "scored" | "held", test: CardTest) =>
  (bonus: Bonus & { oneIn?: number }): JokerParts => ({
    scoring: {
      [hookName](play: Play, self: Joker, card: Card) {
        if (test(card, play, self) && (!bonus.oneIn || play.game.rollChance(bonus.oneIn))) applyBonus(play, bonus);
      },
    },
  });
const defineScoredBonus = (test: CardTest) => definePerCardBonus("scored", test);
const defineHeldBonus = (test: CardTest) => definePerCardBonus("held", test);

const defineRetrigger =
  (test: CardTest) =>
  ({ retriggers }: { retriggers: number }): JokerParts => ({
    scoring: { retriggerScored: (play, self, card) => (test(card, play, self) ? retriggers : 0) },
  });

/** Picks the rank and suit of a card in the deck, so that the mark can be drawn. */
export function pickMarkedCard(game: RunContext, random: Random): { rank: Rank; suit: Suit } {
  const ranked = sortInDeckOrder(game.getDeck().filter(getCardRank)).map(({ card }) => card);
  const card = random.pick(ranked.length > 0 ? ranked : FACES);
  return { rank: getRank(card), suit: getSuit(card) };
}

function findLowestHeld({ held }: Play): Card | undefined {
  const getRankOrder = (card: Card): number => RANK_ORDER[getRank(card.card)];
  let lowest: Card | undefined;
  for (const card of held)
    if (getCardRank(card) && (!lowest || getRankOrder(card) <= getRankOrder(lowest))) lowest = card;
  return lowest;
}

export const CARD_BONUSES = {
  "greedy-joker": defineCommon(5, { mult: 3 }, defineScoredBonus(matchSuit("D"))),
  "lusty-joker": defineCommon(5, { mult: 3 }, defineScoredBonus(matchSuit("H"))),
  "wrathful-joker": defineCommon(5, { mult: 3 }, defineScoredBonus(matchSuit("S"))),
  "gluttonous-joker": defineCommon(5, { mult: 3 }, defineScoredBonus(matchSuit("C"))),
  "rough-gem": defineUncommon(7, { money: 1 }, defineScoredBonus(matchSuit("D"))),
  bloodstone: defineUncommon(7, { xmult: 1.5, oneIn: 2 }, defineScoredBonus(matchSuit("H"))),
  arrowhead: defineUncommon(7, { chips: 50 }, defineScoredBonus(matchSuit("S"))),
  "onyx-agate": defineUncommon(7, { mult: 7 }, defineScoredBonus(matchSuit("C"))),
  fibonacci: defineUncommon(8, { mult: 8 }, defineScoredBonus(matchRanks("A", "2", "3", "5", "8"))),
  "even-steven": defineCommon(4, { mult: 4 }, defineScoredBonus(matchRanks("2", "4", "6", "8", "T"))),
  "odd-todd": defineCommon(4, { chips: 31 }, defineScoredBonus(matchRanks("A", "3", "5", "7", "9"))),
  scholar: defineCommon(4, { chips: 20, mult: 4 }, defineScoredBonus(matchRanks("A"))),
  "walkie-talkie": defineCommon(4, { chips: 10, mult: 4 }, defineScoredBonus(matchRanks("4", "T"))),
  triboulet: defineLegendary(20, { xmult: 2 }, defineScoredBonus(matchRanks("Q", "K"))),
  "scary-face": defineCommon(4, { chips: 30 }, defineScoredBonus(isFace)),
  "smiley-face": defineCommon(4, { mult: 5 }, defineScoredBonus(isFace)),
  "business-card": defineCommon(4, { money: 2, oneIn: 2 }, defineScoredBonus(isFace)),
  photograph: defineCommon(5, { xmult: 2 }, (n) =>
    defineScoredBonus((card, play, self) => card === play.live.find((each) => isFace(each, play, self)))(n),
  ),
  "golden-ticket": defineCommon(5, { money: 4 }, (n) => ({
    ...requireEnhancement("gold"),
    ...defineScoredBonus((card) => card.enhancement === "gold")(n),
  })),
  "ancient-joker": defineRare(8, { xmult: 1.5 }, (n) => ({
    mark: (_game, random) => ({ suit: random.pick(SUITS) }),
    ...defineScoredBonus(hasMarkedSuit)(n),
  })),
  "the-idol": defineUncommon(6, { xmult: 2 }, (n) => ({
    mark: pickMarkedCard,
    ...defineScoredBonus((card, play, self) => hasRank(card, [self.rank]) && hasMarkedSuit(card, play, self))(n),
  })),
  hiker: defineUncommon(5, { chips: 5 }, (n) => ({
    scoring: { scored: ({ game }, _self, card) => game.changeCard(card, { chips: (card.chips ?? 0) + n.chips }) },
  })),

  baron: defineRare(8, { xmult: 1.5 }, defineHeldBonus(matchRanks("K"))),
  "shoot-the-moon": defineCommon(5, { mult: 13 }, defineHeldBonus(matchRanks("Q"))),
  "reserved-parking": defineCommon(6, { money: 1, oneIn: 2 }, defineHeldBonus(isFace)),
  "raised-fist": defineCommon(5, { times: 2 }, (n) => ({
    scoring: {
      held: (play, _self, card) =>
        card === findLowestHeld(play) && play.addMult(n.times * getRankChips(getRank(card.card))),
    },
  })),

  mime: defineUncommon(5, { retriggers: 1 }, (n) => ({ scoring: { retriggerHeld: n.retriggers } })),
  hack: defineUncommon(6, { retriggers: 1 }, defineRetrigger(matchRanks("2", "3", "4", "5"))),
  "sock-and-buskin": defineUncommon(6, { retriggers: 1 }, defineRetrigger(isFace)),
  dusk: defineUncommon(5, { retriggers: 1 }, (n) => defineRetrigger((_card, play) => play.isLast)(n)),
  "hanging-chad": defineCommon(4, { retriggers: 2 }, (n) =>
    defineRetrigger((card, play) => card === play.scoring[0])(n),
  ),
};
