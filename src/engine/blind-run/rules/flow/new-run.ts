import { FACES } from "../../../cards/faces.ts";
import { HAND_TYPES } from "../../../poker/hands.ts";
import { STARTING_MONEY } from "../base-rules.ts";
import { toPlayingCard } from "../cards.ts";
import { CHALLENGES, type Challenge } from "../catalogue/challenges.ts";
import { DECKS, type DeckDefinition } from "../catalogue/decks.ts";
import { PRESETS } from "../catalogue/presets.ts";
import { createJoker } from "../effects/pools.ts";
import type { RunEditor } from "../effects/run-editor.ts";
import type { BlindRunOptions } from "../options.ts";
import type { Run } from "../run.ts";
import { beginAnte, createBlindState, updateOffer } from "./antes.ts";
import { hasDuels } from "./targets.ts";

/** Creates a run before any random draw. */
export function createEmptyRun(options: BlindRunOptions, revision: number): Run {
  const format = options.players === 2 ? options.format : undefined;
  return {
    revision,
    preset: options.preset,
    deck: options.deck,
    stake: options.stake,
    challenge: options.challenge,
    seed: options.players === 1 ? options.seed : undefined,
    format,
    duels: hasDuels(format),
    phase: "choose-blind",
    playerState: { hand: [], drawPile: [], spent: [], playsLeft: 0, discardsLeft: 0, currentActionScore: 0 },
    blindState: createBlindState({ round: 1, ante: 1, blindType: "small" }),
    anteState: { tags: {}, skipped: [], bossRerolls: 0 },
    favouriteHand: "high-card",
    money: 0,
    jokers: [],
    consumables: [],
    vouchers: [],
    tags: [],
    hands: {},
    handSizeChange: 0,
    extinct: [],
    bossesSeen: {},
    sort: "rank",
    tally: {
      blindsBeaten: 0,
      skips: 0,
      handsPlayed: 0,
      cardsPlayed: 0,
      cardsDiscarded: 0,
      unusedDiscards: 0,
      purchases: 0,
      rerolls: 0,
      moneyEarned: 0,
      startingDeckSize: 0,
      used: {},
    },
    story: [],
    nextId: 1,
    streams: {},
  };
}

export function beginRun(game: RunEditor): void {
  const { run } = game;
  const deck: DeckDefinition = PRESETS[run.preset].extras ? DECKS[run.deck] : { money: 0 };
  const challenge: Challenge = run.challenge ? CHALLENGES[run.challenge] : {};
  run.playerState.drawPile =
    challenge.cards?.map(toPlayingCard) ??
    (deck.cards?.(game.randomSource.stream("deck")) ?? FACES).map((card) => ({ card }));
  run.tally.startingDeckSize = run.playerState.drawPile.length;
  run.money = challenge.money ?? deck.money ?? STARTING_MONEY;
  run.vouchers = [...(challenge.vouchers ?? deck.vouchers ?? [])];
  run.consumables = (challenge.consumables ?? deck.consumables ?? []).map((consumable) => ({
    id: game.allocateId(),
    consumable,
  }));
  run.jokers = (challenge.jokers ?? []).map((joker) => ({ ...createJoker(game, joker), eternal: true }));
  for (const hand of HAND_TYPES)
    if (challenge.levels?.[hand]) run.hands[hand] = { level: challenge.levels[hand], plays: 0 };
  game.refresh();
  beginAnte(game);
  updateOffer(game);
}
