import * as z from "zod";
import type { Game, Refusal, Result, Step, Tagged } from "../engine/game.ts";
import { describeIssues } from "../protocol/client-frames.ts";
import { createRefusal } from "../protocol/errors.ts";
import type { MatchRecord } from "../protocol/http.ts";
import { deriveDealKey } from "./seed.ts";

const roomActionSchema = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("resign"), seat: z.int().min(0) }),
  z.strictObject({ type: z.literal("timeout"), timer: z.string() }),
  z.strictObject({ type: z.literal("idle"), seat: z.int().min(0) }),
  z.strictObject({ type: z.literal("revise"), revision: z.int().min(2) }),
]);

function createMalformedActionError(error: z.ZodError): { error: Refusal } {
  return { error: createRefusal("bad-action", { detail: describeIssues(error) }) };
}

function applyLogged(
  game: Game,
  seats: number,
  state: unknown,
  logged: MatchRecord["actions"][number],
): Result<unknown, Tagged> {
  const seat = logged.seat ?? logged.action.seat;
  if (typeof seat === "number" && (seat < 0 || seat >= seats))
    return { error: createRefusal("no-such-seat", { seats }) };
  if (logged.seat === null) {
    const action = roomActionSchema.safeParse(logged.action);
    return action.success ? game.applyRoomAction(state, action.data) : createMalformedActionError(action.error);
  }
  const action = game.actionSchema.safeParse(logged.action);
  return action.success ? game.apply(state, logged.seat, action.data) : createMalformedActionError(action.error);
}

export interface Replay {
  /** The initial step, followed by one step per applied action. */
  readonly steps: readonly Step<unknown, Tagged>[];
  /** The refusal that stopped the replay, if any. */
  readonly error?: Refusal;
}

/** Whether `game` implements every revision in `rulesVersions`. */
export function supportsRulesVersions(game: Game, { rulesVersions }: MatchRecord): boolean {
  return rulesVersions.every((revision) => revision >= 1 && revision <= game.version);
}

/** Replays `record` under its original rules revisions. Requires `supportsRulesVersions(game, record)`. */
export function replayRecord(game: Game, record: MatchRecord): Replay {
  const options = game.optionsSchema.safeParse(record.options);
  if (!options.success)
    return { steps: [], error: createRefusal("bad-options", { detail: describeIssues(options.error) }) };
  let step = game.setup(options.data, deriveDealKey(record.seed, record.stirs), record.rulesVersions[0]);
  const steps = [step];
  for (const logged of record.actions) {
    const result = applyLogged(game, game.seats(options.data), step.state, logged);
    if ("error" in result) return { steps, error: result.error };
    step = result;
    steps.push(step);
  }
  return { steps };
}
