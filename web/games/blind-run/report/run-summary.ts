import type { BlindRunView, Build, RunView } from "../../../../src/engine/blind-run/rules/index.ts";
import type { MatchRecord } from "../../../../src/protocol/record.ts";
import { getOccupantName } from "../../../kit/room/players.ts";
import { getChallengeName } from "../items/setups.ts";
import { t as tTable } from "../locales/index.ts";
import { type Blind, getItemTitle, joinLabels } from "../table/names.ts";
import { type RunPosition, sortOwnFirst } from "../table/table-context.ts";

/** The data of one finished run, used by the end screen, the comparison and the share image. */
export interface RunSummary extends Pick<Build, "jokers" | "vouchers" | "hands" | "tally" | "story"> {
  readonly name: string;
  readonly won: boolean;
  /** The blind at which the run ended. */
  readonly reached: Blind & { readonly ante: number; readonly round: number };
}

function buildSoloSummary(name: string, run: RunView, { blindState }: BlindRunView): RunSummary {
  const jokers = [...run.jokers.filter((joker) => joker.joker !== null), ...(run.faceDownJokers ?? [])];
  return { ...run, name, jokers, won: run.won === true, reached: blindState };
}

/** Returns the summaries of a finished match's runs, the viewer's first. */
export function buildRunSummaries({ view, seats, seat }: RunPosition): RunSummary[] {
  const { run, versus, ending } = view;
  const getName = (index: number): string => (index === seat ? tTable("versus.you") : (seats[index]?.name ?? ""));
  if (!versus) return run ? [buildSoloSummary(getName(0), run, view)] : [];
  const runSummaries = versus.runs.flatMap((reached): RunSummary[] => {
    const build = versus.builds?.[reached.seat];
    const won = ending?.winners.includes(reached.seat) === true;
    return build ? [{ ...build, name: getName(reached.seat), won, reached }] : [];
  });
  return sortOwnFirst(view, runSummaries);
}

/** Narrows a record's `finalView`, which the record schema leaves untyped, to the view of a solo run. */
function isSoloView(view: unknown): view is BlindRunView & { readonly run: RunView } {
  return view instanceof Object && "run" in view && view.run instanceof Object && !("versus" in view);
}

export interface RecordedRun {
  readonly runSummary: RunSummary;
  readonly view: BlindRunView;
}

export function getRecordedRun({ game, finalView: view, seats: [player] }: MatchRecord): RecordedRun | undefined {
  if (game !== "blind-run" || !player || !isSoloView(view)) return undefined;
  return { runSummary: buildSoloSummary(getOccupantName(player), view.run, view), view };
}

/** Returns the name of the run's challenge, or of its deck and stake. */
export function describeSetup({
  preset,
  deck,
  stake,
  challenge,
}: Pick<RunView, "preset" | "deck" | "stake" | "challenge">): string {
  if (challenge) return getChallengeName(challenge);
  return preset === "standard"
    ? joinLabels([getItemTitle({ kind: "deck", id: deck }), getItemTitle({ kind: "stake", id: stake })])
    : "";
}
