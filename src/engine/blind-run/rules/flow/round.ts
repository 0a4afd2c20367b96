import { toPlayingCard } from "../cards.ts";
import { PRESETS } from "../catalogue/presets.ts";
import { copyCard, copyJoker } from "../copies.ts";
import type { RunEditor } from "../effects/run-editor.ts";
import { scoreHand } from "../effects/score.ts";
import type { Card, Joker, PieceId } from "../pieces.ts";
import { getSelectedCards } from "../previews.ts";
import type { Run } from "../run.ts";
import { MAX_TRACE_STEPS, summarizeLastHand, summarizeTrace } from "../trace.ts";
import { drawCards, markDebuffs, shuffleDrawPile, sortHand } from "./hand.ts";
import { spendTags } from "./tag-queue.ts";
import { getTarget } from "./targets.ts";

export function beginRound(game: RunEditor): void {
  const { run } = game;
  const { blindState, playerState } = run;
  const { round, blindType, boss } = blindState;
  game.events.push({ type: "blindSelected", round, blindType, boss });
  run.phase = "playing";
  spendTags(
    game,
    (tag) => tag.roundStart,
    (tag) => tag.roundStart?.(game),
  );
  game.refresh();
  blindState.targetScore = getTarget(run, game.rules, blindType);
  playerState.playsLeft = game.rules.plays;
  playerState.discardsLeft = game.rules.discards;
  playerState.currentActionScore = 0;
  game.withBoss((definition) => definition.start?.(game));
  game.forEachJoker((hooks, self) => hooks.select?.(game, self));
  shuffleDrawPile(game, game.randomSource.forRound("shuffle"));
  drawCards(game, "deal");
  game.forEachJoker((hooks, self) => hooks.deal?.(game, self));
  sortHand(game);
}

/** Tests the target before `playsLeft`, so that the last hand can win. Duels are resolved by `VersusController`. */
export function getBlindResult({ blindState, playerState }: Run): "beaten" | "failed" | undefined {
  if (blindState.duel) return undefined;
  if (blindState.currentBlindScore >= blindState.targetScore) return "beaten";
  return playerState.playsLeft === 0 ? "failed" : undefined;
}

const canContinueRound = (run: Run): boolean => run.playerState.playsLeft > 0 && !getBlindResult(run);

const isFaceUp = (piece: Card | Joker): boolean => !piece.faceDown;

export function playCards(game: RunEditor, ids: readonly PieceId[]): void {
  const { run } = game;
  const { tally, blindState } = run;
  const cards = getSelectedCards(game, ids);
  const jokers = run.jokers.filter(isFaceUp).map(copyJoker);
  const scored = scoreHand(game, cards);
  const held = run.playerState.hand.filter(isFaceUp).map(copyCard);
  run.lastHand = { ...scored, round: blindState.round, held, jokers };
  summarizeLastHand(run);
  const trace = summarizeTrace(run, scored.trace, MAX_TRACE_STEPS);
  game.events.push({ type: "played", total: blindState.currentBlindScore, ...scored, trace });
  if (PRESETS[run.preset].extras && blindState.blindType !== "boss") for (const card of cards) card.played = true;
  tally.handsPlayed++;
  tally.cardsPlayed += cards.length;
  if (scored.score > (tally.best?.score ?? 0)) {
    tally.best = { hand: scored.hand, score: scored.score, cards: scored.cards.map(toPlayingCard) };
  }
  if (!canContinueRound(run)) return;
  game.withBoss((boss) => boss.afterPlay?.(game));
  drawCards(game, "play", game.rules.refill);
}

/** The first half of a discard: moves the cards, without running hooks or drawing. */
export function moveToDiscardPile(game: RunEditor, ids: readonly PieceId[]): Card[] {
  const { playerState, tally } = game.run;
  const cards = getSelectedCards(game, ids);
  playerState.discardsLeft--;
  playerState.currentActionScore = 0;
  tally.cardsDiscarded += cards.length;
  for (const card of cards) game.spend(card);
  game.events.push({ type: "discarded", cards: cards.map((card) => ({ ...card })) });
  return cards;
}

export function discardCards(game: RunEditor, ids: readonly PieceId[]): void {
  game.runDiscardHooks(moveToDiscardPile(game, ids), "player");
  game.run.blindState.discardsUsed++;
  drawCards(game, "discard", game.rules.refill);
}

/** Runs after every action of a round. If no card is left to play, `playsLeft` becomes 0. */
export function settleRound(game: RunEditor): void {
  const { run } = game;
  const { playerState } = run;
  playerState.spent = playerState.spent.map(toPlayingCard);
  if (canContinueRound(run)) {
    if (playerState.hand.length === 0) drawCards(game, "discard");
    if (playerState.hand.length === 0) playerState.playsLeft = 0;
    else game.withBoss((boss) => boss.settled?.(game));
  }
  markDebuffs(game);
}
