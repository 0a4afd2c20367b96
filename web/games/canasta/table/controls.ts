import {
  type CanastaAction,
  type CanastaRefusal,
  checkAction,
  isOnHand,
  isWild,
} from "../../../../src/engine/canasta/rules/index.ts";
import type { HeldCard } from "./draft.ts";
import { t } from "./locales/index.ts";
import type { Moves } from "./moves.ts";
import { findTakeAction, type Plan, planAddition, validateDiscard } from "./plan.ts";
import { describeUnassignedWilds } from "./prompt.ts";
import { getRefusalMessage } from "./refusal-text.ts";

export interface Control {
  readonly label: string;
  readonly primary?: boolean;
  /** Undefined while the control is disabled. */
  readonly run?: (() => void) | undefined;
  /** Why the control is disabled. A tap on it shows this. */
  readonly reason?: string | undefined;
}

/** Always two, so that the buttons keep their positions and the keyboard focus. */
export type Controls = readonly [Control, Control];

function createControl(refusal: CanastaRefusal | undefined, label: string, run: () => void): Control {
  return refusal ? { label, reason: getRefusalMessage(refusal) } : { label, run, primary: true };
}

const toSecondary = (control: Control): Control => ({ ...control, primary: false });

function createStageControl(plan: Plan, moves: Moves): Control {
  const { selected, melds } = plan;
  const addition = planAddition(plan, selected);
  const adding = addition?.groups.every(({ rank, meld }) =>
    meld === undefined ? melds.some((each) => each.rank === rank) : meld < melds.length,
  );
  const label = adding ? t("buttons.add") : t("buttons.meld");
  if (!addition) return { label, reason: describeUnassignedWilds(plan, selected) };
  const refusal = addition.isViable ? undefined : (addition.meldError ?? addition.error);
  return createControl(refusal, label, () => moves.stage(selected));
}

/** Returns the Discard control for a selection that is not exactly one card. */
function createDisabledDiscardControl(plan: Plan): Control {
  const label = t("buttons.discard");
  const [first] = plan.hand;
  if (!first) return { label, reason: isOnHand(plan.view) ? t("prompt.layForFoot") : t("prompt.layToGoOut") };
  const refusal = plan.hand.every((held) => validateDiscard(plan, held)) ? validateDiscard(plan, first) : undefined;
  return { label, reason: refusal ? getRefusalMessage(refusal) : t("prompt.chooseDiscard") };
}

function createDiscardControl(plan: Plan, held: HeldCard, moves: Moves): Control {
  const goesOut = plan.hand.length === 1 && !isOnHand(plan.view);
  return createControl(validateDiscard(plan, held), goesOut ? t("buttons.discardLast") : t("buttons.discard"), () =>
    moves.discard(held),
  );
}

/** Returns the controls for the plan's `advice`, when nothing is selected or staged. */
function getAdvisedControls(plan: Plan, moves: Moves): Controls {
  const { advice } = plan;
  const reason = "why" in advice && advice.why ? getRefusalMessage(advice.why) : t("refusals.empty-meld");
  const [meld, discard] = [{ label: t("buttons.meld"), reason }, createDisabledDiscardControl(plan)];
  switch (advice.kind) {
    case "may-go-out":
    case "must-go-out": {
      const ask = { label: t("buttons.ask"), run: () => moves.act({ type: "askPartner" }) };
      const goOut = { label: t("buttons.goOut"), primary: true, run: () => moves.propose(advice.action) };
      return [advice.kind === "may-go-out" && advice.mayAsk ? ask : meld, goOut];
    }
    case "may-open":
      return [{ label: t("buttons.showHow"), run: () => moves.propose(advice.action) }, discard];
    case "lay-three":
    case "keep-three":
      return [{ label: t("buttons.layThree"), run: () => moves.act(advice.action) }, discard];
    case "special-hand":
      return [{ label: t("buttons.showHand"), primary: true, run: () => moves.act(advice.action) }, discard];
    default:
      return [meld, discard];
  }
}

function getPlayControls(plan: Plan, moves: Moves): Controls {
  const { selected, move, hand, error } = plan;
  const [only] = selected;
  if (only) {
    const meld = createStageControl(plan, moves);
    const discard =
      selected.length === 1 ? createDiscardControl(plan, only, moves) : createDisabledDiscardControl(plan);
    return [meld, meld.run || isWild(only.card) ? toSecondary(discard) : discard];
  }
  if (!move) return getAdvisedControls(plan, moves);
  const layDown = createControl(error, t("buttons.layDown"), () => moves.commit());
  const last = hand.length === 1 && hand[0] ? createDiscardControl(plan, hand[0], moves) : undefined;
  return last?.run ? [toSecondary(layDown), last] : [layDown, createDisabledDiscardControl(plan)];
}

function getDrawControls({ view, options, advice }: Plan, moves: Moves): Controls {
  const label = view.stockCount > 0 ? t("buttons.draw") : t("buttons.endRound");
  const draw = createControl(checkAction(view, options, { type: "draw" }), label, () => moves.act({ type: "draw" }));
  if (advice.kind === "lay-three" || advice.kind === "keep-three") {
    return [{ label: t("buttons.layThree"), run: () => moves.act(advice.action) }, draw];
  }
  const take = createControl("whyNoTake" in advice ? advice.whyNoTake : undefined, t("buttons.take"), () =>
    moves.tapPile(),
  );
  return [draw.run ? toSecondary(take) : take, draw];
}

function getTakeControls(plan: Plan, moves: Moves): Controls {
  const cancel = { label: t("buttons.cancel"), run: () => moves.startOver() };
  const legal = findTakeAction(plan.advice);
  if (plan.selected.length > 0) return [createStageControl(plan, moves), cancel];
  if (plan.error && legal) return [{ label: t("buttons.showHow"), run: () => moves.propose(legal) }, cancel];
  return [createControl(plan.error, t("buttons.confirmTake"), () => moves.commit()), cancel];
}

/** Makes the control that performs `move` the primary one. */
export function highlightControl(move: CanastaAction, [first, second]: Controls): Controls {
  const ending = move.type === "draw" || move.type === "discard" || (move.type === "answer" && move.yes);
  return [
    { ...first, primary: !ending },
    { ...second, primary: ending },
  ];
}

export function getControls(plan: Plan, moves: Moves): Controls {
  switch (plan.step) {
    case "wait": {
      const refusal = checkAction(plan.view, plan.options, { type: "draw" });
      const reason = refusal && getRefusalMessage(refusal);
      return [
        { label: t("buttons.take"), reason },
        { label: t("buttons.draw"), reason },
      ];
    }
    case "draw":
      return getDrawControls(plan, moves);
    case "take":
      return getTakeControls(plan, moves);
    case "play":
      return getPlayControls(plan, moves);
    case "answer":
      return [
        { label: t("buttons.no"), run: () => moves.act({ type: "answer", yes: false }) },
        { label: t("buttons.yes"), primary: true, run: () => moves.act({ type: "answer", yes: true }) },
      ];
  }
}
