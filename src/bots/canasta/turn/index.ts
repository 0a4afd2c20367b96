import {
  addTopCard,
  type CanastaAction,
  type Card,
  checkAction,
  countCanastas,
  countThreesToLay,
  findWayOut,
  type Group,
  getAutomaticThreeAction,
  getDistinctCards,
  getFallbackAction,
  getMeldCards,
  getMinCardsToKeep,
  getPickupCount,
  isRedThree,
  mustTakePile,
  proposeGoingOut,
  proposeOpening,
  proposeSpecialHand,
  proposeTake,
} from "../../../engine/canasta/rules/index.ts";
import { at } from "../../../engine/lists.ts";
import { isLastTurn, isRoundEnding, predictResultIfOut, shouldAskPartner } from "../estimates.ts";
import type { Position } from "../position.ts";
import { planMelds } from "./planning.ts";
import type { Policy } from "./policy.ts";
import { findSpecialHandDiscard, forbidRiskyMelds } from "./special.ts";

/** A level's configuration for playing a turn of any variant. */
export interface TurnConfig {
  readonly policy: Policy;
  /** Whether it checks the game's result before going out. */
  readonly watchesScore: boolean;
  /** Whether it asks its partner first, answers no to save a canasta, and waits for a special hand. */
  readonly plansAhead: boolean;
}

function shouldGoOut(
  { view, options }: Position,
  { policy, watchesScore }: TurnConfig,
  groups: readonly Group[],
): boolean {
  const result = watchesScore && predictResultIfOut(view, options, groups);
  if (result) return result === "won";
  return isLastTurn(view, options) || policy.goOut(groups) > 0;
}

function chooseAnswer(position: Position, { watchesScore, plansAhead }: TurnConfig): boolean {
  const { view, options, ownSide } = position;
  const result = watchesScore && predictResultIfOut(view, options, []);
  if (result) return result === "won";
  if (!plansAhead || isRoundEnding(view, options)) return true;
  const { melds } = planMelds(position, { lay: (_, { kind }) => Number(kind === "finish") });
  return countCanastas(melds) === countCanastas(ownSide.melds);
}

function chooseDrawAction(position: Position, config: TurnConfig): CanastaAction {
  const { view, options, rules } = position;
  const { top } = view.pile;
  const melds = proposeTake(view, options, forbidRiskyMelds(rules));
  if (!top || !melds) return { type: "draw" };
  const goesOut = view.hand.length - getMeldCards(melds).length + getPickupCount(view) < getMinCardsToKeep(view);
  const takes =
    mustTakePile(view, options) ||
    (goesOut ? shouldGoOut(position, config, addTopCard(melds, top)) : config.policy.take(top, melds) > 0);
  return takes ? { type: "takePile", melds } : { type: "draw" };
}

function chooseGoingOut(position: Position, config: TurnConfig): CanastaAction | undefined {
  const { view, options } = position;
  const way = view.answer === false ? undefined : findWayOut(view, options);
  if (!way || !shouldGoOut(position, config, way)) return undefined;
  return config.plansAhead && shouldAskPartner(view, options, way)
    ? { type: "askPartner" }
    : proposeGoingOut(view, options);
}

function chooseMeld(position: Position, { policy }: TurnConfig): CanastaAction | undefined {
  const { view, options, rules, ownSide } = position;
  const opening = ownSide.melds.length > 0 ? [] : proposeOpening(view, options, forbidRiskyMelds(rules));
  if (!opening || (opening.length > 0 && policy.open(opening) <= 0)) return undefined;
  const { groups } = planMelds(position, policy, opening);
  return groups.length > 0 ? { type: "meld", melds: groups } : undefined;
}

/**
 * Returns one legal discard per kind. A red three is a separate kind, because holding it costs more than a black one.
 */
function getDiscardChoices({ view, options }: Position): Card[] {
  const others = getDistinctCards(view.hand.filter((card) => !isRedThree(card)));
  return [...view.hand.filter(isRedThree).slice(0, 1), ...others].filter(
    (card) => !checkAction(view, options, { type: "discard", card }),
  );
}

function chooseDiscard(position: Position, { policy }: TurnConfig): CanastaAction {
  const cards = getDiscardChoices(position);
  const preference = policy.discard(cards);
  return { type: "discard", card: at(cards, preference.indexOf(Math.max(...preference))) };
}

/** Returns the turn's next action. The rules supply the legal choices, and `config.policy` selects among them. */
export function playTurn(position: Position, config: TurnConfig): CanastaAction {
  const { view, options } = position;
  if (view.phase === "answer") return { type: "answer", yes: chooseAnswer(position, config) };
  if (proposeSpecialHand(view, options)) return { type: "specialHand" };
  if (view.phase === "draw") return getAutomaticThreeAction(view, options) ?? chooseDrawAction(position, config);
  const card = config.plansAhead && findSpecialHandDiscard(position);
  if (card) return { type: "discard", card };
  const isBound = view.answer || countThreesToLay(view, options) > 0 || view.hand.length < getMinCardsToKeep(view);
  if (isBound) return getFallbackAction(view, options);
  return chooseGoingOut(position, config) ?? chooseMeld(position, config) ?? chooseDiscard(position, config);
}
