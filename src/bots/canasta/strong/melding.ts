import {
  CANASTA_SIZE,
  findMeld,
  getRuleSet,
  getWildCapacity,
  isWild,
  type Meld,
  MIN_MELD_SIZE,
} from "../../../engine/canasta/rules/index.ts";
import { Draft } from "../draft.ts";
import { getShortestRivalHand, isLastTurn } from "../estimates.ts";
import { countUnseen } from "../position.ts";
import type { WeightedPosition } from "./position.ts";

/** Whether to keep wild cards off `meld`, so that it can become a natural canasta. */
function shouldKeepNatural(position: WeightedPosition, draft: Draft, meld: Meld): boolean {
  const { view, options, weights } = position;
  return (
    !meld.cards.some(isWild) &&
    options.naturalBonus > options.mixedBonus &&
    getRuleSet(options).goingOut.missing(draft.melds).canastas === 0 &&
    view.stockCount > weights.stockToHopeForNatural &&
    getShortestRivalHand(view, options) > weights.rivalHandToHopeForNatural &&
    countUnseen(position, meld.rank) >= (CANASTA_SIZE - meld.cards.length) * weights.unseenToHopeForNatural
  );
}

/** Completes every available canasta, regardless of the cards left in hand. */
function completeCanastas(position: WeightedPosition, draft: Draft): void {
  const getMeldSize = (set: Meld): number => findMeld(draft.melds, set.rank)?.cards.length ?? 0;
  const sets = draft.sets;
  const idle = draft.unfinished.filter(({ rank }) => !findMeld(sets, rank)).map(({ rank }) => ({ rank, cards: [] }));
  const longestFirst = [...sets, ...idle].sort(
    (a, b) => getMeldSize(b) + b.cards.length - getMeldSize(a) - a.cards.length,
  );
  for (const set of longestFirst) {
    if (getMeldSize(set) >= CANASTA_SIZE) continue;
    const joined = { rank: set.rank, cards: [...(findMeld(draft.melds, set.rank)?.cards ?? []), ...set.cards] };
    const missing = Math.max(0, CANASTA_SIZE - joined.cards.length);
    if (missing > Math.min(getWildCapacity(joined), draft.wilds.length)) continue;
    if (missing > 0 && shouldKeepNatural(position, draft, joined)) continue;
    draft.lay(set.rank, [...set.cards, ...draft.wilds.slice(0, missing)]);
  }
}

/** Lays naturals, except pairs needed for a frozen pile and new melds that would leave too few cards. */
function layNaturals({ view, weights }: WeightedPosition, draft: Draft): void {
  const { frozen } = view.pile;
  const keep = Math.max(2, weights.handAfterNewMeld);
  for (const { rank, cards } of draft.sets) {
    const spare = frozen && cards.length >= 2 ? cards.slice(2) : cards;
    if (draft.has(rank)) draft.lay(rank, spare);
    else if (spare.length >= MIN_MELD_SIZE) draft.lay(rank, spare, keep);
    else if (spare.length === 2 && !frozen && draft.wilds.length >= Math.max(1, weights.wildsToMeldPair)) {
      draft.lay(rank, [...spare, ...draft.wilds.slice(0, 1)]);
    }
  }
}

/** Whether to meld every possible card, because the round is ending or this hand is close to going out. */
function isUnloading({ view, options, weights }: WeightedPosition, draft: Draft): boolean {
  return (
    isLastTurn(view, options) ||
    getShortestRivalHand(view, options) <= weights.rivalHandToUnload ||
    (getRuleSet(options).goingOut.missing(draft.melds).canastas === 0 && draft.hand.length <= weights.handToRunOut)
  );
}

/** Returns this turn's melds, without going out. */
export function buildMeldDraft(position: WeightedPosition): Draft {
  const draft = new Draft(position.view.hand, position.ownSide.melds);
  if (!draft.open(position.ownSide.minimum)) return draft;
  // Laying one group can enable another, so iterate to a fixed point and lay them in one action.
  for (let held = Infinity; draft.hand.length < held;) {
    held = draft.hand.length;
    completeCanastas(position, draft);
    layNaturals(position, draft);
    if (isUnloading(position, draft)) draft.layEverything();
  }
  return draft;
}
