import {
  type BlindRunView,
  type BossId,
  CONSUMABLES,
  type ConsumableDefinition,
  type ConsumableId,
  currentValue,
  getCopiedJoker,
  getCurrentPayout,
  getHandLevel,
  getJokerDefinition,
  getOddsMultiplier,
  type HandType,
  type Joker,
  type JokerId,
  SPECTRALS,
  TAGS,
  type TagId,
} from "../../../../src/engine/blind-run/rules/index.ts";
import { createFace } from "../../../../src/engine/cards/faces.ts";
import { getCardName, getRankName, getSuitName } from "../../../kit/cards/names.ts";
import type { Item } from "./item.ts";
import { t } from "./locales/index.ts";
import { markText, parseMarkup, type TextSegment } from "./markup.ts";
import { formatItemText, formatItemValue, getItemName, type RegularItem } from "./messages.ts";

/** With no field set, an item is described in its initial state. */
export interface ItemContext {
  readonly view?: BlindRunView | undefined;
  /** The joker instance, owned or on sale. For a sticker, the joker that has it. */
  readonly joker?: Joker | undefined;
  /** The hand that a tag shows. */
  readonly hand?: HandType | undefined;
}

/** A line that follows the description, or a falsy value if it does not apply. */
type Note = string | false | undefined;

const markItemName = (item: Item): string => markText("key", getItemName(item));
const markHandName = (id: HandType): string => markItemName({ kind: "hand", id });

function formatBaseText(item: Item, view: BlindRunView | undefined): string {
  return formatItemText(item, view ? getOddsMultiplier(view) : 1);
}

function formatValueNote(item: RegularItem, value: number | undefined): Note {
  const text = value !== undefined && formatItemValue(item, value);
  return text && t("notes.now", { value: text });
}

/** Describes an `item` that another item's text refers to, such as the enhancement that a trick applies. */
function formatReferenceNote(item: Item, view: BlindRunView | undefined): Note {
  return t("notes.explains", { name: markItemName(item), text: formatBaseText(item, view) });
}

function formatMark({ rank, suit, hand }: Joker): Note {
  if (suit) return markText(suit, rank ? getCardName(createFace(rank, suit)) : getSuitName(suit));
  return rank ? markText("key", getRankName(rank)) : hand && markHandName(hand);
}

function getJokerNotes(id: JokerId, { view, joker }: ItemContext): Note[] {
  const { numbers, copies } = getJokerDefinition({ joker: id });
  if (!joker) return [formatValueNote({ kind: "joker", id }, numbers.start)];
  const mark = formatMark(joker);
  const isCopying = copies && view?.run?.jokers.some((owned) => owned.id === joker.id);
  const copied = view && getCopiedJoker(view, joker.id);
  return [
    mark && t("notes.marked", { mark }),
    formatValueNote({ kind: "joker", id }, view ? currentValue(view, joker) : joker.value),
    joker.count !== undefined &&
      numbers.cards !== undefined &&
      t("notes.progress", { count: joker.count, goal: numbers.cards }),
    isCopying &&
      (copied
        ? t("notes.copying", { name: markItemName({ kind: "joker", id: copied.joker }) })
        : t("notes.copyingNothing")),
  ];
}

function getConsumableNotes(id: ConsumableId, { view }: ItemContext): Note[] {
  const definition = CONSUMABLES[id];
  const { hand, unrepeatable }: ConsumableDefinition = definition;
  const run = view?.run;
  const { lastUsed, used } = run?.tally ?? {};
  const handSizeCost = used && SPECTRALS.ectoplasm.numbers.handSize * ((used.ectoplasm ?? 0) + 1);
  return [
    "enhancement" in definition && formatReferenceNote({ kind: "enhancement", id: definition.enhancement }, view),
    "seal" in definition && formatReferenceNote({ kind: "seal", id: definition.seal }, view),
    hand && run ? t("notes.level", { level: getHandLevel(run.hands, hand) }) : undefined,
    unrepeatable && lastUsed && t("notes.now", { value: markItemName({ kind: "consumable", id: lastUsed }) }),
    formatValueNote({ kind: "consumable", id }, id === "ectoplasm" ? handSizeCost : view && getCurrentPayout(view, id)),
  ];
}

function getTagNotes(id: TagId, { view, hand }: ItemContext): Note[] {
  const { pays, edition } = TAGS[id];
  const run = view?.run;
  // The skip that grants the tag counts too, hence `skips + 1`.
  const payout = run ? pays?.({ money: run.money, tally: { ...run.tally, skips: run.tally.skips + 1 } }) : undefined;
  return [
    hand && t("notes.marked", { mark: markHandName(hand) }),
    edition && formatReferenceNote({ kind: "edition", id: edition }, view),
    formatValueNote({ kind: "tag", id }, payout),
  ];
}

function getBossNotes(id: BossId, { view }: ItemContext): Note[] {
  return id === "the-ox" && view?.run ? [t("notes.marked", { mark: markHandName(view.run.favouriteHand) })] : [];
}

function getNotes(item: Item, context: ItemContext): Note[] {
  switch (item.kind) {
    case "joker":
      return getJokerNotes(item.id, context);
    case "consumable":
      return getConsumableNotes(item.id, context);
    case "tag":
      return getTagNotes(item.id, context);
    case "boss":
      return getBossNotes(item.id, context);
    case "sticker":
      return [formatValueNote(item, context.joker?.perishable)];
    default:
      return [];
  }
}

export function describeItem(item: Item, context: ItemContext = {}): TextSegment[] {
  return parseMarkup([formatBaseText(item, context.view), ...getNotes(item, context)].filter(Boolean).join("\n"));
}
