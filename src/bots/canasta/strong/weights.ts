import type { PlayerCount } from "../../../engine/canasta/rules/index.ts";

/**
 * The strong bot's weights, fitted by bench/arena/tune.ts and rounded. Costs and gains share one scale, on which a card
 * in the pile is worth 10.
 */
const FOR_PARTNERS = {
  // Factors on the probability that the next player takes a discard: players collect pairs and wild cards, rarely hold
  // a pair of a rank that they declined, and may be unable to open.
  pairBias: 2,
  wildTakeBias: 1.8,
  passedBias: 0.65,
  closedBias: 0.3,
  // The cost of such a take, in addition to the pile's cards.
  giftOfWild: 14,
  giftOntoMeld: 4,
  giftNearCanasta: 38,
  // The value of keeping a card. "Late" means that the round may end before the next turn.
  keepPerUnseen: 1,
  keepPair: 6,
  keepPairPerPileCard: 0.5,
  keepThird: 18,
  keepFitting: 28,
  keepFittingCanasta: 3,
  keepPointsToOpen: 1,
  keepPoints: 0.25,
  keepPointsLate: -0.55,
  keepBlackThree: 6,
  keepWild: 38,
  keepWildToOpen: 16,
  keepWildForFirstCanasta: 40,
  keepWildLate: -30,
  keepSpareWild: -8,
  // The gain of freezing the pile.
  freezePerTheirMeld: 5,
  freezePerOurMeld: -12,
  freezePerPair: 1.2,
  freezePerCardLead: 2.4,
  // The gain of a take over a draw, in addition to the pile's cards.
  take: -24,
  takeSpendingWild: -45,
  takeOpening: 20,
  takeNearCanasta: 58,
  takePerFit: 15,
  takePerCardWhenShedding: -4,
  // Melding thresholds, in cards.
  handAfterNewMeld: 4,
  wildsToMeldPair: 3,
  handToRunOut: 7,
  rivalHandToUnload: 1,
  stockToHopeForNatural: 20,
  rivalHandToHopeForNatural: 5,
  unseenToHopeForNatural: 2,
  // The gain of playing on over going out.
  stay: -85,
  stayPerCardLead: 3.8,
  stayPerOurProspect: 17,
  stayPerTheirProspect: -4.5,
  stayPerMeldLead: 4,
  stayIfTheyLackCanasta: -20,
};

export type Weights = Readonly<typeof FOR_PARTNERS>;

export const WEIGHTS: Readonly<Record<PlayerCount, Weights>> = {
  4: FOR_PARTNERS,
  3: {
    ...FOR_PARTNERS,
    passedBias: 0.4,
    giftNearCanasta: 23,
    keepPair: 10,
    keepPairPerPileCard: 0.8,
    keepThird: 27,
    keepBlackThree: 0,
    keepWild: 60,
    keepWildLate: -48,
    keepSpareWild: -3,
    freezePerOurMeld: -20,
    take: -1,
    takeNearCanasta: 33,
    takePerFit: 10,
    handAfterNewMeld: 7,
    wildsToMeldPair: 4,
    handToRunOut: 2,
    stockToHopeForNatural: 35,
    stay: -100,
    stayPerCardLead: 5.6,
    stayPerOurProspect: 25,
  },
  2: {
    ...FOR_PARTNERS,
    keepPair: 3,
    keepThird: 6,
    keepWild: 10,
    keepWildForFirstCanasta: 5,
    freezePerOurMeld: -16,
    freezePerCardLead: 3.8,
    take: -49,
    takeNearCanasta: 37,
    takePerFit: 5,
    handAfterNewMeld: 2,
    wildsToMeldPair: 5,
    handToRunOut: 8,
    rivalHandToHopeForNatural: 3,
    unseenToHopeForNatural: 1.2,
    stay: -55,
    stayPerCardLead: 5.9,
    stayPerOurProspect: 10,
    stayIfTheyLackCanasta: -9,
  },
};
