// Records an expert win for each challenge that has no fixture yet: npm run solve-challenges
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { blindRun } from "../../src/engine/blind-run/index.ts";
import { CHALLENGE_IDS } from "../../src/engine/blind-run/rules/index.ts";
import { playRun } from "./run.ts";

const FIXTURE_DIRECTORY = "test/fixtures/challenges";
const MAX_ATTEMPTS = 40;

mkdirSync(FIXTURE_DIRECTORY, { recursive: true });
for (const challenge of CHALLENGE_IDS) {
  const file = `${FIXTURE_DIRECTORY}/${challenge}.json`;
  for (let attempt = 1; attempt <= MAX_ATTEMPTS && !existsSync(file); attempt++) {
    const options = { challenge, seed: `WIN${attempt}` };
    const { state, actions, illegal } = playRun(options, 0, ["expert"]);
    if (illegal > 0 || state.outcome?.reason !== "won") continue;
    writeFileSync(file, `${JSON.stringify({ rulesVersion: blindRun.version, options, actions })}\n`);
    console.log(`${challenge}: won at try ${attempt}`);
  }
  if (existsSync(file)) continue;
  console.error(`${challenge}: not won in ${MAX_ATTEMPTS} tries`);
  process.exitCode = 1;
}
