import {
  advise,
  type CanastaAction,
  type CanastaRefusal,
  getOwnSide,
  getPickupCount,
  getSeatToAct,
  isOnHand,
  isWild,
  slipsOf,
  sumStagedPoints,
} from "../../../../src/engine/canasta/rules/index.ts";
import type { HeldCard } from "./draft.ts";
import { t } from "./locales/index.ts";
import { getSeatName } from "./names.ts";
import { getTargetMelds, getViewAfterStaged, type Plan, planAddition, validateDiscard } from "./plan.ts";
import { getRefusalMessage } from "./refusal-text.ts";
import { describeSlip } from "./slip-text.ts";
import { formatCard } from "./terms.ts";
import type { CanastaPosition } from "./types.ts";

/** The text of the prompt bar. `problem` marks a refusal or a warning. */
export interface Prompt {
  readonly text: string;
  readonly problem?: boolean;
}

function createRefusalPrompt(refusal: CanastaRefusal): Prompt {
  return { text: getRefusalMessage(refusal), problem: true };
}

function describeWaiting(position: CanastaPosition): string {
  const { view, options } = position;
  const seat = getSeatToAct(view, options.players);
  if (seat === null) return t("prompt.over");
  return t(`prompt.${view.phase === "answer" ? "awaitAnswer" : "awaitTurn"}`, { name: getSeatName(position, seat) });
}

/** Returns the prompt for an empty selection. It follows `advice`, so every suggested move is legal. */
function describeAdvice(position: CanastaPosition, { advice, view }: Plan): string {
  switch (advice.kind) {
    case "wait":
      return describeWaiting(position);
    case "answer":
      return t("prompt.answer", { name: getSeatName(position, view.turn) });
    case "special-hand":
      return t("prompt.specialHand", { name: t(`specialHands.${advice.hand.id}`), points: advice.hand.points });
    case "must-go-out":
      return view.answer ? t("prompt.partnerSaidYes") : t("prompt.mustGoOut");
    case "may-open":
      return t("prompt.mayOpen", { need: advice.need });
    case "cannot-open":
      return !advice.why || advice.why.code === "below-minimum"
        ? t("prompt.cannotOpen", { need: getOwnSide(view).minimum })
        : `${t("prompt.chooseDiscard")} ${getRefusalMessage(advice.why)}`;
    case "discard":
      if (view.answer === false) return t("prompt.partnerSaidNo");
      return advice.why ? t("prompt.onlyDiscard") : t("prompt.chooseDiscard");
    case "meld-or-discard":
      return view.answer === false ? t("prompt.partnerSaidNoMeld") : t("prompt.meldOrDiscard");
    default:
      return t(`prompt.advice.${advice.kind}`);
  }
}

export function describeUnassignedWilds(plan: Plan, cards: readonly HeldCard[]): string {
  return getTargetMelds(plan, cards).length > 0 ? t("prompt.aimWild") : t("prompt.noHomeForWild");
}

function describeLastCard({ view }: Plan): string {
  return isOnHand(view) ? t("prompt.discardForFoot") : t("prompt.discardLast");
}

/** Returns a warning if the legal `move` is probably a mistake. */
function getWarningPrompt({ view, options }: Plan, move: CanastaAction): Prompt | undefined {
  const [slip] = slipsOf(view, options, move);
  return slip && { text: describeSlip(slip, view).reason, problem: true };
}

function getSelectionPrompt(plan: Plan, first: HeldCard): Prompt {
  const { selected, step, hand, staged } = plan;
  const single = step === "play" && selected.length === 1;
  const noDiscard = single ? validateDiscard(plan, first) : undefined;
  const mayDiscard = single && !noDiscard;
  if (mayDiscard && hand.length === 1) return { text: describeLastCard(plan) };
  const addition = planAddition(plan, selected);
  if (addition && !addition.error) {
    const move = { type: step === "take" ? "takePile" : "meld", melds: [...staged, ...addition.groups] } as const;
    return getWarningPrompt(plan, move) ?? { text: mayDiscard ? t("prompt.addOrDiscard") : t("prompt.meldThese") };
  }
  if (addition?.isViable && addition.error) return { text: getRefusalMessage(addition.error) };
  if (!addition && getTargetMelds(plan, selected).length > 0) return { text: t("prompt.aimWild") };
  if (mayDiscard) return { text: isWild(first.card) ? t("prompt.wildAlone") : t("prompt.discardThis") };
  const refusal = noDiscard ?? addition?.meldError ?? addition?.error;
  return refusal ? createRefusalPrompt(refusal) : { text: t("prompt.noHomeForWild"), problem: true };
}

function getStagedPrompt(plan: Plan, move: CanastaAction): Prompt {
  const { view, options, step, error, hand, staged } = plan;
  const caution = error ? createRefusalPrompt(error) : getWarningPrompt(plan, move);
  if (caution) return caution;
  if (step === "take") return { text: t("prompt.confirmTake", { count: getPickupCount(view) }) };
  const [last] = hand;
  if (!last) return { text: isOnHand(view) ? t("prompt.layForFoot") : t("prompt.layToGoOut") };
  if (hand.length === 1 && !validateDiscard(plan, last)) return { text: describeLastCard(plan) };
  const after = getViewAfterStaged(plan);
  if (!after || advise(after, options).kind === "must-go-out") return { text: t("prompt.layAndGoOn") };
  const { have, need } = sumStagedPoints(view, options, staged, "meld");
  return { text: need > 0 && have >= need ? t("prompt.confirmOpening", { have }) : t("prompt.confirmMelds") };
}

export function getPrompt(position: CanastaPosition, plan: Plan): Prompt {
  const [first] = plan.selected;
  if (first && (plan.step === "play" || plan.step === "take")) return getSelectionPrompt(plan, first);
  return plan.move && plan.step !== "wait"
    ? getStagedPrompt(plan, plan.move)
    : { text: describeAdvice(position, plan) };
}

export function describeHint(hint: CanastaAction): string {
  if (hint.type === "discard") return t("hint.discard", { card: formatCard(hint.card) });
  if (hint.type === "answer") return hint.yes ? t("hint.yes") : t("hint.no");
  return t(`hint.${hint.type}`);
}
