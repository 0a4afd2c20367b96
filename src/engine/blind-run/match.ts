import type { Seat, Step } from "../game.ts";
import { at } from "../lists.ts";
import { RunRandomSource } from "./random-source.ts";
import { RunEditor } from "./rules/effects/run-editor.ts";
import type { BlindRunEvent, GameOverReason, MatchEvent } from "./rules/events.ts";
import type { BlindRunState } from "./state.ts";

/** A mutable copy of the state for one action, with the events of all runs merged in order. */
export class Match {
  readonly state: BlindRunState;
  readonly #events: BlindRunEvent[] = [];
  readonly #seats = new Map<Seat, { game: RunEditor; randomSource: RunRandomSource }>();

  constructor(state: BlindRunState) {
    // A JSON round trip, so that a state behaves identically before and after storage.
    this.state = JSON.parse(JSON.stringify(state));
  }

  getEditor(seat: Seat): RunEditor {
    const existing = this.#seats.get(seat);
    if (existing) return existing.game;
    const run = at(this.state.runs, seat);
    const randomSource = new RunRandomSource(this.state.key, run);
    const game = new RunEditor(run, randomSource);
    this.#seats.set(seat, { game, randomSource });
    return game;
  }

  #collectRunEvents(): void {
    const privacy = this.state.versus && ({ private: true } as const);
    for (const [seat, { game }] of this.#seats) {
      for (const event of game.events.splice(0)) this.#events.push({ ...event, seat, ...privacy });
    }
  }

  emitEvent(event: MatchEvent): void {
    this.#collectRunEvents();
    this.#events.push(event);
  }

  end(winners: Seat[], reason: GameOverReason): void {
    this.state.outcome = { winners, reason };
    for (const [seat, run] of this.state.runs.entries()) {
      run.endedIn ??= run.phase;
      // A run lost in endless play wins the match, but its `phase` stays "lost".
      if (run.phase !== "lost" || this.state.versus) run.phase = winners.includes(seat) ? "won" : "lost";
    }
    this.emitEvent({ type: "gameOver", winners, reason });
  }

  toStep(): Step<BlindRunState, BlindRunEvent> {
    this.#collectRunEvents();
    for (const { randomSource } of this.#seats.values()) randomSource.save();
    return { state: this.state, events: this.#events };
  }
}
