import * as z from "zod";
import type { StoredEntry } from "../../domain/player/history.ts";
import {
  addResult,
  type Score,
  type StatisticsAggregator,
  selectEvents,
} from "../../domain/player/statistics/aggregator.ts";
import {
  DECK_IDS,
  type DeckId,
  JOKER_IDS,
  type JokerId,
  STAKE_IDS,
  type StakeId,
} from "../../engine/blind-run/rules/ids.ts";
import type { Seat } from "../../engine/game.ts";
import type { MatchRecord } from "../../protocol/record.ts";

export interface BlindRunStatistics {
  readonly bestHand: number | null;
  /** These two are ids of history entries. */
  readonly bestHandIn: string | null;
  readonly furthestAnte: number | null;
  readonly furthestAnteIn: string | null;
  /** How many runs ended in each ante. */
  readonly antes: Readonly<Record<number, number>>;
  /** Solo runs of the standard game, without a challenge. */
  readonly decks: Partial<Record<DeckId, Partial<Record<StakeId, Score>>>>;
  readonly jokers: Partial<Record<JokerId, { readonly runs: number; readonly wins: number }>>;
}

const seat = z.int();
const joker = z.object({ joker: z.enum(JOKER_IDS) });
const playedSchema = z.object({ seat, score: z.number() });
const blindOverSchema = z.object({ seat, ante: z.int() });
const boughtSchema = z.object({ seat, ware: joker });
const itemSchema = z.object({ seat, item: joker });
const itemCreatedSchema = z.object({ seat, effect: z.object({ item: joker }) });
const soloViewSchema = z.object({ run: z.object({ jokers: z.array(joker) }) });
const anteViewSchema = z.object({ blindState: z.object({ ante: z.int() }) });
const finalViewSchema = anteViewSchema.extend({ rivalView: anteViewSchema.nullish() });
const plainRunSchema = z.object({
  preset: z.literal("standard"),
  players: z.literal(1),
  deck: z.enum(DECK_IDS),
  stake: z.enum(STAKE_IDS),
  challenge: z.null().optional(),
});

function listHeldJokers(record: MatchRecord, holder: Seat): Set<JokerId> {
  const acquiredJokers = [
    ...selectEvents(record, "bought", boughtSchema).map(({ seat, ware }) => ({ seat, item: ware })),
    ...selectEvents(record, "picked", itemSchema),
    ...selectEvents(record, "sold", itemSchema),
    ...selectEvents(record, "effect", itemCreatedSchema).map(({ seat, effect }) => ({ seat, item: effect.item })),
  ];
  // A run can begin with jokers, for which there is no event.
  const finalJokers =
    record.seats.length === 1 ? (soloViewSchema.safeParse(record.finalView).data?.run.jokers ?? []) : [];
  const items = [...acquiredJokers.filter(({ seat }) => seat === holder).map(({ item }) => item), ...finalJokers];
  return new Set(items.map((item) => item.joker));
}

function getAnteReached(record: MatchRecord, runner: Seat): number {
  const blinds = selectEvents(record, "blindOver", blindOverSchema).filter(({ seat }) => seat === runner);
  const last = blinds.at(-1)?.ante ?? 1;
  // After a resignation or a forfeit, a run can end in an ante where it has finished no blind.
  const view = finalViewSchema.safeParse(record.finalView).data;
  const finalAnte = (runner === 0 ? view : view?.rivalView)?.blindState.ante;
  const isInterrupted = record.seats.length > 1 || record.outcome.reason === "resigned";
  return (isInterrupted && finalAnte) || last;
}

function updateRecords(statistics: BlindRunStatistics, entry: StoredEntry, record: MatchRecord): BlindRunStatistics {
  const hand = selectEvents(record, "played", playedSchema)
    .filter(({ seat }) => seat === entry.seat)
    .reduce((best, { score }) => Math.max(best, score), 0);
  const ante = getAnteReached(record, entry.seat);
  const run = plainRunSchema.safeParse(entry.options).data;
  const stakes = run && statistics.decks[run.deck];
  return {
    ...statistics,
    ...(hand > (statistics.bestHand ?? 0) && { bestHand: hand, bestHandIn: entry.id }),
    ...(ante > (statistics.furthestAnte ?? 0) && { furthestAnte: ante, furthestAnteIn: entry.id }),
    antes: { ...statistics.antes, [ante]: (statistics.antes[ante] ?? 0) + 1 },
    decks: run
      ? { ...statistics.decks, [run.deck]: { ...stakes, [run.stake]: addResult(stakes?.[run.stake], entry.won) } }
      : statistics.decks,
  };
}

export const blindRunAggregator: StatisticsAggregator<BlindRunStatistics> = {
  empty: {
    bestHand: null,
    bestHandIn: null,
    furthestAnte: null,
    furthestAnteIn: null,
    antes: {},
    decks: {},
    jokers: {},
  },

  add(statistics, entry, record) {
    const jokers = { ...statistics.jokers };
    for (const id of listHeldJokers(record, entry.seat))
      jokers[id] = { runs: (jokers[id]?.runs ?? 0) + 1, wins: (jokers[id]?.wins ?? 0) + Number(entry.won) };
    return { ...(entry.marks.length > 0 ? statistics : updateRecords(statistics, entry, record)), jokers };
  },
};
