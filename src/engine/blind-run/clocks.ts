import type { Seat, Timer } from "../game.ts";
import { at } from "../lists.ts";
import {
  ANTE_CLOCK_MS,
  COUNTDOWN_MS,
  DUEL_CLOCK_MS,
  DUEL_HAND_BONUS_MS,
  formatTimerId,
  GRACE_MS,
  OVERTIME_MS,
  SKIP_BONUS_MS,
} from "./rules/timers.ts";
import { type BlindRunState, SEATS } from "./state.ts";

/** While `absent` is not empty, player clocks are paused and only the absent seat's grace timer runs. */
export function getTimers({ versus, runs, outcome }: BlindRunState, absent: readonly Seat[]): Timer[] {
  if (!versus || outcome) return [];
  const { duel, standings, clocks, duelClock } = versus;
  const allPresent = absent.length === 0;
  const timers: Timer[] = [];
  if (duel?.stage === "countdown") {
    timers.push({
      id: formatTimerId("duel-start", duel.ante, duel.round),
      seat: null,
      ms: COUNTDOWN_MS,
      running: true,
    });
  }
  for (const seat of SEATS) {
    const { clock, lives, idle } = at(standings, seat);
    const { blindState, playerState } = at(runs, seat);
    const running = allPresent && clock?.status === "running";
    if (clock?.overtime || idle) {
      // The id includes the round, so the timer restarts each round and expires only for an inactive player.
      timers.push({
        id: formatTimerId("overtime", seat, blindState.round),
        seat,
        ms: OVERTIME_MS,
        running: idle ?? running,
      });
    } else if (clock) {
      const ms = ANTE_CLOCK_MS + clock.skips * SKIP_BONUS_MS;
      timers.push({ id: formatTimerId("clock", seat, clock.moves ?? clock.ante), seat, ms, running });
    }
    if (duelClock && duel?.stage === "playing" && playerState.playsLeft > 0) {
      const ms = DUEL_CLOCK_MS + blindState.handsPlayed.length * DUEL_HAND_BONUS_MS;
      timers.push({ id: formatTimerId("duel-clock", seat, duel.ante, duel.round), seat, ms, running: allPresent });
    }
    if ((clocks || duelClock) && lives > 0) {
      // Returned for the whole match, so that absences accumulate. It does not run if both seats are absent.
      const isAwaited = absent.includes(seat) && absent.length < SEATS.length;
      timers.push({ id: formatTimerId("grace", seat), seat, ms: GRACE_MS, running: isAwaited });
    }
  }
  return timers;
}

/** Returns the timer `id` if it runs under some set of absent seats. Only the room knows which seats are absent. */
export function findRunningTimer(state: BlindRunState, id: string): Timer | undefined {
  const absences = [[], ...SEATS.map((seat) => [seat])];
  return absences.flatMap((absent) => getTimers(state, absent)).find((timer) => timer.id === id && timer.running);
}
