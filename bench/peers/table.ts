// What every peer runs for a move: Baize's engine, with the same checks and the same views.
import * as z from "zod";
import { canasta } from "../../src/engine/canasta/index.ts";
import type { CanastaStep } from "../../src/engine/canasta/state.ts";
import { OPTIONS } from "../recording.ts";

const actionSchema = z.compile(canasta.actionSchema);

export function setUpGame(key: string): CanastaStep {
  return canasta.setup(canasta.optionsSchema.parse(OPTIONS), key);
}

export function applyAction({ state }: CanastaStep, seat: number, action: unknown): CanastaStep {
  const result = canasta.apply(state, seat, actionSchema.parse(action));
  if ("error" in result) throw new Error(result.error.message);
  return result;
}

export function buildSnapshot({ state, events }: CanastaStep, seat: number): object {
  return { view: canasta.view(state, seat), events: events.flatMap((event) => canasta.viewEvent(event, seat) ?? []) };
}

/** The benchmark suspends a server while the others run, so heartbeats must not time out. */
export const NO_HEARTBEAT = { pingInterval: 3_600_000, pingTimeout: 3_600_000 };

export function printAddress(address: string | { port: number } | null): void {
  if (typeof address === "object") console.log(`ready at http://127.0.0.1:${address?.port}`);
}
