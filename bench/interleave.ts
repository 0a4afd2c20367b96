import { type ChildProcess, fork } from "node:child_process";
import { join } from "node:path";
import { at, range } from "../src/engine/lists.ts";
import type { Round, RunConfig } from "./driver.ts";

export interface RunResult {
  readonly entry: RunConfig;
  readonly rounds: Round[];
}

function waitForRound({ entry, driver }: { entry: RunConfig; driver: ChildProcess }): Promise<Round> {
  return new Promise((resolve, reject) => {
    const handleExit = (): void => reject(new Error(`${entry.name} at ${entry.rooms} rooms failed`));
    driver.once("close", handleExit).once("message", (round: Round) => {
      driver.off("close", handleExit);
      resolve(round);
    });
  });
}

/** Runs `entries` in interleaved rounds, in alternating order, so that machine load affects all equally. */
export async function runInterleaved(entries: readonly RunConfig[]): Promise<RunResult[]> {
  const runners: (RunResult & { driver: ChildProcess })[] = [];
  for (const entry of entries) {
    console.error(`Starting ${entry.name} with ${entry.rooms} rooms`);
    const driver = fork(join(import.meta.dirname, "driver.ts"), [JSON.stringify(entry)], {
      execArgv: ["--no-warnings"],
    });
    runners.push({ entry, driver, rounds: [] });
    await waitForRound(at(runners, -1));
  }
  for (const round of range(at(entries, 0).rounds)) {
    console.error(`Round ${round + 1}`);
    for (const runner of round % 2 === 0 ? runners : runners.toReversed()) {
      runner.driver.send("go");
      runner.rounds.push(await waitForRound(runner));
    }
  }
  return runners.map(({ entry, rounds }) => ({ entry, rounds }));
}
