import type {
  BlindRunView,
  BlindType,
  BossId,
  DuelResult,
  Effect,
  HandCard,
  HandType,
  Joker,
  PieceId,
  PlayingCard,
  RunView,
  ShopItem,
  Source,
} from "../../../../src/engine/blind-run/rules/index.ts";
import { getCardName } from "../../../kit/cards/names.ts";
import { formatMoney, getItemTexts, type Item } from "../items/index.ts";
import { t } from "../locales/index.ts";
import { formatScore, formatSigned } from "./numbers.ts";
import { sortOwnFirst } from "./table-context.ts";

export function getItemTitle(item: Item): string {
  return getItemTexts().name(item);
}

export function getHandName(id: HandType): string {
  return getItemTitle({ kind: "hand", id });
}

export function joinLabels(parts: readonly (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(t("comma"));
}

/** Returns "label: value" with the current language's punctuation. */
export function formatLabelled(label: string, value: string): string {
  return t("labelled", { label, value });
}

export function formatDuelTotals(view: BlindRunView, { totals }: DuelResult): string {
  return sortOwnFirst(view, totals).map(formatScore).join(" : ");
}

export interface Blind {
  readonly blindType: BlindType;
  readonly boss?: BossId;
  readonly duel?: true;
}

/** Returns undefined for a duel and for the starter preset's boss blind, which have no item. */
export function getBlindItem({ blindType, boss, duel }: Blind): Item | undefined {
  if (boss) return { kind: "boss", id: boss };
  return duel || blindType === "boss" ? undefined : { kind: "blind", id: blindType };
}

export function getBlindName(blind: Blind): string {
  const item = getBlindItem(blind);
  if (item) return getItemTitle(item);
  return blind.duel ? t("versus.duel") : t("bossBlind");
}

/** Returns the enhancement, edition, seal and stickers of a card or joker, as items. */
export function getModifiers(piece: Pick<PlayingCard, "enhancement" | "edition" | "seal"> & Partial<Joker>): Item[] {
  const { enhancement, edition, seal, eternal, perishable, rental } = piece;
  const all: (Item | false | undefined)[] = [
    enhancement && { kind: "enhancement", id: enhancement },
    edition && { kind: "edition", id: edition },
    seal && { kind: "seal", id: seal },
    eternal && { kind: "sticker", id: "eternal" },
    perishable !== undefined && { kind: "sticker", id: "perishable" },
    rental && { kind: "sticker", id: "rental" },
  ];
  return all.filter((item) => !!item);
}

export function getCardLabel(card: HandCard | PlayingCard): string {
  if (card.card === null) return getCardName(null);
  return joinLabels([
    card.enhancement !== "stone" && getCardName(card.card),
    ...getModifiers(card).map(getItemTitle),
    !!card.chips && t("piece.extraChips", { chips: formatScore(card.chips) }),
    "debuffed" in card && card.debuffed && t("piece.debuffed"),
  ]);
}

export function getWareItem(ware: Exclude<ShopItem, { kind: "card" }>): Item {
  switch (ware.kind) {
    case "joker":
      return { kind: "joker", id: ware.joker };
    case "consumable":
      return { kind: "consumable", id: ware.consumable };
    case "voucher":
      return { kind: "voucher", id: ware.voucher };
    case "pack":
      return { kind: "pack", id: ware.pack, size: ware.size };
  }
}

export function getWareName(ware: ShopItem): string {
  return ware.kind === "card" ? getCardLabel(ware) : getItemTitle(getWareItem(ware));
}

/** Returns the run's jokers and consumables, and the items of its shop and pack. Omits face-down jokers. */
export function listWares({ jokers, consumables, shop, pack }: RunView): ShopItem[] {
  return [
    ...jokers.flatMap((joker): ShopItem[] => (joker.joker ? [{ ...joker, kind: "joker" }] : [])),
    ...consumables.map((consumable): ShopItem => ({ ...consumable, kind: "consumable" })),
    ...(shop?.wares ?? []),
    ...(pack?.items ?? []),
  ];
}

/** Returns the name of the piece `id`, searching `cards` and then `run`. */
export function getPieceName(id: PieceId, cards: readonly HandCard[], run: RunView): string | undefined {
  const card = cards.find((other) => other.id === id);
  if (card) return getCardLabel(card);
  const ware = listWares(run).find((other) => other.id === id);
  if (ware) return getWareName(ware);
  return run.jokers.some((joker) => joker.id === id) ? t("piece.hiddenJoker") : undefined;
}

type PieceSource = Extract<Source, { kind: "card" | "joker" }>;

export function isPiece(source: Source): source is PieceSource {
  return source.kind === "card" || source.kind === "joker";
}

export function getSourceItem(source: Exclude<Source, PieceSource | { kind: "hand" }>): Item {
  switch (source.kind) {
    case "consumable":
      return { kind: "consumable", id: source.consumable };
    case "boss":
      return { kind: "boss", id: source.boss };
    case "tag":
      return { kind: "tag", id: source.tag };
    case "voucher":
      return { kind: "voucher", id: source.voucher };
    case "deck":
      return { kind: "deck", id: source.deck };
  }
}

export function getSourceName(source: Source, cards: readonly HandCard[], run: RunView): string | undefined {
  if (source.kind === "hand") return undefined;
  return isPiece(source) ? getPieceName(source.id, cards, run) : getItemTitle(getSourceItem(source));
}

/** Returns a short label for `effect`. */
export function formatEffect(effect: Effect): string {
  switch (effect.kind) {
    case "chips":
      return formatSigned(effect.amount);
    case "xmult":
      return t("effects.mult", { amount: `×${formatScore(effect.amount)}` });
    case "money":
      return formatSigned(effect.amount, formatMoney);
    case "sellValue":
      return t("effects.sellValue", { amount: formatSigned(effect.amount, formatMoney) });
    case "mult":
    case "plays":
    case "handSize":
      return t(`effects.${effect.kind}`, { amount: formatSigned(effect.amount) });
    case "summary":
      return joinLabels([
        t("effects.summary", { count: effect.steps }),
        effect.money !== 0 && formatSigned(effect.money, formatMoney),
      ]);
    case "stored":
      return t("effects.stored", { value: formatScore(effect.value) });
    case "level":
      return formatLabelled(getHandName(effect.hand), t("level", { level: effect.level }));
    case "made":
      return t("effects.gained", { name: getWareName(effect.item) });
    case "tag":
      return t("effects.gained", { name: getItemTitle({ kind: "tag", id: effect.tag.tag }) });
    case "cardChanged":
    case "cardDiscarded":
      return t(`effects.${effect.kind}`, { name: getCardLabel(effect.card) });
    case "cardDestroyed":
      return t("effects.gone", { name: getCardLabel(effect.card) });
    case "jokerEdition":
      return getItemTitle({ kind: "edition", id: effect.edition });
    case "jokerGone":
      return t("effects.gone", { name: getItemTitle({ kind: "joker", id: effect.joker }) });
    default:
      return t(`effects.${effect.kind}`);
  }
}
