// Plays the bots against each other: npm run arena -- [--json FILE] [--seeds 500] [--only NAME]...
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { BLIND_RUN_PARTS, runBlindRunArena } from "./blind-run.ts";
import { PAIRINGS, runCanastaArena } from "./canasta.ts";
import { showProgress } from "./report.ts";

const { values } = parseArgs({
  options: {
    json: { type: "string" },
    seeds: { type: "string", default: "500" },
    only: { type: "string", multiple: true },
  },
});
const seeds = Number(values.seeds);
if (!Number.isInteger(seeds) || seeds < 1) {
  console.error(`--seeds must be a whole number of 1 or more, not "${values.seeds}"`);
  process.exit(2);
}

/** The fraction of `--seeds` that Blind Run plays, because a run takes far longer than a Canasta game. */
const BLIND_RUN_SHARE = 0.6;

const parts = [...Object.keys(PAIRINGS), ...BLIND_RUN_PARTS];
const isNamed = (part: string, name: string): boolean => `${part}.`.startsWith(`${name}.`);
const unknown = values.only?.find((name) => !parts.some((part) => isNamed(part, name)));
if (unknown !== undefined) {
  console.error(`--only must be one of ${parts.join(", ")}, not "${unknown}"`);
  process.exit(2);
}
const selectedParts = parts.filter((part) => values.only?.some((name) => isNamed(part, name)) ?? true);

const canasta = selectedParts.some((part) => part in PAIRINGS)
  ? runCanastaArena(seeds, showProgress, selectedParts)
  : undefined;
const blindRun = selectedParts.some((part) => BLIND_RUN_PARTS.includes(part))
  ? runBlindRunArena(Math.ceil(seeds * BLIND_RUN_SHARE), showProgress, selectedParts)
  : undefined;
const results = {
  ...canasta,
  ...blindRun,
  illegal: (canasta?.illegal ?? 0) + (blindRun?.illegal ?? 0),
  stalls: (canasta?.stalls ?? 0) + (blindRun?.stalls ?? 0),
};
if (values.json) writeFileSync(values.json, `${JSON.stringify(results, null, 2)}\n`);
if (results.illegal + results.stalls > 0) process.exitCode = 1;
