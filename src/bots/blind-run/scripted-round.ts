import { PlayedHand } from "../../engine/blind-run/rules/effects/played-hand.ts";
import type { RunEditor } from "../../engine/blind-run/rules/effects/run-editor.ts";
import { scoreHand } from "../../engine/blind-run/rules/effects/score.ts";
import type { Card, PlayingCard } from "../../engine/blind-run/rules/index.ts";
import type { Random, RandomSource, Run } from "../../engine/blind-run/rules/run.ts";
import { createFace, RANKS, SUITS, type Suit } from "../../engine/cards/faces.ts";
import { at, countWhere } from "../../engine/lists.ts";
import { FastRunEditor } from "./fast-run-editor.ts";

/**
 * Typical rounds for three styles. Each hand lists its weight, the played cards and the held cards. A card is a rank
 * and a suit, from `a` (the deck's longest) to `d`.
 */
// biome-ignore format: a table
const STYLES: readonly (readonly [weight: number, played: string, held: string])[][] = [
  [
    [0.9, "Aa Qa 8a 5a 3a", "Kb Jc 7d"],
    [0.55, "Kb Jb Tb 6b 2b", "Qc 9a 8c"],
    [0.5, "Ac Qc 9c 7c 4c", "Td 6a 5b"],
    [0.6, "Kd Kc 9b 9d 3c", "Qd 7a 4b"],
    [0.45, "Ka Ta 9a 6a 4a", "Ad Jd 8d"],
  ],
  [
    [0.75, "Qa Qb Qd 8a 8c", "Kb 9c 5d"],
    [0.85, "Aa Ac 7b 7d", "Jc 6a 4b"],
    [0.3, "Ta Tb Tc 5a 5b", "Qc 9a 3c"],
    [0.8, "Kd Kc 4a 4d 2c", "Jd 8d 6b"],
    [0.3, "9b 9d 9c", "Ad Ka 7a"],
  ],
  [
    [0.8, "Aa Ab", "Kb Qc 9c 8a 6d 5d"],
    [0.7, "Qa Qd 7b 4c 2d", "Jc Td 9a"],
    [0.6, "Ta Tc", "Ad Jb 8d 7c 6a 3b"],
    [0.6, "Kd Kc 5a 5b 3c", "Qb 9d 7a"],
    [0.5, "8b 8c", "Ka Jd 9b 6c 4a 4d"],
  ],
];
const DISCARD_SETS = ["Jb 7c 6d 3a 2b", "Kd 9c 5b 4d", "8d 6c 4b 3d 2c", "Td 7b 5c 2a"];
const CARDS_PER_DRAW = 5;
/** The number of discards before each hand, while any remain. */
const DISCARDS = [2, 1, 1, 0, 0];

export interface Script {
  readonly hands: readonly { weight: number; played: readonly Card[]; held: readonly Card[] }[];
  readonly discardSets: readonly (readonly Card[])[];
  readonly deck: readonly PlayingCard[];
}

/** Instantiates the styles with cards from `deck`. A nearly absent suit is replaced by the longest. */
export function createScripts(deck: readonly PlayingCard[], suitsByLength: readonly Suit[]): Script[] {
  const byFace = new Map(deck.map((card) => [card.card, card]));
  const suits = suitsByLength.map((suit) =>
    countWhere(deck, ({ card }) => card.endsWith(suit)) >= deck.length / 6 ? suit : at(suitsByLength, 0),
  );
  const ranks = RANKS.filter((rank) => SUITS.some((suit) => byFace.has(createFace(rank, suit))));
  let id = 0;
  const parseCards = (text: string): Card[] =>
    text.split(" ").map((name) => {
      // A rank missing from the deck always maps to the same substitute, so that pairs stay pairs.
      const rank = ranks.find((each) => name.startsWith(each)) ?? ranks[name.charCodeAt(0) % ranks.length] ?? "A";
      const card = createFace(rank, at(suits, "abcd".indexOf(name.charAt(1))));
      return { id: ++id, card, ...byFace.get(card) };
    });
  const thrown = DISCARD_SETS.map(parseCards);
  return STYLES.map((style) => ({
    hands: style.map(([weight, played, held]) => ({ weight, played: parseCards(played), held: parseCards(held) })),
    discardSets: thrown,
    deck,
  }));
}

const GOLDEN_RATIO = 0.618_033_988_75;

/** Returns a low-discrepancy sequence per purpose, so that rolls succeed at about their nominal rate. */
function createEvenRandomSource(): RandomSource {
  const drawn = new Map<string, number>();
  const createStream = (purpose: string): Random => ({
    fraction() {
      const count = (drawn.get(purpose) ?? 0) + 1;
      drawn.set(purpose, count);
      return (count * GOLDEN_RATIO) % 1;
    },
    int: (bound) => Math.floor(bound / 2),
    pick: (items) => at(items, 0),
    shuffled: (items) => [...items],
  });
  return { stream: createStream, forRound: createStream };
}

const copyPieces = <Piece>(pieces: readonly Piece[]): Piece[] => pieces.map((piece) => ({ ...piece }));

function createScratchEditor(run: Run): FastRunEditor {
  const scratch: Run = {
    ...run,
    phase: "playing",
    playerState: { ...run.playerState, hand: [], spent: [] },
    blindState: { ...run.blindState, blindType: "big", boss: undefined, handsPlayed: [], discardsUsed: 0 },
    jokers: copyPieces(run.jokers),
    consumables: [],
    hands: { ...run.hands },
    tags: [],
    extinct: [],
    tally: { ...run.tally },
  };
  return new FastRunEditor(scratch, createEvenRandomSource());
}

function simulateDiscard(game: RunEditor, sets: Script["discardSets"]): void {
  const { playerState, blindState } = game.run;
  const cards = at(sets, blindState.discardsUsed % sets.length);
  playerState.discardsLeft--;
  const isFirst = blindState.discardsUsed++ === 0;
  if (!game.actors.some(({ hooks }) => hooks.discard)) return;
  const thrown = { play: new PlayedHand(game, cards), live: cards, isFirst, by: "player" } as const;
  game.forEachJoker((hooks, self) => hooks.discard?.(game, self, thrown));
}

export interface SimulatedRound {
  readonly score: number;
  readonly plays: number;
  /** Dollars earned, and the number of items created. */
  readonly income: number;
  readonly made: number;
  /** The editor at the end of the round. */
  readonly game: RunEditor;
}

/** Simulates a scripted round with the real scoring and the jokers and levels of `run`, without mutating it. */
export function simulateRound(run: Run, { hands, discardSets: thrown, deck }: Script): SimulatedRound {
  const game = createScratchEditor(run);
  const { playerState } = game.run;
  playerState.drawPile = [...deck];
  playerState.playsLeft = game.rules.plays;
  playerState.discardsLeft = game.rules.discards;
  game.forEachJoker((hooks, self) => hooks.select?.(game, self));
  const plays = playerState.playsLeft;
  playerState.playsLeft = hands.length;
  let income = 0;
  let score = 0;
  for (const [index, { weight, played, held }] of hands.entries()) {
    for (let left = Math.min(at(DISCARDS, index), playerState.discardsLeft); left > 0; left--)
      simulateDiscard(game, thrown);
    const cards = copyPieces(played);
    const dealt = cards.length + held.length;
    const drawnCount = dealt + CARDS_PER_DRAW * (index + 1);
    playerState.hand = [...cards, ...copyPieces(held)];
    playerState.spent = deck.slice(dealt, drawnCount);
    playerState.drawPile = deck.slice(drawnCount);
    score += weight * scoreHand(game, cards).score;
    income += weight * (game.run.money - run.money);
    game.run.money = run.money;
  }
  game.forEachJoker((hooks, self) => {
    hooks.end?.(game, self);
    income += hooks.payout?.(game, self) ?? 0;
  });
  return { score, plays, income, made: game.made, game };
}
