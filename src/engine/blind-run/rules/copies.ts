// Views are built from these explicit field-by-field copies, so a new state field stays secret until it is listed here.
import { HAND_TYPES } from "../../poker/hands.ts";
import { toPlayingCard } from "./cards.ts";
import type { LastHand } from "./events.ts";
import type {
  BlindOutcome,
  BlindState,
  Card,
  CashOut,
  CashOutLine,
  Consumable,
  HandRecords,
  Item,
  Joker,
  OpenPack,
  ShopItem,
  Tag,
  Tally,
} from "./pieces.ts";

export function copyCard(card: Card): Card {
  return { id: card.id, ...toPlayingCard(card), debuffed: card.debuffed, faceDown: card.faceDown };
}

export function copyJoker(original: Joker): Joker {
  const { id, joker, edition, value, count, rank, suit, hand, extraSell } = original;
  const { eternal, perishable, rental, debuffed, faceDown } = original;
  return {
    id,
    joker,
    edition,
    value,
    count,
    rank,
    suit,
    hand,
    extraSell,
    eternal,
    perishable,
    rental,
    debuffed,
    faceDown,
  };
}

export function copyConsumable({ id, consumable, edition, extraSell }: Consumable): Consumable {
  return { id, consumable, edition, extraSell };
}

export function copyTag({ tag, hand }: Tag): Tag {
  return { tag, hand };
}

function copyItem(item: Item): Item {
  if (item.kind === "joker") return { kind: item.kind, ...copyJoker(item) };
  if (item.kind === "consumable") return { kind: item.kind, ...copyConsumable(item) };
  return { kind: item.kind, id: item.id, ...toPlayingCard(item) };
}

export function copyShopItem(ware: ShopItem): ShopItem {
  const { id, free } = ware;
  if (ware.kind === "pack") return { kind: ware.kind, id, pack: ware.pack, size: ware.size, free };
  if (ware.kind === "voucher") return { kind: ware.kind, id, voucher: ware.voucher, free };
  return { ...copyItem(ware), free };
}

export function copyPack({ pack, size, picksLeft, items }: OpenPack): OpenPack {
  return { pack, size, picksLeft, items: items.map(copyItem) };
}

export function copyBlind(blind: BlindState): BlindState {
  return {
    round: blind.round,
    ante: blind.ante,
    blindType: blind.blindType,
    targetScore: blind.targetScore,
    currentBlindScore: blind.currentBlindScore,
    boss: blind.boss,
    bossOff: blind.bossOff,
    duel: blind.duel,
    handsPlayed: [...blind.handsPlayed],
    discardsUsed: blind.discardsUsed,
    noDiscards: blind.noDiscards,
    extraHandSize: blind.extraHandSize,
    lockedCard: blind.lockedCard,
  };
}

export function copyHands(hands: HandRecords): HandRecords {
  const copy: HandRecords = {};
  for (const type of HAND_TYPES) {
    const record = hands[type];
    if (record) copy[type] = { level: record.level, plays: record.plays };
  }
  return copy;
}

export function copyTally(tally: Tally): Tally {
  const { best } = tally;
  return {
    blindsBeaten: tally.blindsBeaten,
    skips: tally.skips,
    handsPlayed: tally.handsPlayed,
    cardsPlayed: tally.cardsPlayed,
    cardsDiscarded: tally.cardsDiscarded,
    unusedDiscards: tally.unusedDiscards,
    purchases: tally.purchases,
    rerolls: tally.rerolls,
    moneyEarned: tally.moneyEarned,
    startingDeckSize: tally.startingDeckSize,
    best: best && { hand: best.hand, score: best.score, cards: best.cards?.map(toPlayingCard) },
    used: { ...tally.used },
    lastUsed: tally.lastUsed,
  };
}

function copyLine(line: CashOutLine): CashOutLine {
  const { amount } = line;
  if (line.kind === "joker") return { kind: line.kind, id: line.id, joker: line.joker, amount };
  if (line.kind === "tag") return { kind: line.kind, tag: line.tag, amount };
  return "count" in line ? { kind: line.kind, count: line.count, amount } : { kind: line.kind, amount };
}

export function copyCashOut({ result, lines, total, rent }: CashOut): CashOut {
  return { result, lines: lines.map(copyLine), total, rent };
}

export function copyOutcome({
  round,
  ante,
  blindType,
  boss,
  duel,
  result,
  score,
  targetScore,
}: BlindOutcome): BlindOutcome {
  return { round, ante, blindType, boss, duel, result, score, targetScore };
}

/** Shallow copy: the arrays contain only public data and are never mutated. */
export function copyLastHand(last: LastHand): LastHand {
  const { hand, level, cards, scoring, trace, chips, mult, score, vetoed, round, held, jokers } = last;
  return { hand, level, cards, scoring, trace, chips, mult, score, vetoed, round, held, jokers };
}
