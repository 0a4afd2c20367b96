import { getSortKey, sortInDeckOrder, toPlayingCard } from "../cards.ts";
import type { DrawCause } from "../catalogue/bosses.ts";
import type { RunEditor } from "../effects/run-editor.ts";
import type { Card, PieceId } from "../pieces.ts";
import type { Random } from "../run.ts";

/** Face-down cards sort last, in draw order, so that their positions leak nothing. */
export function sortHand({ run }: RunEditor): void {
  const getCardSortKey = (card: Card): number => (card.faceDown ? Number.MAX_SAFE_INTEGER : getSortKey(card, run.sort));
  run.playerState.hand.sort((a, b) => getCardSortKey(a) - getCardSortKey(b) || a.id - b.id);
}

export function reorderPieces(pieces: { id: PieceId }[], ids: readonly PieceId[]): void {
  pieces.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
}

/** Puts the whole deck back in the draw pile. */
export function collectCards(game: RunEditor): void {
  Object.assign(game.run.playerState, { drawPile: game.getDeck().map(toPlayingCard), hand: [], spent: [] });
}

/** Shuffles from the canonical order, so that the deal depends only on the deck's contents and `random`. */
export function shuffleDrawPile(game: RunEditor, random: Random): void {
  const { playerState } = game.run;
  playerState.drawPile = random.shuffled(sortInDeckOrder(playerState.drawPile));
}

/** Draws `count` cards, by default up to the hand size. */
export function drawCards(game: RunEditor, cause: DrawCause, count?: number): void {
  const { hand, drawPile } = game.run.playerState;
  const drawn = drawPile.splice(0, Math.max(0, count ?? game.rules.handSize - hand.length)).map((card): Card => {
    const faceDown = game.withBoss((boss) => boss.hides?.(game, card, cause)) || undefined;
    return { id: game.allocateId(), ...card, faceDown };
  });
  if (drawn.length === 0) return;
  hand.push(...drawn);
  sortHand(game);
  game.events.push({ type: "drew", cards: drawn.map(({ id }) => id) });
}

export function markDebuffs(game: RunEditor): void {
  for (const card of game.run.playerState.hand) card.debuffed = game.bossDebuffs(card);
}
