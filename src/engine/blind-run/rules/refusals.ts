import type { Refusal } from "../../game.ts";
import type { Phase } from "./pieces.ts";

type None = Record<string, never>;

/** Maps each refusal code to its `params`. */
export type RefusalParams = {
  "game-over": None;
  "not-seated": None;
  "wrong-phase": { action: string; phase: Phase };
  "no-cards": None;
  "too-many-cards": { max: number; have: number };
  "duplicate-card": { id: number };
  "card-not-in-hand": { id: number };
  "card-locked": { id: number };
  "no-discards-left": None;
  "bad-order": { count: number };
  "cannot-skip": None;
  "no-boss-reroll": None;
  "not-enough-money": { need: number; have: number };
  "no-such-item": { id: number };
  "not-a-consumable": { id: number };
  "joker-slots-full": { slots: number };
  "consumable-slots-full": { slots: number };
  "joker-eternal": None;
  "wrong-target-count": { min: number; max: number; have: number };
  "needs-hand": None;
  "no-eligible-joker": None;
  "no-effect": None;
  "not-a-duel": None;
  "wrong-duel": { ante: number; round: number };
  "already-ready": None;
  "not-ready": None;
  "duel-starting": None;
  "waiting-for-rival": None;
  "clocks-off": None;
  "unknown-timer": { timer: string };
};

export type RefusalCode = keyof RefusalParams;
export type BlindRunRefusal = Refusal<RefusalCode>;

const MESSAGES: { [Code in RefusalCode]: (params: RefusalParams[Code]) => string } = {
  "game-over": () => "The match is over.",
  "not-seated": () => "Only a player of this match can act.",
  "wrong-phase": ({ action, phase }) => `"${action}" isn't possible in the phase "${phase}".`,
  "no-cards": () => "Select at least one card.",
  "too-many-cards": ({ max, have }) => `Select at most ${max} cards, not ${have}.`,
  "duplicate-card": ({ id }) => `Card ${id} is listed twice.`,
  "card-not-in-hand": ({ id }) => `Card ${id} isn't in your hand.`,
  "card-locked": ({ id }) => `The boss has locked card ${id} into your selection.`,
  "no-discards-left": () => "You have no discards left in this round.",
  "bad-order": ({ count }) => `A new order must list each of the ${count} ids exactly once.`,
  "cannot-skip": () => "This blind can't be skipped.",
  "no-boss-reroll": () => "You have no voucher that can redraw this boss.",
  "not-enough-money": ({ need, have }) => `That costs $${need}, and you can spend $${have}.`,
  "no-such-item": ({ id }) => `There is no item ${id} here.`,
  "not-a-consumable": ({ id }) => `Item ${id} isn't a consumable, so it can't be used.`,
  "joker-slots-full": ({ slots }) => `All ${slots} joker slots are full.`,
  "consumable-slots-full": ({ slots }) => `All ${slots} consumable slots are full.`,
  "joker-eternal": () => "An eternal joker can't be sold.",
  "wrong-target-count": ({ min, max, have }) =>
    `Select ${min === max ? min : `${min} to ${max}`} of your cards for this, not ${have}.`,
  "needs-hand": () => "This acts on cards in hand: use it in a round, or in a pack that deals a hand.",
  "no-eligible-joker": () => "You have no joker that this could act on.",
  "no-effect": () => "That would do nothing now.",
  "not-a-duel": () => "The blind on offer isn't a duel.",
  "wrong-duel": ({ ante, round }) => `That was meant for another duel: yours is round ${round}, in ante ${ante}.`,
  "already-ready": () => "You are already ready for this duel.",
  "not-ready": () => "You must be ready for the duel first.",
  "duel-starting": () => "The duel is about to start.",
  "waiting-for-rival": () => "You have played all your hands. The duel ends with your rival's.",
  "clocks-off": () => "This match is played without clocks.",
  "unknown-timer": ({ timer }) => `The timer "${timer}" isn't running.`,
};

export function refuse<Code extends RefusalCode>(code: Code, params: RefusalParams[Code]): BlindRunRefusal {
  return { code, message: MESSAGES[code](params), params };
}
