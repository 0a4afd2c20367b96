import type { Rules } from "../base-rules.ts";
import { GRANTED_EDITIONS } from "../catalogue/modifiers.ts";
import { PACKS } from "../catalogue/packs.ts";
import { TAGS } from "../catalogue/tags.ts";
import { VOUCHERS } from "../catalogue/vouchers.ts";
import { pickRandomConsumable } from "../effects/pools.ts";
import { getPrice } from "../effects/prices.ts";
import type { RunEditor } from "../effects/run-editor.ts";
import { PACK_KINDS, PACK_SIZES, TAG_IDS, type VoucherId } from "../ids.ts";
import { pickWeighted } from "../odds.ts";
import type { PackType, PieceId, ShopItem } from "../pieces.ts";
import type { Shop } from "../run.ts";
import { drawVoucher } from "./antes.ts";
import { addToInventory, applyConsumable, getPieceById } from "./inventory.ts";
import { openPack } from "./packs.ts";
import { type CardOdds, createCardItem, createConsumableItem, createJokerItem } from "./stock.ts";
import { spendTag, spendTags } from "./tag-queue.ts";

const PACKS_ON_SALE = 2;
const CARD_KINDS = ["joker", "tarot", "planet", "card", "spectral"] as const;
const PACK_TYPES: readonly PackType[] = PACK_KINDS.flatMap((pack) => PACK_SIZES.map((size) => ({ pack, size })));

/** Returns true for the items that a reroll replaces. */
export const isInCardSlot = ({ kind }: ShopItem): boolean => kind !== "pack" && kind !== "voucher";

function getShop({ run }: RunEditor): Shop {
  if (!run.shop) throw new RangeError("run.shop is undefined: no shop is open");
  return run.shop;
}

function getShopCardOdds({ shopCardOdds: odds }: Rules): CardOdds {
  const { enhancement = 0, seal = 0, edition = 0 } = odds ?? {};
  const shares = Object.entries(GRANTED_EDITIONS).map(([name, percent]) => [name, (percent * edition) / 100]);
  return { enhancement, seal, editions: Object.fromEntries(shares) };
}

function drawCard(game: RunEditor): ShopItem {
  const { randomSource, rules } = game;
  const stocked = spendTag(game, (tag) => tag.stocks);
  if (stocked) return { ...createJokerItem(game, "tag-shop", stocked.stocks), free: true };
  const kind = pickWeighted(randomSource.stream("shop"), CARD_KINDS, (each) => rules.shopWeights[each]);
  if (kind === "joker") return createJokerItem(game, "shop");
  if (kind === "card") return createCardItem(game, "shop", getShopCardOdds(rules));
  return createConsumableItem(game, pickRandomConsumable(game, "shop", kind));
}

function fillCardSlots(game: RunEditor, count: number): void {
  const { wares } = getShop(game);
  for (let stocked = 0; stocked < count; stocked++) {
    const ware = drawCard(game);
    if (ware.kind === "joker" && !ware.edition) {
      ware.edition = spendTag(game, (tag) => tag.edition)?.edition;
      if (ware.edition) ware.free = true;
    }
    wares.splice(wares.findLastIndex(isInCardSlot) + 1, 0, ware);
  }
}

function drawPack(game: RunEditor, promised: boolean): PackType {
  const first = promised && PACK_TYPES.find(({ pack, size }) => PACKS[pack].inFirstShop && size === "normal");
  return (
    first ||
    pickWeighted(game.randomSource.stream("shop:pack"), PACK_TYPES, ({ pack, size }) => PACKS[pack].weight[size])
  );
}

export function openShop(game: RunEditor): void {
  const { run } = game;
  const shop: Shop = { wares: [], paidRerolls: 0, freeRerollsUsed: 0 };
  const offerVoucher = (voucher: VoucherId): number =>
    shop.wares.push({ kind: "voucher", id: game.allocateId(), voucher });
  run.phase = "shop";
  run.shop = shop;
  fillCardSlots(game, game.rules.shopCards);
  for (let slot = 0; slot < PACKS_ON_SALE; slot++) {
    shop.wares.push({ kind: "pack", id: game.allocateId(), ...drawPack(game, slot === 0 && !run.hasShopped) });
  }
  run.hasShopped = true;
  if (run.anteState.voucher) offerVoucher(run.anteState.voucher);
  spendTags(
    game,
    (tag) => tag.addsVoucher,
    () => offerVoucher(drawVoucher(game, "tag-voucher")),
  );
  for (const id of TAG_IDS) spendTag(game, (tag) => tag === TAGS[id] && tag.shopOpened)?.shopOpened?.(shop);
}

export function getRerollPrice(shop: Shop, rules: Rules): number {
  return shop.freeRerollsUsed < rules.freeRerolls ? 0 : (shop.rerollFrom ?? rules.rerollPrice) + shop.paidRerolls;
}

export function rerollShop(game: RunEditor): void {
  const { run, rules } = game;
  const shop = getShop(game);
  const price = getRerollPrice(shop, rules);
  if (shop.freeRerollsUsed < rules.freeRerolls) shop.freeRerollsUsed++;
  else shop.paidRerolls++;
  run.money -= price;
  run.tally.rerolls++;
  game.events.push({ type: "rerolled", price });
  shop.wares = shop.wares.filter((ware) => !isInCardSlot(ware));
  fillCardSlots(game, rules.shopCards);
  game.forEachJoker((hooks, self) => hooks.reroll?.(game, self));
}

function redeemVoucher(game: RunEditor, voucher: VoucherId): void {
  const { run } = game;
  const slots = game.rules.shopCards;
  if (!run.vouchers.includes(voucher)) run.vouchers.push(voucher);
  if (run.anteState.voucher === voucher) run.anteState.voucher = undefined;
  VOUCHERS[voucher].bought?.(game);
  game.refresh();
  fillCardSlots(game, game.rules.shopCards - slots);
}

export function buyItem(game: RunEditor, id: PieceId, useAtOnce: boolean): void {
  const { run } = game;
  const shop = getShop(game);
  const offered = getPieceById(shop.wares, id);
  const price = getPrice(offered, game.rules);
  const { free: _, ...ware } = offered;
  shop.wares = shop.wares.filter((each) => each !== offered);
  run.money -= price;
  run.tally.purchases++;
  game.events.push({ type: "bought", ware, price });
  if (ware.kind === "pack") openPack(game, ware);
  else if (ware.kind === "voucher") redeemVoucher(game, ware.voucher);
  else if (ware.kind === "consumable" && useAtOnce) applyConsumable(game, ware);
  else addToInventory(game, ware);
}

export function leaveShop(game: RunEditor): void {
  game.forEachJoker((hooks, self) => hooks.leaveShop?.(game, self));
  game.run.shop = undefined;
  game.run.phase = "choose-blind";
}
