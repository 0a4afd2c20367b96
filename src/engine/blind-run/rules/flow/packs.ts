import { CONSUMABLES } from "../catalogue/consumables.ts";
import { getPackParameters, PACK_CARD_ODDS, PACKS } from "../catalogue/packs.ts";
import { getExcludedIds, pickRandomConsumable } from "../effects/pools.ts";
import type { RunEditor } from "../effects/run-editor.ts";
import { getMostPlayedHand } from "../hand-records.ts";
import { CONSUMABLE_IDS, type ConsumableId, type ConsumableKind, type PackKind } from "../ids.ts";
import { rollPercent } from "../odds.ts";
import type { Item, OpenPack, PackType, PieceId } from "../pieces.ts";
import { collectCards, drawCards, shuffleDrawPile } from "./hand.ts";
import { addToInventory, applyConsumable, getPieceById } from "./inventory.ts";
import { createCardItem, createConsumableItem, createJokerItem } from "./stock.ts";

function rollHiddenConsumable(game: RunEditor, pack: PackKind): ConsumableId | undefined {
  const random = game.randomSource.stream(`${pack}-pack:hidden`);
  return CONSUMABLE_IDS.find((id) => {
    const { hiddenIn } = CONSUMABLES[id];
    return hiddenIn?.packs.includes(pack) && rollPercent(random, hiddenIn.percent) && !getExcludedIds(game).has(id);
  });
}

function pickPackConsumable(game: RunEditor, { pack, items }: OpenPack, holds: ConsumableKind): ConsumableId {
  const { rules, randomSource, run } = game;
  const purpose = `${pack}-pack`;
  const leadsWithFavourite = holds === "planet" && rules.favouritePlanetFirst && items.length === 0;
  const special =
    (leadsWithFavourite && game.getPlanet(getMostPlayedHand(run.hands))) || rollHiddenConsumable(game, pack);
  if (special) return special;
  const swapped = holds === "tarot" && rollPercent(randomSource.stream(`${purpose}:swap`), rules.spectralInArcana);
  return pickRandomConsumable(game, purpose, swapped ? "spectral" : holds);
}

function createPackItem(game: RunEditor, open: OpenPack): Item {
  const { holds } = PACKS[open.pack];
  if (holds === "joker") return createJokerItem(game, `${open.pack}-pack`);
  if (holds === "card") return createCardItem(game, `${open.pack}-pack`, PACK_CARD_ODDS);
  return createConsumableItem(game, pickPackConsumable(game, open, holds));
}

export function openPack(game: RunEditor, { pack, size }: PackType): void {
  const { run } = game;
  const { shown, picks } = getPackParameters({ pack, size });
  const open: OpenPack = { pack, size, picksLeft: picks, items: [] };
  run.phase = "pack";
  run.pack = open;
  game.events.push({ type: "packOpened", pack, size });
  // Items are drawn one at a time, because `open.items` are excluded from the pool.
  while (open.items.length < shown) open.items.push(createPackItem(game, open));
  if (PACKS[pack].dealsHand) {
    shuffleDrawPile(game, game.randomSource.stream("pack-hand"));
    drawCards(game, "deal");
  }
  game.forEachJoker((hooks, self) => hooks.packOpened?.(game, self));
}

export function closePack(game: RunEditor, skipped: boolean): void {
  const { run } = game;
  run.pack = undefined;
  run.phase = run.shop ? "shop" : "choose-blind";
  collectCards(game);
  game.events.push({ type: "packClosed", skipped });
  if (skipped) game.forEachJoker((hooks, self) => hooks.packSkipped?.(game, self));
}

export function pickFromPack(game: RunEditor, id: PieceId, cards?: readonly PieceId[]): void {
  const { pack } = game.run;
  if (!pack) return;
  const item = getPieceById(pack.items, id);
  pack.items = pack.items.filter((each) => each !== item);
  pack.picksLeft--;
  game.events.push({ type: "picked", item });
  if (item.kind === "consumable") applyConsumable(game, item, cards);
  else addToInventory(game, item);
  if (pack.picksLeft === 0) closePack(game, false);
}
