import {
  type CanastaAction,
  type Card,
  getMeldCards,
  removeCards,
} from "../../../../src/engine/canasta/rules/index.ts";
import { type Controls, highlightControl } from "./controls.ts";
import { getFaces, getStagedCards, type HeldCard } from "./draft.ts";
import { t } from "./locales/index.ts";
import type { Plan } from "./plan.ts";

/** The next input towards a lesson's move. */
export interface Guidance {
  readonly text: string;
  readonly controls: Controls;
  /** The held cards to tap. */
  readonly pointed: readonly HeldCard[];
}

function getMoveCards(move: CanastaAction, { step }: Plan): readonly Card[] {
  if (move.type === "discard") return [move.card];
  // The table stages the cards of a take automatically.
  return move.type === "meld" || (move.type === "takePile" && step === "take") ? getMeldCards(move.melds) : [];
}

/** Returns one card of `hand` for each of `faces`. */
function findHeldCards(hand: readonly HeldCard[], faces: readonly Card[]): HeldCard[] {
  const missing = [...faces];
  return hand.filter(({ card }) => missing.includes(card) && missing.splice(missing.indexOf(card), 1).length > 0);
}

/** Returns the held cards that `move` would play. */
export function getPlayedCards(move: CanastaAction, { hand }: Plan): HeldCard[] {
  return findHeldCards(hand, "melds" in move ? getMeldCards(move.melds) : move.type === "discard" ? [move.card] : []);
}

/** Returns the next input that leads from the current `plan` to `move`. */
export function getGuidance(move: CanastaAction, plan: Plan, offered: Controls): Guidance {
  const requested = getMoveCards(move, plan);
  const picked = getFaces([...getStagedCards(plan.draft), ...plan.selected]);
  const plain: Controls = [
    { ...offered[0], primary: false },
    { ...offered[1], primary: false },
  ];
  if (removeCards(picked, requested).length > 0)
    return { text: t("guide.undo", { button: t("buttons.undo") }), controls: plain, pointed: [] };
  const unchosen = plan.hand.filter(({ selected }) => !selected);
  const pointed = findHeldCards(unchosen, removeCards(requested, picked));
  if (pointed.length > 0) return { text: t("guide.tapCards", { count: pointed.length }), controls: plain, pointed };
  const controls = highlightControl(move, offered);
  return { text: t("guide.press", { button: controls[controls[0].primary ? 0 : 1].label }), controls, pointed };
}
