import type { Seat } from "../game.ts";
import { at, range } from "../lists.ts";
import { Stream } from "../random.ts";
import { RunRandomSource } from "./random-source.ts";
import { getJokerDefinition } from "./rules/catalogue/jokers/index.ts";
import { getOwnProgress } from "./rules/checks.ts";
import { RunEditor } from "./rules/effects/run-editor.ts";
import type { BlindRunEvent } from "./rules/events.ts";
import { beginAnte, createBlindState, drawVoucher, updateOffer } from "./rules/flow/antes.ts";
import { beginRun, createEmptyRun } from "./rules/flow/new-run.ts";
import { beginRound } from "./rules/flow/round.ts";
import { openShop } from "./rules/flow/shop.ts";
import { getBlindIndex } from "./rules/flow/targets.ts";
import { createRunFromView, hasRun } from "./rules/from-view.ts";
import type { BlindRunOptions, VersusOptions } from "./rules/options.ts";
import { LATEST_REVISION } from "./rules/revisions.ts";
import type { Run } from "./rules/run.ts";
import type { BlindRunView, Progress, SeatView, VersusView } from "./rules/view.ts";
import type { BlindRunState, Standing, Versus } from "./state.ts";
import { createVersus, resetClocks } from "./versus.ts";

function editRun(run: Run, key: string, edit: (game: RunEditor) => void): Run {
  const randomSource = new RunRandomSource(key, run);
  edit(new RunEditor(run, randomSource));
  randomSource.save();
  return run;
}

/**
 * Restores the fields of `run` that the view omits from `events`. In versus these events are private, so few are
 * available.
 */
function restoreFromEvents(run: Run, events: readonly BlindRunEvent[]): { voucherBought: boolean } {
  let voucherBought = false;
  for (const event of events) {
    if ((event.type === "blindSelected" || event.type === "bossRerolled") && event.boss) run.bossesSeen[event.boss] = 1;
    if (event.type === "bought" && event.ware.kind === "voucher") voucherBought = true;
    if (event.type === "blindOver" && event.blindType === "boss") voucherBought = false;
    if (event.type !== "effect" || event.effect.kind !== "jokerGone" || event.source.kind !== "joker") continue;
    const { id, joker } = event.effect;
    if (event.source.id === id && getJokerDefinition({ joker }).diesOut) run.extinct.push(joker);
  }
  if (run.anteState.boss) run.bossesSeen[run.anteState.boss] = 1;
  run.hasShopped = run.shop || run.tally.blindsBeaten > (run.cashOut ? 1 : 0) ? true : undefined;
  return { voucherBought };
}

function sampleOwnRun(view: SeatView, events: readonly BlindRunEvent[], key: string): Run {
  const run = { ...createRunFromView(view, new Stream(key, "sample")), endedIn: view.ending?.phase };
  const { voucherBought } = restoreFromEvents(run, events);
  const [offered] = run.shop?.wares.flatMap((ware) => (ware.kind === "voucher" ? ware.voucher : [])) ?? [];
  return editRun(run, key, (game) => {
    run.anteState.voucher = run.shop || voucherBought ? offered : drawVoucher(game, "voucher");
  });
}

/** Samples a run of which only `progress` is known. It copies the viewer's jokers and hand levels, if there are any. */
function sampleRivalRun(options: VersusOptions, progress: Progress, view: BlindRunView, key: string): Run {
  const run = createEmptyRun(options, view.run?.revision ?? LATEST_REVISION);
  return editRun(run, key, (game) => {
    beginRun(game);
    if (hasRun(view)) {
      const { jokers, hands, vouchers, money, nextId } = createRunFromView(view, new Stream(key, "rival"));
      Object.assign(run, { jokers, hands, vouchers, money, nextId });
      game.clearBossMarks();
      game.refresh();
    }
    run.blindState = createBlindState(progress);
    run.tally.skips = progress.skips;
    beginAnte(game);
    updateOffer(game);
    if (progress.phase === "shop") openShop(game);
    if (progress.phase === "playing") beginRound(game);
    if (progress.phase === "cash-out") run.cashOut = { result: "beaten", lines: [], total: 0 };
    run.phase = progress.phase;
    run.blindState.currentBlindScore = progress.total ?? 0;
    run.playerState.playsLeft = progress.playsLeft ?? run.playerState.playsLeft;
    Object.assign(run, JSON.parse(JSON.stringify(view.versus?.builds?.[progress.seat] ?? {})));
  });
}

function sampleVersus(options: VersusOptions, { runs, duel, lastDuel, duels }: VersusView): Versus {
  const versus = { ...createVersus(options), duel: duel && { ...duel }, lastDuel, duels: duels && [...duels] };
  resetClocks(versus);
  const toStanding = (progress: Progress, seat: Seat): Standing => {
    const { lives, ready, round, ante, clock, overtime, idle, phase } = progress;
    const baseClock = at(versus.standings, seat).clock ?? { ante, skips: 0, moves: 0 };
    return {
      lives,
      readyFor: ready ? round : undefined,
      comebacks: 0,
      clock: clock ? { ...baseClock, status: clock, overtime } : undefined,
      idle,
      furthest: getBlindIndex(progress) - (phase === "cash-out" ? 0 : 1),
    };
  };
  return { ...versus, standings: runs.map(toStanding) };
}

/** Returns a full state consistent with `view`. `key` seeds the order of unseen cards and all later draws. */
export function sample(
  options: BlindRunOptions,
  view: BlindRunView,
  events: readonly BlindRunEvent[],
  key: string,
): BlindRunState {
  const { versus, ending } = view;
  const ownSeat = getOwnProgress(view)?.seat ?? 0;
  const runs = range(options.players).map((seat) => {
    if (hasRun(view) && seat === ownSeat) return sampleOwnRun(view, events, key);
    if (!versus || options.players === 1)
      throw new RangeError(`view does not belong to a match with options.players = ${options.players}`);
    return sampleRivalRun(options, at(versus.runs, seat), view, key);
  });
  return {
    key,
    runs,
    versus: versus && options.players === 2 ? sampleVersus(options, versus) : undefined,
    outcome: ending && { winners: [...ending.winners], reason: ending.reason },
  };
}
