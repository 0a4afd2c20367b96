import { CONSUMABLES } from "../catalogue/consumables.ts";
import type { RunEditor } from "../effects/run-editor.ts";
import type { Consumable, Item, Joker, PieceId } from "../pieces.ts";
import { getSelectedCards } from "../previews.ts";
import { hasFix } from "../revisions.ts";
import { drawCards } from "./hand.ts";

/** Returns the piece `id`, whose presence `whyNot` has already checked. */
export function getPieceById<Piece extends { id: PieceId }>(pieces: readonly Piece[] | undefined, id: PieceId): Piece {
  const piece = pieces?.find((each) => each.id === id);
  if (!piece) throw new RangeError(`No piece with id ${id}`);
  return piece;
}

/** Adds `item` from a shop or a pack to its slots, or to the deck. */
export function addToInventory(game: RunEditor, item: Item): void {
  if (item.kind === "card") {
    game.withCause({ source: { kind: "card", id: item.id }, purpose: "card" }, () => game.addCard(item, "deck"));
  } else if (item.kind === "joker") {
    const { kind: _, ...joker } = item;
    game.addJoker(joker);
  } else game.addConsumable({ id: item.id, consumable: item.consumable, edition: item.edition });
}

/** Runs `act`. If it increased the hand size in mid-round, draws the difference, up to the hand size. */
function withRefill(game: RunEditor, act: () => void): void {
  const { run } = game;
  const wasOff = run.blindState.bossOff;
  const { handSize } = game.rules;
  act();
  if (run.blindState.bossOff && !wasOff && !hasFix(run, "bossOffDrawsDifference")) drawCards(game, "discard");
  else if (run.phase === "playing" && hasFix(run, "handGrowsAtOnce")) {
    drawCards(game, "discard", game.rules.handSize - Math.max(handSize, run.playerState.hand.length));
  }
}

/** Applies a consumable that has already been removed from its slot, the shop or the pack. */
export function applyConsumable(game: RunEditor, { id, consumable }: Consumable, ids?: readonly PieceId[]): void {
  const { tally } = game.run;
  const { kind, targets, unrepeatable, pays, use } = CONSUMABLES[consumable];
  const cards = targets ? getSelectedCards(game, ids) : [];
  const uses = (tally.used[consumable] ?? 0) + 1;
  tally.used[consumable] = uses;
  for (const card of cards) card.faceDown = undefined;
  game.events.push({ type: "used", id, consumable, cards: cards.map((card) => card.id) });
  withRefill(game, () =>
    game.withCause({ source: { kind: "consumable", id, consumable }, purpose: consumable }, () => {
      game.addMoney(pays?.(game) ?? 0);
      use?.(game, cards, uses);
    }),
  );
  if (kind !== "spectral" && !unrepeatable) tally.lastUsed = consumable;
  game.forEachJoker((hooks, self) => hooks.used?.(game, self, kind));
}

export function useOwnedConsumable(game: RunEditor, id: PieceId, cards?: readonly PieceId[]): void {
  const owned = getPieceById(game.run.consumables, id);
  game.removeConsumable(owned);
  applyConsumable(game, owned, cards);
}

function sellJoker(game: RunEditor, joker: Joker): void {
  const actors = game.actors.filter(({ owner }) => owner === joker);
  game.removeJoker(joker);
  for (const actor of actors) game.withCause(actor, () => actor.hooks.sold?.(game, actor.self));
  game.withBoss((boss) => boss.jokerSold?.(game));
}

/** Handles the attempted sale of a face-down eternal `joker`: it is kept and turned face up. */
function revealUnsoldJoker(game: RunEditor, joker: Joker): void {
  joker.faceDown = undefined;
  game.withCause({ source: { kind: "joker", id: joker.id }, purpose: "sticker" }, () =>
    game.recordEffect({ kind: "miss" }),
  );
}

export function sellItem(game: RunEditor, id: PieceId): void {
  const { run } = game;
  const owned = getPieceById([...run.jokers, ...run.consumables], id);
  if ("joker" in owned && owned.eternal) {
    revealUnsoldJoker(game, owned);
    return;
  }
  const price = game.getSellPrice(owned);
  const item: Item =
    "joker" in owned ? { kind: "joker", ...owned, faceDown: undefined } : { kind: "consumable", ...owned };
  run.money += price;
  run.tally.moneyEarned += price;
  game.events.push({ type: "sold", item, price });
  game.forEachJoker((hooks, self) => self !== owned && hooks.otherSold?.(game, self));
  if ("joker" in owned) withRefill(game, () => sellJoker(game, owned));
  else game.removeConsumable(owned);
}
