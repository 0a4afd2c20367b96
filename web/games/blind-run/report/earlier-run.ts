import type { MatchRecord } from "../../../../src/protocol/record.ts";
import type { RoomTransport } from "../../../kit/room/transport.ts";
import { t } from "./locales/index.ts";
import { getRecordedRun, type RunSummary } from "./run-summary.ts";

/** Fetches the summary of the run in the record's `sameDealAs`, if it has one. */
export async function fetchEarlierRun(
  { sameDealAs, seats }: MatchRecord,
  transport: Pick<RoomTransport, "fetchRecord">,
): Promise<RunSummary | undefined> {
  if (!sameDealAs) return undefined;
  const earlier = await transport.fetchRecord(sameDealAs.room, sameDealAs.match);
  const runSummary = getRecordedRun(earlier)?.runSummary;
  if (!runSummary) return undefined;
  const [player, earlierPlayer] = [seats[0]?.player, earlier.seats[0]?.player];
  const isSameName = runSummary.name === seats[0]?.name;
  // Names are not unique, so they are compared only if a run has no player id.
  if (player && earlierPlayer ? player === earlierPlayer : isSameName) return { ...runSummary, name: t("earlierTry") };
  return isSameName ? { ...runSummary, name: t("friendsRun") } : runSummary;
}
