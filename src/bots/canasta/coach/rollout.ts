import { canasta } from "../../../engine/canasta/index.ts";
import { applyAction } from "../../../engine/canasta/moves.ts";
import { type CanastaAction, type CanastaMemory, remember } from "../../../engine/canasta/rules/index.ts";
import type { CanastaState } from "../../../engine/canasta/state.ts";
import type { Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/lists.ts";
import { decideExpert } from "../expert/index.ts";
import { countCards } from "../position.ts";
import { estimateChanceAtDeal, estimateChanceInRound } from "./chance.ts";

/** A rollout is evaluated at the start of the seat's second next turn. Longer ones add more variance than signal. */
const TURNS_AHEAD = 2;

export interface Rollout {
  readonly chance: number;
  /** Whether the next turn began with a take. */
  readonly pileTaken: boolean;
}

/** Applies the legal `action` to the sampled state `from`, then continues with expert bots in every seat. */
export function rollOut(from: CanastaState, before: CanastaMemory, seat: Seat, action: CanastaAction): Rollout {
  const { options, round } = from;
  let step = applyAction(from, seat, action);
  let memory = before;
  let pileTaken: boolean | undefined;
  for (let turns = 0; ;) {
    const { state, events } = step;
    memory = events.reduce(remember, memory);
    const createRollout = (chance: number): Rollout => ({ chance, pileTaken: pileTaken ?? false });
    const winners = state.outcome?.winners;
    if (winners) return createRollout(winners.length === 0 ? 1 / state.sides.length : Number(winners.includes(seat)));
    if (state.round > round)
      return createRollout(estimateChanceAtDeal(countCards(canasta.view(state, seat), options, memory)));
    const mover = at(canasta.toAct(state), 0);
    const view = canasta.view(state, mover);
    const isNewTurn = mover === seat && events.some(({ type }) => type === "discarded");
    if (isNewTurn && ++turns === TURNS_AHEAD)
      return createRollout(estimateChanceInRound(countCards(view, options, memory)));
    const next = decideExpert(view, options, memory);
    if (next.type === "draw" || next.type === "takePile") pileTaken ??= next.type === "takePile";
    step = applyAction(state, mover, next);
  }
}
