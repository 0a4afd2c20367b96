import { sumBy } from "../../../lists.ts";
import { FINAL_ANTE, INTEREST_STEP } from "../base-rules.ts";
import { DECKS } from "../catalogue/decks.ts";
import { getEnhancementDefinition, getSealDefinition } from "../catalogue/modifiers.ts";
import { PRESETS } from "../catalogue/presets.ts";
import { STICKERS } from "../catalogue/stickers.ts";
import { createCardCause } from "../effects/event-recorder.ts";
import type { RunEditor } from "../effects/run-editor.ts";
import { getRetriggers, recordRetrigger } from "../effects/score.ts";
import type { BlindResult, CashOutLine } from "../pieces.ts";
import { hasFix } from "../revisions.ts";
import { summarizeEffectEvents } from "../trace.ts";
import { advanceBlind, recordBlind } from "./antes.ts";
import { collectCards } from "./hand.ts";
import { openShop } from "./shop.ts";
import { spendTags } from "./tag-queue.ts";
import { getReward } from "./targets.ts";

/** Returns whether a joker's `rescue` hook saved the run. Only the first such joker is used. */
export function tryRescue(game: RunEditor): boolean {
  let saved = false;
  game.forEachJoker((hooks, self) => {
    saved ||= hooks.rescue?.(game, self) ?? false;
  });
  return saved;
}

export function emitBlindOver(game: RunEditor, result: BlindResult): void {
  const { round, ante, blindType, currentBlindScore, targetScore } = game.run.blindState;
  if (result === "beaten") game.run.tally.blindsBeaten++;
  recordBlind(game.run, result);
  game.events.push({ type: "blindOver", round, ante, blindType, result, score: currentBlindScore, targetScore });
}

function rewardBossBeaten(game: RunEditor): void {
  const { deck } = game.run;
  game.forEachJoker((hooks, self) => hooks.bossBeaten?.(game, self));
  game.withCause({ source: { kind: "deck", deck }, purpose: deck }, () => DECKS[deck].bossBeaten?.(game));
}

/** Applies the rental and perishable stickers, and returns the total rent. */
function applyStickers(game: RunEditor): number {
  const { money } = game.run;
  for (const joker of game.run.jokers) {
    const cause = { source: { kind: "joker", id: joker.id }, purpose: "sticker" } as const;
    if (joker.rental) game.withCause(cause, () => game.addMoney(-STICKERS.rental.numbers.rent));
    if (!joker.perishable) continue;
    joker.perishable--;
    if (joker.perishable > 0) continue;
    joker.debuffed = true;
    game.withCause(cause, () => game.recordEffect({ kind: "debuffed" }));
  }
  game.refresh();
  return money - game.run.money;
}

function rewardHeldCards(game: RunEditor): void {
  const startIndex = game.events.length;
  for (const card of game.run.playerState.hand) {
    const effects = [getEnhancementDefinition(card)?.heldAtEnd, getSealDefinition(card)?.heldAtEnd].filter(
      (effect) => effect !== undefined,
    );
    if (card.debuffed || effects.length === 0) continue;
    for (const retrigger of [undefined, ...getRetriggers(game, card)]) {
      if (retrigger) recordRetrigger(game, retrigger, card);
      for (const effect of effects) game.withCause(createCardCause(card, "held"), () => effect(game));
    }
  }
  const effectEvents = game.events.splice(startIndex).filter((event) => event.type === "effect");
  game.events.push(...summarizeEffectEvents(game.run, effectEvents));
}

function buildCashOutLines(game: RunEditor, result: BlindResult, comebacks: number): CashOutLine[] {
  const { run, rules } = game;
  const { playsLeft, discardsLeft } = run.playerState;
  const { blindType } = run.blindState;
  const paysForBoss = blindType === "boss" && (result === "beaten" || !hasFix(run, "tagNeedsBossBeaten"));
  const lines: CashOutLine[] = [
    { kind: "blind", amount: result === "saved" ? 0 : getReward(run, rules, blindType) },
    { kind: "hands", count: playsLeft, amount: playsLeft * rules.moneyPerPlay },
    { kind: "discards", count: discardsLeft, amount: discardsLeft * rules.moneyPerDiscard },
  ];
  game.forEachJoker((hooks, self) => {
    if (hooks.payout) lines.push({ kind: "joker", id: self.id, joker: self.joker, amount: hooks.payout(game, self) });
  });
  spendTags(
    game,
    ({ bossPayout }) => paysForBoss && bossPayout,
    ({ bossPayout = 0 }, { tag }) => lines.push({ kind: "tag", tag, amount: bossPayout }),
  );
  const steps = Math.min(Math.floor(Math.max(run.money, 0) / INTEREST_STEP), rules.interestCap);
  lines.push({ kind: "comeback", amount: comebacks * rules.comeback });
  lines.push({ kind: "interest", amount: rules.paysInterest ? steps * rules.interestPerStep : 0 });
  return lines.filter(({ kind, amount }) => amount > 0 || kind === "blind");
}

/** Ends a round that the run survives. `comebacks` is the number of lost lives to pay comeback money for. */
export function endRound(game: RunEditor, result: BlindResult, comebacks = 0): void {
  const { run } = game;
  const { blindState } = run;
  const isBoss = blindState.blindType === "boss";
  const { extras } = PRESETS[run.preset];
  run.tally.unusedDiscards += run.playerState.discardsLeft;
  game.forEachJoker((hooks, self) => hooks.end?.(game, self));
  if (isBoss && result === "beaten") rewardBossBeaten(game);
  const rent = applyStickers(game);
  rewardHeldCards(game);
  game.clearBossMarks();
  collectCards(game);
  run.phase = "cash-out";
  blindState.extraHandSize = undefined;
  game.refresh();
  if (extras) {
    const lines = buildCashOutLines(game, result, comebacks);
    run.cashOut = { result, lines, total: sumBy(lines, ({ amount }) => amount), rent: rent || undefined };
  }
  const counts = result === "beaten" || !hasFix(run, "winNeedsBossBeaten");
  if (isBoss && counts && blindState.ante >= FINAL_ANTE && !run.won && !run.format) {
    run.won = true;
    run.phase = "won";
    game.events.push({ type: "runWon" });
  } else if (!extras) advanceBlind(game);
}

export function applyCashOut(game: RunEditor): void {
  const { run } = game;
  const total = run.cashOut?.total ?? 0;
  run.money += total;
  run.tally.moneyEarned += total;
  run.cashOut = undefined;
  game.events.push({ type: "cashedOut", total });
  advanceBlind(game);
  openShop(game);
}
