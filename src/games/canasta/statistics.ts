import * as z from "zod";
import type { BotLevel } from "../../bots/bot.ts";
import {
  addResult,
  type Score,
  type StatisticsAggregator,
  selectEvents,
} from "../../domain/player/statistics/aggregator.ts";

export interface Partner extends Score {
  /** A player's id, else a bot's level or a guest's name, each with a prefix. */
  readonly id: string;
  readonly name: string;
  readonly level?: BotLevel;
}

export interface CanastaStatistics {
  readonly rounds: number;
  /** Counted for the side, since partners build them together. */
  readonly canastas: number;
  readonly naturalCanastas: number;
  readonly wentOut: number;
  readonly bestRound: number | null;
  /** The id of the history entry with the best round. */
  readonly bestRoundIn: string | null;
  /** Presets score on very different scales. */
  readonly presets: Readonly<Record<string, Score & { readonly bestRound: number | null }>>;
  /** The most recent first. */
  readonly partners: readonly Partner[];
}

const MAX_PARTNERS = 100;

const optionsSchema = z.object({ preset: z.string() });
const canastaSchema = z.object({ seat: z.int(), kind: z.string() });
const scoredSchema = z.object({
  sheet: z.object({
    wentOut: z.int().nullable(),
    sides: z.array(z.object({ seats: z.array(z.int()), score: z.number() })),
  }),
});

function getMaxScore(scores: readonly (number | null | undefined)[]): number | null {
  return scores.reduce<number | null>(
    (best, score) => (score != null && (best === null || score > best) ? score : best),
    null,
  );
}

export const canastaAggregator: StatisticsAggregator<CanastaStatistics> = {
  empty: {
    rounds: 0,
    canastas: 0,
    naturalCanastas: 0,
    wentOut: 0,
    bestRound: null,
    bestRoundIn: null,
    presets: {},
    partners: [],
  },

  add(statistics, entry, record) {
    const side = entry.sides.find((seats) => seats.includes(entry.seat)) ?? [];
    const sheets = selectEvents(record, "roundScored", scoredSchema).map(({ sheet }) => sheet);
    const canastas = selectEvents(record, "canasta", canastaSchema).filter(({ seat }) => side.includes(seat));
    const roundScores = sheets.map(({ sides }) => sides.find(({ seats }) => seats.includes(entry.seat))?.score);
    const best = entry.marks.length > 0 ? null : getMaxScore(roundScores);
    const bestRound = getMaxScore([statistics.bestRound, best]);
    const { preset } = optionsSchema.parse(entry.options);
    const ofPreset = statistics.presets[preset];

    const partners = side
      .filter((seat) => seat !== entry.seat)
      .flatMap((seat) => entry.players.findLast((player) => player.seat === seat) ?? [])
      .map(({ player, name, level }): Partner => {
        const id = player ?? (level ? `bot:${level}` : `guest:${name}`);
        return {
          id,
          name,
          level,
          ...addResult(
            statistics.partners.find((existing) => existing.id === id),
            entry.won,
          ),
        };
      });
    const others = statistics.partners.filter((existing) => !partners.some(({ id }) => id === existing.id));

    return {
      rounds: statistics.rounds + sheets.length,
      canastas: statistics.canastas + canastas.length,
      naturalCanastas: statistics.naturalCanastas + canastas.filter(({ kind }) => kind === "natural").length,
      wentOut: statistics.wentOut + sheets.filter(({ wentOut }) => wentOut === entry.seat).length,
      bestRound,
      bestRoundIn: bestRound === statistics.bestRound ? statistics.bestRoundIn : entry.id,
      presets: {
        ...statistics.presets,
        [preset]: { ...addResult(ofPreset, entry.won), bestRound: getMaxScore([ofPreset?.bestRound, best]) },
      },
      partners: [...partners, ...others].slice(0, MAX_PARTNERS),
    };
  },
};
