import { getHandValue, getRankChips } from "../../../poker/hands.ts";
import { getCardRank } from "../cards.ts";
import { DECKS } from "../catalogue/decks.ts";
import { getEditionDefinition, getEnhancementDefinition, getSealDefinition } from "../catalogue/modifiers.ts";
import { VOUCHERS } from "../catalogue/vouchers.ts";
import type { Play } from "../context.ts";
import type { ScoredHand, TraceStep } from "../events.ts";
import { getHandLevel, getPlayCount } from "../hand-records.ts";
import type { Card, Joker, PieceId } from "../pieces.ts";
import type { Cause } from "./actors.ts";
import { createCardCause, HAND_CAUSE } from "./event-recorder.ts";
import { clampToFinite, PlayedHand } from "./played-hand.ts";
import type { RunEditor } from "./run-editor.ts";

type Scoring = PlayedHand<RunEditor>;

/** The trace must not identify a face-down `card`. */
const getSubjectId = (card: Card): PieceId | undefined => (card.faceDown ? undefined : card.id);

/** Returns one cause per extra trigger of `card`. Retriggers are additive, and do not retrigger each other. */
export function getRetriggers(game: RunEditor, card: Card, scoredIn?: Scoring): Cause[] {
  const causes: Cause[] = [];
  for (let times = getSealDefinition(card)?.retriggers ?? 0; times > 0; times--)
    causes.push(createCardCause(card, "seal"));
  for (const actor of scoredIn ? game.actorsByHook.retriggerScored : game.actorsByHook.retriggerHeld) {
    const { hooks, self } = actor;
    const asked = scoredIn ? hooks.retriggerScored?.(scoredIn, self, card) : hooks.retriggerHeld;
    for (let times = asked ?? 0; times > 0; times--) causes.push(actor);
  }
  return causes;
}

export function recordRetrigger(game: RunEditor, cause: Cause, card: Card): void {
  game.subject = getSubjectId(card);
  game.withCause(cause, () => game.recordEffect({ kind: "retrigger" }));
  game.subject = undefined;
}

function applyModifier(play: Scoring, by: TraceStep["by"], hook: ((play: Play) => void) | undefined): void {
  if (!hook) return;
  play.by = by;
  hook(play);
  play.by = undefined;
}

function triggerScoredCard(play: Scoring, card: Card): void {
  const { game } = play;
  const rank = getCardRank(card);
  const enhancement = getEnhancementDefinition(card);
  const edition = getEditionDefinition(card);
  play.luckyTrigger = false;
  play.addChips((rank ? getRankChips(rank) : 0) + (card.chips ?? 0));
  applyModifier(play, "enhancement", enhancement?.adds);
  applyModifier(play, "seal", getSealDefinition(card)?.scored);
  applyModifier(play, "enhancement", enhancement?.multiplies);
  applyModifier(play, "edition", edition?.adds);
  applyModifier(play, "edition", edition?.multiplies);
  game.forEachJoker((hooks, self) => hooks.scored?.(play, self, card), game.actorsByHook.scored, card.id);
}

function triggerHeld(play: Scoring, card: Card): void {
  applyModifier(play, card.faceDown ? undefined : "enhancement", getEnhancementDefinition(card)?.held);
  play.game.forEachJoker(
    (hooks, self) => hooks.held?.(play, self, card),
    play.game.actorsByHook.held,
    getSubjectId(card),
  );
}

function runTriggers(play: Scoring, card: Card, trigger: typeof triggerHeld, retriggers: readonly Cause[]): void {
  const { game, trace } = play;
  game.cause = createCardCause(card, card.enhancement ?? "card");
  trigger(play, card);
  for (const cause of retriggers) {
    recordRetrigger(game, cause, card);
    const length = trace.length;
    trigger(play, card);
    // Removes the `retrigger` step if the trigger had no effect, as for most held cards.
    if (trace.length === length) trace.pop();
  }
}

function scoreJoker(play: Scoring, joker: Joker): void {
  const { game } = play;
  const own: Cause = { source: { kind: "joker", id: joker.id }, purpose: joker.joker };
  const edition = joker.debuffed ? undefined : getEditionDefinition(joker);
  const by = joker.faceDown ? undefined : "edition";
  game.cause = own;
  applyModifier(play, by, edition?.adds);
  for (const actor of game.actorsByHook.main) {
    if (actor.owner !== joker) continue;
    game.cause = actor;
    actor.hooks.main?.(play, actor.self);
  }
  game.forEachJoker((hooks, self) => hooks.otherJoker?.(play, self, joker), game.actorsByHook.otherJoker, joker.id);
  game.cause = own;
  applyModifier(play, by, edition?.multiplies);
}

/** Sets the base chips and mult for the hand's level, then applies the boss's `changesBase`. */
export function loadBase(play: Scoring): void {
  const { game } = play;
  const { chips, mult } = getHandValue(play.hand, getHandLevel(game.run.hands, play.hand));
  game.cause = HAND_CAUSE;
  play.replace("base", chips, mult);
  game.withBoss((boss) => boss.changesBase?.(play));
}

/** Runs the scoring pipeline. This function alone defines the order of effects. */
function runScoringPipeline(play: Scoring): void {
  const { game } = play;
  const { run } = game;
  game.withBoss((boss) => boss.before?.(play));
  game.forEachJoker((hooks, self) => hooks.before?.(play, self), game.actorsByHook.before);
  loadBase(play);
  for (const card of play.scoring) {
    if (card.debuffed) {
      play.triggeredBoss = true;
      game.withCause(createCardCause(card, "card"), () => game.recordEffect({ kind: "debuffed" }));
    } else runTriggers(play, card, triggerScoredCard, getRetriggers(game, card, play));
  }
  for (const card of play.held) {
    const canAct = !card.debuffed && (card.enhancement || game.actorsByHook.held.length > 0);
    if (canAct) runTriggers(play, card, triggerHeld, getRetriggers(game, card));
  }
  for (const joker of run.jokers) scoreJoker(play, joker);
  for (const voucher of run.vouchers) {
    game.cause = { source: { kind: "voucher", voucher }, purpose: voucher };
    VOUCHERS[voucher].scoring?.(play);
  }
  game.cause = { source: { kind: "deck", deck: run.deck }, purpose: run.deck };
  DECKS[run.deck].scoring?.(play);
  game.forEachJoker((hooks, self) => hooks.destroy?.(play, self), game.actorsByHook.destroy);
  for (const card of play.live) {
    if (!card.enhancement) continue;
    game.cause = createCardCause(card, "breakage");
    getEnhancementDefinition(card)?.afterScoring?.(game, card);
  }
}

/** Scores `cards`, which are already removed from the hand: decrements `playsLeft` and adds to the round's score. */
export function runScoring(game: RunEditor, cards: readonly Card[]): Scoring {
  const { playerState, blindState, hands } = game.run;
  playerState.playsLeft--;
  const play = new PlayedHand(game, cards);
  const { hand } = play;
  game.play = play;
  game.withBoss((boss) => boss.onPlay?.(play));
  hands[hand] = { level: getHandLevel(hands, hand), plays: getPlayCount(hands, hand) + 1 };

  play.vetoed = game.withBoss((boss) => boss.vetoes?.(play)) || undefined;
  if (play.vetoed) {
    game.withBoss(() => game.recordEffect({ kind: "veto" }));
    game.forEachJoker((hooks, self) => hooks.vetoed?.(play, self));
  } else runScoringPipeline(play);

  playerState.currentActionScore = play.score;
  blindState.currentBlindScore = clampToFinite(blindState.currentBlindScore + playerState.currentActionScore);
  game.forEachJoker((hooks, self) => hooks.after?.(play, self), game.actorsByHook.after);
  blindState.handsPlayed.push(hand);
  game.play = undefined;
  game.cause = HAND_CAUSE;
  return play;
}

/** Removes `cards` (in hand order) from the hand, scores them and returns the result. */
export function scoreHand(game: RunEditor, cards: readonly Card[]): ScoredHand {
  const { hands, playerState } = game.run;
  for (const card of cards) game.spend(card);
  const asPlayed = cards.map((card) => ({ ...card }));
  const { hand, scoring, trace, chips, mult, vetoed } = runScoring(game, cards);
  const level = getHandLevel(hands, hand);
  const score = playerState.currentActionScore;
  return { hand, level, cards: asPlayed, scoring: scoring.map(({ id }) => id), trace, chips, mult, score, vetoed };
}
