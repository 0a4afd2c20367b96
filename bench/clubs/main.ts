// Name any of `event`, `leaderboard` and `presence` to run only those.
import { withServer } from "../../scripts/browser.ts";
import { formatMetrics, type Metric } from "../report.ts";
import { withTemporaryDirectory } from "../temporary-directory.ts";
import { measureEvent } from "./event.ts";
import { measureLeaderboard } from "./leaderboard.ts";
import { measurePresence } from "./presence.ts";

const PARTS: Readonly<Record<string, () => Promise<Metric[]>>> = {
  event: () => withServer(measureEvent),
  leaderboard: () => withTemporaryDirectory(measureLeaderboard),
  presence: () => withServer(measurePresence),
};

const requested = process.argv.slice(2);
for (const name of requested.length > 0 ? requested : Object.keys(PARTS)) {
  const measure = PARTS[name];
  if (!measure) throw new Error(`There is no part "${name}". Choose from: ${Object.keys(PARTS).join(", ")}.`);
  console.log(`${formatMetrics(await measure())}\n`);
}
