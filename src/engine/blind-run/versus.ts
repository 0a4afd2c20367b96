import type { Seat } from "../game.ts";
import { at } from "../lists.ts";
import type { Match } from "./match.ts";
import { hasReachedAnteLimit } from "./rules/flow/antes.ts";
import { beginRound } from "./rules/flow/round.ts";
import { emitBlindOver, endRound } from "./rules/flow/round-end.ts";
import { settleRun } from "./rules/flow/run-actions.ts";
import { getBlindIndex, isDuel } from "./rules/flow/targets.ts";
import { BLIND_TYPES } from "./rules/ids.ts";
import type { VersusOptions } from "./rules/options.ts";
import type { BlindResult } from "./rules/pieces.ts";
import { hasFix } from "./rules/revisions.ts";
import type { Run } from "./rules/run.ts";
import { resolveBlind } from "./solo.ts";
import { getRivalSeat, SEATS, type Standing, type Versus } from "./state.ts";

/** Formats with duels have no voucher that decreases the ante, so the round number determines the ante. */
function getNextDuelAnte({ format, lastDuel }: Versus): number {
  for (let index = lastDuel?.round ?? 0; ; index++) {
    const ante = Math.floor(index / BLIND_TYPES.length) + 1;
    if (isDuel(format, ante, at(BLIND_TYPES, index % BLIND_TYPES.length))) return ante;
  }
}

export function resetClocks(versus: Versus): void {
  if (!versus.clocks || versus.format === "survival") return;
  const ante = getNextDuelAnte(versus);
  for (const standing of versus.standings) {
    if (standing.clock?.ante !== ante) standing.clock = { ante, status: "stopped", skips: 0 };
  }
}

export function createVersus({ format, lives, clocks, duelClock }: VersusOptions): Versus {
  const standings = SEATS.map((): Standing => ({ lives, comebacks: 0 }));
  const versus = { format, startingLives: lives, clocks, duelClock, standings, duels: [] };
  resetClocks(versus);
  return versus;
}

/** Manages the lives, duels and clocks of a versus match. */
export class VersusController {
  readonly #match: Match;
  readonly #versus: Versus;

  constructor(match: Match, versus: Versus) {
    this.#match = match;
    this.#versus = versus;
  }

  #getStanding(seat: Seat): Standing {
    return at(this.#versus.standings, seat);
  }

  #getRun(seat: Seat): Run {
    return at(this.#match.state.runs, seat);
  }

  setClock(seat: Seat, running: boolean): void {
    const { clock } = this.#getStanding(seat);
    if (clock?.status !== (running ? "stopped" : "running")) return;
    clock.status = running ? "running" : "stopped";
    clock.keepsRunning = undefined;
    this.#match.emitEvent({ type: "clock", seat, running });
  }

  /** Runs the clock of `seat`, including overtime, until the seat is ready or the clock is paused. */
  keepClockRunning(seat: Seat): void {
    const { clock } = this.#getStanding(seat);
    if (!clock || this.#versus.duel) return;
    this.setClock(seat, true);
    clock.keepsRunning = true;
  }

  recordProgress(seat: Seat): void {
    const standing = this.#getStanding(seat);
    standing.idle = undefined;
    if (standing.clock?.moves !== undefined) standing.clock.moves++;
  }

  recordSkip(seat: Seat): void {
    const { clock } = this.#getStanding(seat);
    if (clock && clock.moves === undefined) clock.skips++;
  }

  setReady(seat: Seat, ready: boolean): void {
    const { ante, round } = this.#getRun(seat).blindState;
    this.#getStanding(seat).readyFor = ready ? round : undefined;
    this.#match.emitEvent({ type: "ready", seat, ante, round, ready });
    this.setClock(ready ? seat : getRivalSeat(seat), false);
    if (!this.#versus.standings.every(({ readyFor }) => readyFor === round)) return;
    this.#versus.duel = { ante, round, stage: "countdown" };
    this.#match.emitEvent({ type: "duelCountdown", ante, round });
  }

  startDuel(): void {
    const { duel } = this.#versus;
    if (!duel) return;
    duel.stage = "playing";
    this.#match.emitEvent({ type: "duelStarted", ante: duel.ante, round: duel.round });
    for (const seat of SEATS) {
      this.#getStanding(seat).readyFor = undefined;
      beginRound(this.#match.getEditor(seat));
      settleRun(this.#match.getEditor(seat));
    }
    this.#resolveDuel();
  }

  expireClock(seat: Seat): void {
    const standing = this.#getStanding(seat);
    const { clock } = standing;
    const survival = this.#versus.format === "survival";
    if (clock) clock.status = clock.keepsRunning ? "running" : "stopped";
    if (clock && !survival) clock.overtime = true;
    this.#loseLife(seat, "clock");
    if (survival) {
      this.#getRun(seat).endedIn = this.#getRun(seat).phase;
      this.#endRun(seat);
    }
    this.#resolveMatch();
  }

  /** Applies the penalty of a clock expiry to `seat`, and runs its overtime timer until it moves again. */
  expireNudge(seat: Seat): void {
    const standing = this.#getStanding(seat);
    const inDuel = this.#versus.duel?.stage === "playing";
    if (standing.idle || (standing.clock?.overtime && !inDuel)) {
      this.#match.end([getRivalSeat(seat)], "overtime");
      return;
    }
    if (this.#versus.format !== "survival") standing.idle = true;
    if (inDuel) this.#endDuel(seat, "clock");
    else this.expireClock(seat);
  }

  /** If both duel clocks have the same duration, they expire together and the totals decide. */
  expireDuelClock(seat: Seat): void {
    const [own, rival] = [this.#getRun(seat), this.#getRun(getRivalSeat(seat))];
    const together =
      rival.playerState.playsLeft > 0 && rival.blindState.handsPlayed.length === own.blindState.handsPlayed.length;
    const lead = own.blindState.currentBlindScore - rival.blindState.currentBlindScore;
    if (!together || lead < 0) this.#endDuel(seat, "clock");
    else this.#endDuel(lead > 0 ? getRivalSeat(seat) : null, "clock");
  }

  /** A seat loses at most one life per round. A life lost during the cash-out counts for the next round. */
  #loseLife(seat: Seat, cause: "blind" | "duel" | "clock"): void {
    const standing = this.#getStanding(seat);
    const { phase, blindState } = this.#getRun(seat);
    const round = phase === "cash-out" ? blindState.round + 1 : blindState.round;
    if (standing.lifeLostIn === round) return;
    standing.lifeLostIn = round;
    standing.lives--;
    standing.comebacks++;
    // A duel clock has no overtime. `lastDuel.round` equals `round` only if that clock has just ended the duel.
    const inOvertime = standing.idle || (standing.clock?.overtime && this.#versus.lastDuel?.round !== round);
    const overtime = (cause === "clock" && standing.lives > 0 && inOvertime) || undefined;
    this.#match.emitEvent({ type: "lifeLost", seat, lives: standing.lives, cause, overtime });
  }

  /** Marks the run of `seat` as lost. In survival with clocks, starts the rival's clock. */
  #endRun(seat: Seat): void {
    const { format, clocks } = this.#versus;
    const rival = getRivalSeat(seat);
    this.#getRun(seat).phase = "lost";
    if (format !== "survival" || !clocks || !hasFix(this.#getRun(seat), "survivalClock")) return;
    if (this.#getStanding(rival).lives === 0 || this.#isPassed(seat)) return;
    this.#getStanding(rival).clock = {
      ante: this.#getRun(rival).blindState.ante,
      status: "stopped",
      skips: 0,
      moves: 0,
    };
    this.setClock(rival, true);
  }

  #endRound(seat: Seat, result: BlindResult): void {
    const game = this.#match.getEditor(seat);
    const standing = this.#getStanding(seat);
    if (standing.lives === 0) {
      this.#endRun(seat);
      return;
    }
    const blindIndex = getBlindIndex(game.run.blindState);
    if (result === "beaten") standing.furthest = Math.max(standing.furthest ?? blindIndex, blindIndex);
    endRound(game, result, standing.comebacks);
    standing.comebacks = 0;
    settleRun(game);
  }

  /** Ends the duel for both runs in one step, so that neither receives the result late or twice. */
  #endDuel(loser: Seat | null, cause: "duel" | "clock"): void {
    const { duel } = this.#versus;
    if (!duel) return;
    const totals = SEATS.map((seat) => this.#getRun(seat).blindState.currentBlindScore);
    const getResult = (seat: Seat): BlindResult => (loser === null ? "tied" : loser === seat ? "failed" : "beaten");
    this.#versus.duel = undefined;
    this.#versus.lastDuel = { ante: duel.ante, round: duel.round, totals, loser };
    this.#versus.duels?.push(this.#versus.lastDuel);
    this.#match.emitEvent({ type: "duelOver", ...this.#versus.lastDuel });
    for (const seat of SEATS) emitBlindOver(this.#match.getEditor(seat), getResult(seat));
    if (loser !== null) this.#loseLife(loser, cause);
    if (this.#resolveMatch()) return;
    for (const seat of SEATS) this.#endRound(seat, getResult(seat));
    resetClocks(this.#versus);
    this.#resolveAnteLimit();
  }

  /** Ends the match if a run has reached the limit. Both reach it in the same duel, except in survival. */
  #resolveAnteLimit(): void {
    const finished = SEATS.filter((seat) => hasReachedAnteLimit(this.#getRun(seat)));
    if (finished.length === 0) return;
    const hasMoreLives = (seat: Seat): boolean =>
      this.#getStanding(seat).lives > this.#getStanding(getRivalSeat(seat)).lives;
    this.#match.end(finished.length === 1 ? finished : finished.filter(hasMoreLives), "ante-limit");
  }

  #resolveDuel(): void {
    const getTotal = (seat: Seat): number => this.#getRun(seat).blindState.currentBlindScore;
    const spent = SEATS.filter((seat) => this.#getRun(seat).playerState.playsLeft === 0);
    const loser = spent.find((seat) => getTotal(seat) < getTotal(getRivalSeat(seat)));
    if (loser !== undefined || spent.length === SEATS.length) this.#endDuel(loser ?? null, "duel");
  }

  /** Survival: whether the rival has progressed beyond the finished run of `seat`. Skipped blinds alone don't count. */
  #isPassed(seat: Seat): boolean {
    const rival = getRivalSeat(seat);
    const getFurthestBeaten = (by: Seat): number => this.#getStanding(by).furthest ?? Number.NEGATIVE_INFINITY;
    const getReachedIndex = (by: Seat): number => getBlindIndex(this.#getRun(by).blindState);
    if (getFurthestBeaten(rival) >= getReachedIndex(seat)) return true;
    return (
      this.#getStanding(rival).lives === 0 &&
      getReachedIndex(rival) > getReachedIndex(seat) &&
      getFurthestBeaten(rival) > getFurthestBeaten(seat)
    );
  }

  #resolveMatch(): boolean {
    const out = SEATS.filter((seat) => this.#getStanding(seat).lives === 0);
    const survival = this.#versus.format === "survival";
    const losers = survival ? out.filter((seat) => this.#isPassed(seat)) : out;
    const [loser] = losers;
    if (loser !== undefined && losers.length === 1)
      this.#match.end([getRivalSeat(loser)], survival ? "furthest" : "lives");
    else if (out.length === SEATS.length) this.#match.end([], "draw");
    return this.#match.state.outcome !== undefined;
  }

  /** Called after each run action of `seat`. */
  resolve(seat: Seat, played: boolean): void {
    const game = this.#match.getEditor(seat);
    const result = resolveBlind(game);
    if (result) {
      if (result === "failed") this.#loseLife(seat, "blind");
      this.#endRound(seat, result);
      if (!this.#resolveMatch()) this.#resolveAnteLimit();
    } else if (this.#versus.duel?.stage === "playing") {
      const { blindState, playerState } = game.run;
      const score = { seat, total: blindState.currentBlindScore, playsLeft: playerState.playsLeft };
      if (played) this.#match.emitEvent({ type: "duelScore", ...score });
      this.#resolveDuel();
    }
  }
}
