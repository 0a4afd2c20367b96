import {
  CANASTA_SIZE,
  type CanastaAction,
  countCanastas,
  findWayOut,
  getRuleSet,
  isCanasta,
  joinMelds,
  type Meld,
  proposeGoingOut,
} from "../../../engine/canasta/rules/index.ts";
import { sumBy } from "../../../engine/lists.ts";
import {
  countSideCards,
  getOpponents,
  isLastTurn,
  isRoundEnding,
  predictResultIfOut,
  shouldAskPartner,
} from "../estimates.ts";
import { buildMeldDraft } from "./melding.ts";
import type { WeightedPosition } from "./position.ts";

/** Returns the expected future canastas of `melds`, weighted by each meld's progress. */
function sumProspects(melds: readonly Meld[]): number {
  return sumBy(melds, (meld) => (isCanasta(meld) ? 0 : (meld.cards.length / (CANASTA_SIZE - 1)) ** 2));
}

/** Returns the gain of playing on over going out with `groups`. */
export function getStayGain({ view, options, weights, ownSide }: WeightedPosition, groups: readonly Meld[]): number {
  const rivals = getOpponents(view);
  const stay = sumBy(
    rivals,
    (side) =>
      (countSideCards(view, ownSide) - countSideCards(view, side)) * weights.stayPerCardLead +
      (ownSide.melds.length - side.melds.length) * weights.stayPerMeldLead +
      sumProspects(side.melds) * weights.stayPerTheirProspect +
      (countCanastas(side.melds) === 0 && getRuleSet(options).scoring.meldsNeedCanasta
        ? weights.stayIfTheyLackCanasta
        : 0),
  );
  const ours = sumProspects(joinMelds(ownSide.melds, groups)) * weights.stayPerOurProspect;
  return weights.stay + stay / rivals.length + ours;
}

/** Whether to go out with `groups`: decided by the game's result if it would end, otherwise by points. */
export function shouldGoOut(position: WeightedPosition, groups: readonly Meld[]): boolean {
  const { view, options } = position;
  const result = predictResultIfOut(view, options, groups);
  if (result) return result === "won";
  return isLastTurn(view, options) || getStayGain(position, groups) < 0;
}

/** Returns the action for going out if it is possible and preferred, asking the partner first where appropriate. */
export function chooseGoingOut(position: WeightedPosition): CanastaAction | undefined {
  const { view, options } = position;
  const way = findWayOut(view, options);
  if (!way || !shouldGoOut(position, way)) return undefined;
  return shouldAskPartner(view, options, way) ? { type: "askPartner" } : proposeGoingOut(view, options);
}

/** Returns true unless going out loses the game, or this hand holds a canasta and there is time to lay it. */
export function chooseAnswer(position: WeightedPosition): boolean {
  const { view, options, ownSide } = position;
  const result = predictResultIfOut(view, options, []);
  if (result) return result === "won";
  return isRoundEnding(view, options) || countCanastas(buildMeldDraft(position).melds) === countCanastas(ownSide.melds);
}
