import { buildIfNeeded } from "../../scripts/build.ts";
import { runSoak } from "./soak.ts";

// 200 kills in total. A match lasts for about 50, so each round creates new rooms.
const ROUNDS = [{ kills: 50 }, { kills: 50 }, { kills: 50 }, { kills: 50 }, { cuts: 20 }];

await buildIfNeeded();
for (const disruptions of ROUNDS) {
  const { acknowledged, resent, results, violations } = await runSoak({
    rooms: 50,
    ...disruptions,
    progress: console.log,
  });
  console.log(
    `50 matches finished: ${acknowledged} moves acknowledged, ${resent} resent, ${results} results expected by players, ${violations.length} violations`,
  );
  for (const violation of violations) console.error(violation);
  if (violations.length > 0) process.exitCode = 1;
}
