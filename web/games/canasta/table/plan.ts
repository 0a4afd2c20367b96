import {
  type Advice,
  addTopCard,
  advise,
  buildGroups,
  type CanastaAction,
  type CanastaOptions,
  type CanastaRefusal,
  type CanastaView,
  checkAction,
  checkGroups,
  type Group,
  getCardRank,
  getOwnSide,
  getSeatToAct,
  getTargets,
  type Meld,
  type MeldId,
  placeGroups,
  predict,
} from "../../../../src/engine/canasta/rules/index.ts";
import {
  type Draft,
  getFaces,
  getHandCards,
  getSelection,
  getStagedCards,
  getStagedGroups,
  type HeldCard,
} from "./draft.ts";

/** The phase of the viewer's turn. `take` is the draw phase with a take of the pile staged. */
export type Step = "wait" | "draw" | "take" | "play" | "answer";

/** One of the side's melds, including its staged cards. */
export interface PlannedMeld extends Meld {
  /** The source of each of its last cards. */
  readonly staged: readonly (HeldCard | "pile")[];
}

/** A draft validated against the rules: the moves that the table can offer, and the refusals. */
export interface Plan {
  readonly view: CanastaView;
  readonly options: CanastaOptions;
  readonly advice: Advice;
  readonly draft: Draft;
  readonly step: Step;
  /** The cards that are not staged. */
  readonly hand: readonly HeldCard[];
  readonly selected: readonly HeldCard[];
  readonly staged: readonly Group[];
  /** Indexed by `MeldId`. */
  readonly melds: readonly PlannedMeld[];
  /** The action that commits the staged cards. `error` is its refusal, if it is illegal. */
  readonly move: CanastaAction | undefined;
  readonly error: CanastaRefusal | undefined;
}

/** Runs a search, so callers memoise it by `view`. */
export function getAdvice(view: CanastaView, options: CanastaOptions, live: boolean): Advice {
  return live ? advise(view, options) : { kind: "wait" };
}

/** Returns the advised take of the pile, if one is legal. */
export function findTakeAction(advice: Advice): CanastaAction | undefined {
  return "take" in advice ? advice.take : undefined;
}

function findGoOutAction(advice: Advice): CanastaAction | undefined {
  return advice.kind === "may-go-out" || advice.kind === "must-go-out" ? advice.action : undefined;
}

function getStep(view: CanastaView, options: CanastaOptions, draft: Draft): Step {
  if (view.seat === null || getSeatToAct(view, options.players) !== view.seat) return "wait";
  return draft.taking ? "take" : view.phase;
}

function getPlannedMelds(view: CanastaView, options: CanastaOptions, draft: Draft, taking: boolean): PlannedMeld[] {
  const laid = getOwnSide(view).melds;
  const groups = getStagedGroups(draft);
  const { top } = view.pile;
  const unplaced = getStagedCards(draft);
  const { melds } = placeGroups(laid, taking && top ? addTopCard(groups, top) : groups, options);
  return melds.map((meld, id) => ({
    ...meld,
    staged: meld.cards.slice(laid[id]?.cards.length ?? 0).map((card) => {
      const index = unplaced.findIndex((held) => held.card === card);
      return index < 0 ? "pile" : (unplaced.splice(index, 1)[0] ?? "pile");
    }),
  }));
}

export function buildPlan(view: CanastaView, options: CanastaOptions, draft: Draft, advice: Advice): Plan {
  const step = advice.kind === "wait" ? "wait" : getStep(view, options, draft);
  const staged = getStagedGroups(draft);
  const taking = step === "take";
  const move: CanastaAction | undefined =
    taking || staged.length > 0 ? { type: taking ? "takePile" : "meld", melds: staged } : undefined;
  return {
    view,
    options,
    advice,
    draft,
    step,
    hand: getHandCards(draft),
    selected: getSelection(draft),
    staged,
    melds: getPlannedMelds(view, options, draft, taking),
    move,
    error: move && checkAction(view, options, move),
  };
}

/** The result of staging further cards. */
export interface Addition {
  readonly groups: readonly Group[];
  /** Why `groups` are not valid melds. */
  readonly meldError: CanastaRefusal | undefined;
  /** Why the whole move, including the cards already staged, would be refused. */
  readonly error: CanastaRefusal | undefined;
  /** True if `groups` are valid melds, and the move is legal or can become so with more cards. */
  readonly isViable: boolean;
}

const OPENING_FALLS_SHORT = ["below-minimum", "opening-needs-naturals"];

/** Returns undefined if `cards` are all wild and have no unambiguous target. */
export function planAddition(plan: Plan, cards: readonly HeldCard[], target?: MeldId): Addition | undefined {
  const { view, options, staged, advice } = plan;
  const taking = plan.step === "take";
  const type = taking ? "takePile" : "meld";
  const groups = buildGroups(view, options, getFaces(cards), { staged, taking, target });
  if (!groups) return undefined;
  const ranks = [...groups.map(({ rank }) => rank), taking && view.pile.top && getCardRank(view.pile.top)];
  const meldError = checkGroups(view, options, [...staged.filter(({ rank }) => ranks.includes(rank)), ...groups], type);
  const error = checkAction(view, options, { type, melds: [...staged, ...groups] });
  const isRecoverable =
    taking || plan.error || findGoOutAction(advice) || OPENING_FALLS_SHORT.includes(error?.code ?? "");
  return { groups, meldError, error, isViable: !meldError && Boolean(!error || isRecoverable) };
}

/** Returns the melds that can take all of `cards` now. */
export function getTargetMelds(plan: Plan, cards: readonly HeldCard[]): MeldId[] {
  const { view, options, staged, step } = plan;
  if (cards.length === 0 || (step !== "play" && step !== "take")) return [];
  const targetMelds = getTargets(view, options, getFaces(cards), { staged, taking: step === "take" });
  return targetMelds.filter((meld) => planAddition(plan, cards, meld)?.isViable);
}

/**
 * Returns the most cards of its rank that meld `id` accepts now. If it accepts none, returns them all, so that staging
 * them reports the refusal.
 */
export function getFittingCards(plan: Plan, id: MeldId): HeldCard[] {
  const cards = plan.hand.filter(({ card }) => getCardRank(card) === plan.melds[id]?.rank);
  const prefixes = cards.map((_, index) => cards.slice(0, index + 1));
  return prefixes.findLast((prefix) => planAddition(plan, prefix, id)?.isViable) ?? cards;
}

/** Returns the view after the staged melds are laid, or undefined if it cannot be predicted. */
export function getViewAfterStaged({ view, options, move }: Plan): CanastaView | undefined {
  return move ? predict(view, options, move) : view;
}

/** Returns the refusal for laying the staged melds and then discarding `card`, if there is one. */
export function validateDiscard(plan: Plan, { card }: HeldCard): CanastaRefusal | undefined {
  return plan.error ?? checkAction(getViewAfterStaged(plan) ?? plan.view, plan.options, { type: "discard", card });
}
