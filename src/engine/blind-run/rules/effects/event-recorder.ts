import type { Rules } from "../base-rules.ts";
import type { BossDefinition } from "../catalogue/bosses.ts";
import type { JokerHooks } from "../catalogue/jokers/define.ts";
import type { Effect, RunEvent } from "../events.ts";
import type { Card, Joker, PieceId } from "../pieces.ts";
import { hasFix } from "../revisions.ts";
import type { Random, RandomSource, Run } from "../run.ts";
import { computeRules, getActiveBoss } from "./active-rules.ts";
import { type Actor, type ActorsByHook, type Cause, getActors, indexActorsByHook } from "./actors.ts";
import type { PlayedHand } from "./played-hand.ts";

export const HAND_CAUSE: Cause = { source: { kind: "hand" }, purpose: "hand" };

/** A face-down `card` uses the hand as its source, because the trace would otherwise reveal it. */
export function createCardCause(card: Card, purpose: string): Cause {
  return { source: card.faceDown ? HAND_CAUSE.source : { kind: "card", id: card.id }, purpose };
}

/**
 * Dispatches joker and boss hooks, and tracks the current `cause`, which selects the effects' source and random stream.
 */
export class EventRecorder {
  readonly run: Run;
  readonly randomSource: RandomSource;
  readonly events: RunEvent[] = [];
  rules: Rules;
  actors: readonly Actor[];
  cause: Cause = HAND_CAUSE;
  /** The piece that the current joker hook is called for. */
  subject: PieceId | undefined;
  play: PlayedHand | undefined;
  #actorsByHook: ActorsByHook | undefined;

  constructor(run: Run, randomSource: RandomSource, rules = computeRules(run)) {
    this.run = run;
    this.randomSource = randomSource;
    this.rules = rules;
    this.actors = getActors(run.jokers);
  }

  /** Recomputes `rules` and `actors` from the run. */
  protected recompute(): void {
    this.rules = computeRules(this.run);
    this.actors = getActors(this.run.jokers);
    this.#actorsByHook = undefined;
  }

  recordEffect(effect: Effect): void {
    const { source } = this.cause;
    const on = source.kind === "joker" ? this.subject : undefined;
    const { play } = this;
    if (play) play.trace.push({ source, on, by: play.by, effect, chips: play.chips, mult: play.mult });
    else this.events.push({ type: "effect", source, on, effect });
  }

  withCause<Result>(cause: Cause, act: () => Result): Result {
    const outer = this.cause;
    this.cause = cause;
    const result = act();
    this.cause = outer;
    return result;
  }

  get actorsByHook(): ActorsByHook {
    this.#actorsByHook ??= indexActorsByHook(this.actors);
    return this.#actorsByHook;
  }

  /** Calls `visit` for each of `candidates` from left to right, skipping jokers that were removed meanwhile. */
  forEachJoker(visit: (hooks: JokerHooks, self: Joker) => void, candidates = this.actors, subject?: PieceId): void {
    if (candidates.length === 0) return;
    const { actors, cause, subject: outerSubject } = this;
    this.subject = subject;
    for (const actor of candidates) {
      const isRemoved = actors !== this.actors && !(this.ownsJoker(actor.owner) && this.ownsJoker(actor.self));
      if (isRemoved) continue;
      this.cause = actor;
      visit(actor.hooks, actor.self);
    }
    this.cause = cause;
    this.subject = outerSubject;
  }

  withBoss<Result>(visit: (boss: BossDefinition) => Result): Result | undefined {
    const { boss } = this.run.blindState;
    const definition = boss && getActiveBoss(this.run);
    if (!boss || !definition) return undefined;
    return this.withCause({ source: { kind: "boss", boss }, purpose: boss }, () => visit(definition));
  }

  ownsJoker(joker: Joker): boolean {
    return this.run.jokers.includes(joker);
  }

  get random(): Random {
    return this.randomSource.stream(this.cause.purpose);
  }

  get usesExactMult(): boolean {
    return hasFix(this.run, "exactMult");
  }

  rollChance(oneIn: number): boolean {
    return this.random.fraction() * oneIn < this.rules.odds;
  }
}
