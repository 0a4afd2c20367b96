// Measures the page in a phone viewport: frame rate under 4x CPU throttling, and tap latency on a slow link.
import { parseArgs } from "node:util";
import { chromium, type Page } from "@playwright/test";
import { CHROMIUM_FLAGS, ensureChromium, withServer } from "../../scripts/browser.ts";
import { formatTable } from "../report.ts";
import { formatWithRange } from "../statistics.ts";
import { blindRunTaps, scoringHand } from "./blind-run.ts";
import { busyTurns, canastaTaps } from "./canasta.ts";
import { measureTap, ROUND_TRIP_MS, type Tap } from "./latency.ts";
import { measureScene, type Scene, type Smoothness } from "./measure.ts";
import { createWarmPhoneContext } from "./phone.ts";

/** A nearly idle page, which gives this machine's upper bound. */
const baselineScene: Scene = {
  name: "The home page, with its title sliding",
  async prepare(page, server) {
    await page.goto(server, { waitUntil: "networkidle" });
    return () =>
      page.evaluate(async () => {
        await document.querySelector("h1")?.animate({ translate: ["0", "100px"] }, 3000).finished;
      });
  },
};

const SCENES: readonly Scene[] = [scoringHand, busyTurns];
const TAPS: readonly Tap[] = [...blindRunTaps, ...canastaTaps];

const COLUMNS: readonly (readonly [keyof Smoothness, string])[] = [
  ["seconds", "Seconds"],
  ["drawnPerSecond", "Drawn a second"],
  ["framesPerSecond", "Page's thread: frames a second"],
  ["latePercent", "Late frames, %"],
  ["p99Ms", "p99 frame, ms"],
  ["cpuMsPerFrame", "CPU ms a frame, unslowed"],
];

const { values: flags } = parseArgs({
  options: { only: { type: "string", default: "" }, rounds: { type: "string", default: "3" } },
});

/** `--only` takes part of a name, or `scenes` or `taps` for all of one kind. */
function selectItems<Item extends { readonly name: string }>(kind: string, items: readonly Item[]): Item[] {
  return items.filter(({ name }) => flags.only === kind || name.toLowerCase().includes(flags.only.toLowerCase()));
}

/** Measures `items` in interleaved rounds, so that machine load affects all equally. */
async function measureInterleaved<Item, Result>(
  items: Item[],
  measure: (item: Item) => Promise<Result>,
): Promise<[Item, Result[]][]> {
  const results = items.map((item): [Item, Result[]] => [item, []]);
  for (let round = 0; round < Number(flags.rounds); round++) {
    for (const [item, rounds] of results) rounds.push(await measure(item));
  }
  return results;
}

async function reportScenes(open: () => Promise<Page>, server: string): Promise<void> {
  const scenes = selectItems("scenes", SCENES);
  if (scenes.length === 0) return;
  const results = await measureInterleaved([baselineScene, ...scenes], (scene) => measureScene(open, server, scene));
  const rows = results.map(([{ name }, rounds]) => [
    name,
    ...COLUMNS.map(([key]) => formatWithRange(rounds.map((round) => round[key]))),
  ]);
  console.log(formatTable(["Scene", ...COLUMNS.map(([, heading]) => heading)], rows));
}

async function reportTaps(open: () => Promise<Page>, server: string): Promise<void> {
  const results = await measureInterleaved(selectItems("taps", TAPS), (tap) => measureTap(open, server, tap));
  const rows = results.map(([{ name }, times]) => [
    name,
    formatWithRange(times),
    formatWithRange(times.map((ms) => ms / ROUND_TRIP_MS)),
  ]);
  if (rows.length > 0)
    console.log(formatTable(["Move", "Tap to paint, ms", `Round trips of ${ROUND_TRIP_MS} ms`], rows));
}

const executablePath = ensureChromium();
await withServer(async (server) => {
  const browser = await chromium.launch({ executablePath, args: CHROMIUM_FLAGS });
  try {
    const phone = await createWarmPhoneContext(browser, server);
    const open = (): Promise<Page> => phone.newPage();
    await reportScenes(open, server);
    await reportTaps(open, server);
  } finally {
    await browser.close();
  }
});
