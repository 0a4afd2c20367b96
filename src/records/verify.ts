import type { Game } from "../engine/game.ts";
import type { MatchRecord } from "../protocol/http.ts";
import { matchesRecorded } from "./compare.ts";
import { replayRecord, supportsRulesVersions } from "./replay.ts";
import { countSubstitutedMoves, getScores } from "./result.ts";
import { computeCommitment, hashTypedSeed } from "./seed.ts";

/** The commitment that a player saw and the entropy that they submitted in the lobby, before the deal. */
export interface LobbyEvidence {
  readonly commitment?: string;
  readonly entropy?: string;
}

export type Difference =
  "commitment" | "remembered-commitment" | "remembered-stir" | "options" | "deal" | "action" | "outcome" | "final-view";

export type VerificationResult =
  | { readonly result: "verified"; readonly message: string }
  | { readonly result: "other-rules"; readonly message: string }
  | { readonly result: "differs"; readonly at: Difference; readonly message: string };

function createDifference(at: Difference, message: string): VerificationResult {
  return { result: "differs", at, message };
}

function checkSeed(record: MatchRecord, { commitment, entropy }: LobbyEvidence): VerificationResult | undefined {
  if (computeCommitment(record.seed) !== record.commitment) {
    return createDifference("commitment", "The seed does not match the commitment.");
  }
  if (commitment && commitment !== record.commitment) {
    return createDifference("remembered-commitment", "The commitment is not the one that the lobby showed.");
  }
  if (entropy && !record.stirs.some((stir) => stir.entropy === entropy)) {
    return createDifference("remembered-stir", "Your stir is missing from the record.");
  }
  return undefined;
}

function checkOptions(game: Game, record: MatchRecord): VerificationResult | undefined {
  const options = game.optionsSchema.safeParse(record.options);
  if (!options.success)
    return createDifference("options", "The options are not ones that this game can be played with.");
  if (game.seats(options.data) !== record.seats.length)
    return createDifference("options", "The seats do not fit the options.");
  const stirrers = new Set(record.stirs.map(({ seat }) => seat).filter((seat) => record.seats[seat]?.kind === "human"));
  // A repeated deal copies the stirs of the original match.
  if (!record.sameDealAs && stirrers.size !== record.stirs.length)
    return createDifference("options", "The stirs are not one each from people at the table.");
  const typed = game.typedSeed?.(options.data);
  const consistent =
    typed === undefined
      ? !record.seeded
      : record.seeded && record.seed === hashTypedSeed(typed) && record.stirs.length === 0;
  return consistent
    ? undefined
    : createDifference("options", "The seed and stirs do not agree with the options' typed seed.");
}

/** Returns the paths of the fields that were added after the oldest release that can have begun `record`'s match. */
function getOptionalPaths({ addedFields = {} }: Game, { startedAt }: MatchRecord): string[] {
  const release = startedAt === undefined ? "1.0" : "1.1";
  return [["1.1", ["outcome.scores"]] as const, ...Object.entries(addedFields)].flatMap(([addedIn, paths]) =>
    addedIn.localeCompare(release, "en", { numeric: true }) > 0 ? paths : [],
  );
}

function checkPlay(game: Game, record: MatchRecord): VerificationResult | undefined {
  const { steps, error } = replayRecord(game, record);
  const optionalPaths = getOptionalPaths(game, record);
  const changed = steps.findIndex(({ events }, index) => {
    const recorded = record.events[index];
    return (
      recorded?.length !== events.length ||
      events.some(
        (event, eventIndex) => !matchesRecorded(recorded[eventIndex], event, { path: `.${event.type}`, optionalPaths }),
      )
    );
  });
  const describeAction = (number: number): string => `Action ${number} (${JSON.stringify(record.actions[number - 1])})`;
  if (changed === 0)
    return createDifference("deal", "The seed, stirs and options give another deal than the one recorded.");
  if (changed > 0)
    return createDifference("action", `${describeAction(changed)} gives other events than those recorded.`);
  if (error)
    return createDifference("action", `${describeAction(steps.length)} is refused by the rules: ${error.message}`);
  if (record.events.length > steps.length) return createDifference("action", `Action ${steps.length} is missing.`);
  const state = steps.at(-1)?.state;
  const ending = game.outcome(state);
  const outcome = ending && { ...ending, scores: getScores(game, state, record.seats.length) };
  if (!matchesRecorded(record.outcome, outcome, { path: ".outcome", optionalPaths })) {
    return createDifference("outcome", `The outcome differs: the actions lead to ${JSON.stringify(outcome)}.`);
  }
  if (!matchesRecorded(record.finalView, game.openView(state, null), { optionalPaths, ignoresUnknownFields: true })) {
    return createDifference("final-view", "The actions lead to another final position than the one recorded.");
  }
  return undefined;
}

/** Checks each seat's `left` and `movesPlayedFor` against `notes` and `actions`. */
function checkSeats({ seats, actions, notes = [] }: MatchRecord): VerificationResult | undefined {
  const invalidSeat = seats.findIndex(({ kind, left, movesPlayedFor: claimed }, seat) => {
    const hasLeft = kind === "human" && notes.some((note) => note.type !== "settings" && note.seat === seat);
    return (left ?? false) !== hasLeft || (claimed ?? 0) !== countSubstitutedMoves(actions, seat);
  });
  return invalidSeat < 0
    ? undefined
    : createDifference("outcome", `What is said of seat ${invalidSeat} does not agree with the moves.`);
}

/** Checks that `rulesVersions` is strictly increasing, and that each later entry has a `revise` action. */
function checkRevisions({ rulesVersions, actions }: MatchRecord): VerificationResult | undefined {
  const isIncreasing = rulesVersions.every((revision, index) => revision > (rulesVersions[index - 1] ?? 0));
  const revisedTo = actions.flatMap(({ seat, action }) =>
    seat === null && action.type === "revise" ? [action.revision] : [],
  );
  if (isIncreasing && matchesRecorded(rulesVersions.slice(1), revisedTo)) return undefined;
  return createDifference(
    "options",
    `No match can have been played under rules version ${rulesVersions.join(", then ")}.`,
  );
}

function checkRulesSupported(game: Game, record: MatchRecord): VerificationResult | undefined {
  if (supportsRulesVersions(game, record)) return undefined;
  return {
    result: "other-rules",
    message: `The seed matches its commitment, but nothing else was checked: the record names rules version ${record.rulesVersions.at(-1)}, and this release has them up to ${game.version}. Check it with a newer release.`,
  };
}

/** Verifies `record` under its original rules, and reports the first difference. */
export function verifyRecord(game: Game, record: MatchRecord, evidence: LobbyEvidence = {}): VerificationResult {
  return (
    checkSeed(record, evidence) ??
    checkRevisions(record) ??
    checkRulesSupported(game, record) ??
    checkOptions(game, record) ??
    checkPlay(game, record) ??
    checkSeats(record) ?? {
      result: "verified",
      message: `Verified: the seed matches its commitment, and all ${record.actions.length} actions replay to the recorded outcome. Names, times and hints are not covered by the check.`,
    }
  );
}
