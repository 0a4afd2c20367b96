import type { BotLevel } from "../../src/bots/bot.ts";
import type { Player } from "../../src/bots/canasta/families.ts";
import { canasta } from "../../src/engine/canasta/index.ts";
import { type PlayerCount, type PresetName, resolveOptions } from "../../src/engine/canasta/rules/index.ts";
import { at } from "../../src/engine/lists.ts";
import { createKey, createPlayer, playMatch } from "./match.ts";
import { formatWinRate, getPercentile, type Progress } from "./report.ts";

interface Pairing {
  readonly level: BotLevel;
  readonly rival: BotLevel;
  readonly players: PlayerCount;
  /** Returns the deals for the arena's `seeds` count. Each is played twice, with the seats swapped. */
  deals(seeds: number): Iterable<readonly [PresetName, number]>;
}

const CLASSIC: readonly PresetName[] = ["kanasta", "classic"];

function* generateBothPresets(seeds: number): Generator<[PresetName, number]> {
  for (let seed = 1; seed <= seeds; seed++) for (const preset of CLASSIC) yield [preset, seed];
}

/** Returns `seeds * times` deals that alternate between `presets`. */
function alternatePresets(presets: readonly PresetName[], times: number): Pairing["deals"] {
  return (seeds) =>
    Array.from({ length: seeds * times }, (_, index) => [at(presets, index % presets.length), index + 1]);
}

const EXPERT = { level: "expert", rival: "strong", players: 4 } as const;
const STRONG = { level: "strong", rival: "easy", players: 4 } as const;

/** Keyed by their path in the JSON report, with a dot for nesting. */
export const PAIRINGS: Readonly<Record<string, Pairing>> = {
  strongVsEasy: { ...STRONG, deals: generateBothPresets },
  strongVsStandard: { ...STRONG, rival: "standard", deals: generateBothPresets },
  standardVsEasy: { ...STRONG, level: "standard", deals: generateBothPresets },
  "expertVsStrong.4": { ...EXPERT, deals: alternatePresets(CLASSIC, 2) },
  "expertVsStrong.3": { ...EXPERT, players: 3, deals: alternatePresets(CLASSIC, 2) },
  "expertVsStrong.2": { ...EXPERT, players: 2, deals: alternatePresets(CLASSIC, 2) },
  "handAndFoot.strongVsEasy": { ...STRONG, deals: alternatePresets(["hand-and-foot"], 2) },
  "handAndFoot.expertVsStrong": { ...EXPERT, deals: alternatePresets(["hand-and-foot"], 1) },
  "american.strongVsEasy": { ...STRONG, deals: alternatePresets(["american"], 2) },
  "american.expertVsStrong": { ...EXPERT, deals: alternatePresets(["american"], 1) },
};

export interface CanastaResults {
  /** Win rates, by the names of `PAIRINGS`. */
  readonly [pairing: string]: number | Readonly<Record<string, number>>;
  /** Number of games per pairing of the lower levels. */
  readonly games: number;
  /** The next three fields are totals over all pairings. */
  readonly illegal: number;
  readonly stalls: number;
  readonly deadEnds: number;
  /** The maximum over all levels. */
  readonly canastaP99Ms: number;
}

/**
 * Plays the pairings in `names`. `level` takes the even seats and then the odd ones, so equal levels win 50% even with
 * three players.
 */
export function runCanastaArena(seeds: number, progress: Progress, names = Object.keys(PAIRINGS)): CanastaResults {
  const times = new Map<BotLevel, number[]>();
  const failures = { illegal: 0, stalls: 0, deadEnds: 0 };

  function createTimedPlayer(level: BotLevel): Player {
    const player = createPlayer(level);
    const durations = times.get(level) ?? [];
    times.set(level, durations);
    return (view, options, memory) => {
      const start = performance.now();
      const action = player(view, options, memory);
      durations.push(performance.now() - start);
      return action;
    };
  }

  function measureWinRate({ level, rival, players, deals }: Pairing): number {
    const all = [...deals(seeds)];
    const presets = [...new Set(all.map(([preset]) => preset))].join(" and ");
    const title = `Canasta (${presets}), ${players} players, ${level} against ${rival}`;
    let wins = 0;
    for (const [index, [preset, seed]] of all.entries()) {
      const start = canasta.setup(resolveOptions({ preset, players }), createKey(seed));
      for (const side of [0, 1]) {
        const { state, illegal, deadEnd } = playMatch(
          start,
          (side === 0 ? [level, rival] : [rival, level]).map(createTimedPlayer),
        );
        failures.illegal += illegal;
        if (deadEnd) failures.deadEnds++;
        if (!state.outcome) failures.stalls++;
        else if (at(state.outcome.winners, 0) % 2 === side) wins++;
      }
      progress(title, index + 1, all.length);
    }
    console.log(`${title}: ${formatWinRate(wins, all.length * 2)}`);
    return wins / (all.length * 2);
  }

  const rates: Record<string, number> = {};
  const groups: Record<string, Record<string, number>> = {};
  for (const [name, pairing] of Object.entries(PAIRINGS).filter(([each]) => names.includes(each))) {
    const [group = name, key] = name.split(".");
    if (key) groups[group] = { ...groups[group], [key]: measureWinRate(pairing) };
    else rates[name] = measureWinRate(pairing);
  }
  const canastaP99Ms = Math.max(...[...times.values()].map((each) => getPercentile(each, 0.99)));
  console.log(
    `Canasta: ${failures.illegal} illegal actions, ${failures.stalls} stalls, ${failures.deadEnds} dead ends, ${canastaP99Ms.toFixed(3)} ms a decision at p99`,
  );
  return { ...rates, ...groups, games: seeds * CLASSIC.length * 2, ...failures, canastaP99Ms };
}
