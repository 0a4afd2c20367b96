import { type CanastaView, type Card, type Group, getCardRank } from "../../../../src/engine/canasta/rules/index.ts";
import { at } from "../../../../src/engine/lists.ts";
import { moveItem } from "../../../kit/ui/use-sortable-row.ts";
import { createCardComparator, type HandOrder } from "./hand-order.ts";

export interface HeldCard {
  /** Distinguishes copies of a face, and is stable while the card is held. */
  readonly id: number;
  readonly card: Card;
  /** True if the card entered the hand this turn. */
  readonly fresh: boolean;
  readonly selected: boolean;
}

/** The id of a staged card, and its target meld. */
interface StagedCard extends Omit<Group, "cards"> {
  readonly id: number;
}

/** The player's unsent arrangement of the hand. It is stored in the browser under these field names. */
export interface Draft {
  /** Identifies the seat and the round. */
  readonly deal: string;
  /** Changes with every draw, take and discard. A change clears `staged`. */
  readonly moment: string;
  readonly cards: readonly HeldCard[];
  /** In staging order, which decides the cards that close a book and those that start the next. */
  readonly staged: readonly StagedCard[];
  /** False once the player has reordered a card manually. */
  readonly sorted: boolean;
  /** True if `staged` is for taking the pile. */
  readonly taking: boolean;
}

function updateCards(draft: Draft, edit: (held: HeldCard) => Partial<HeldCard> | false): Draft {
  return { ...draft, cards: draft.cards.map((held) => ({ ...held, ...edit(held) })) };
}

function isStaged(draft: Draft, held: HeldCard): boolean {
  return draft.staged.some(({ id }) => id === held.id);
}

export function getFaces(cards: readonly HeldCard[]): Card[] {
  return cards.map(({ card }) => card);
}

export function sortHand(draft: Draft, order: HandOrder): Draft {
  const compare = createCardComparator(order, getFaces(draft.cards));
  return { ...draft, sorted: true, cards: draft.cards.toSorted((a, b) => compare(a.card, b.card)) };
}

/**
 * Returns the draft's cards that are still in `hand`, and the new faces. Of two copies, the staged or selected one is
 * removed first.
 */
function compareHands(draft: Draft, hand: readonly Card[]): { kept: HeldCard[]; gained: Card[] } {
  const gained = [...hand];
  const getRemovalPriority = (held: HeldCard): number => (isStaged(draft, held) ? 2 : Number(held.selected));
  const retained = draft.cards
    .toSorted((a, b) => getRemovalPriority(a) - getRemovalPriority(b))
    .filter(({ card }) => gained.includes(card) && gained.splice(gained.indexOf(card), 1).length > 0);
  return { kept: draft.cards.filter((held) => retained.includes(held)), gained };
}

/** Reconciles `earlier` with `view`. Returns the same object if nothing has changed. */
export function syncDraft(earlier: Draft | undefined, view: CanastaView, order: HandOrder): Draft {
  const deal = `${view.seat}:${view.round}`;
  const moment = [view.turn, view.stockCount, view.pile.count, view.phase === "draw", view.footCounts].join();
  const draft = earlier?.deal === deal ? earlier : { deal, moment, cards: [], staged: [], sorted: true, taking: false };
  const { kept, gained } = compareHands(draft, view.hand);
  const sameHand = gained.length === 0 && kept.length === draft.cards.length;
  if (sameHand && draft.moment === moment) return draft;

  const onTurn = view.turn === view.seat;
  const cards = kept.map((held) => ({
    ...held,
    fresh: held.fresh && onTurn && view.phase !== "draw",
    // The selected discard stays selected while the melds before it are laid.
    selected: held.selected && gained.length === 0,
  }));
  // Cards returned by a take-back are not fresh, and arrive with `moment` unchanged.
  const fresh = onTurn && draft.moment !== moment;
  let id = Math.max(0, ...(earlier?.cards ?? []).map((held) => held.id));
  for (const card of gained) {
    const sameRankIndex = cards.findLastIndex((held) => getCardRank(held.card) === getCardRank(card));
    cards.splice(sameRankIndex < 0 ? cards.length : sameRankIndex + 1, 0, { id: ++id, card, fresh, selected: false });
  }
  const synced = { ...draft, moment, cards, staged: [], taking: false };
  return synced.sorted ? sortHand(synced, order) : synced;
}

export function getHandCards(draft: Draft): HeldCard[] {
  return draft.cards.filter((held) => !isStaged(draft, held));
}

export function getSelection(draft: Draft): HeldCard[] {
  return draft.cards.filter((held) => held.selected);
}

/** Returns the staged cards in staging order. */
export function getStagedCards(draft: Draft): HeldCard[] {
  return draft.staged.flatMap(({ id }) => draft.cards.filter((held) => held.id === id));
}

export function getStagedGroups(draft: Draft): Group[] {
  const faces = getFaces(getStagedCards(draft));
  const groups = new Map<string, Group>();
  for (const [index, { id: _, ...target }] of draft.staged.entries()) {
    const key = `${target.rank}:${target.meld}`;
    groups.set(key, { ...target, cards: [...(groups.get(key)?.cards ?? []), at(faces, index)] });
  }
  return [...groups.values()];
}

export function toggleCard(draft: Draft, id: number): Draft {
  return updateCards(draft, (held) => held.id === id && { selected: !held.selected });
}

export function selectOnly(draft: Draft, cards: readonly HeldCard[]): Draft {
  return updateCards(draft, (held) => ({ selected: cards.some(({ id }) => id === held.id) }));
}

/** Reorders a card. `from` and `to` index the unstaged cards. */
export function moveCard(draft: Draft, from: number, to: number): Draft {
  const getDraftIndex = (index: number): number => draft.cards.indexOf(at(getHandCards(draft), index));
  return { ...draft, sorted: false, cards: moveItem(draft.cards, getDraftIndex(from), getDraftIndex(to)) };
}

/**
 * Stages the cards of `groups`, preferring selected copies, and clears the selection. Only meld ids below `laid` are
 * recorded, because a staged meld's id changes when an earlier one is unstaged.
 */
export function stageGroups(draft: Draft, groups: readonly Group[], laid: number): Draft {
  const free = getHandCards(draft).sort((a, b) => Number(b.selected) - Number(a.selected));
  const staged = [...draft.staged];
  for (const { rank, cards, meld = laid } of groups) {
    for (const card of cards) {
      const held = free.find((each) => each.card === card && !staged.some(({ id }) => id === each.id));
      if (held) staged.push({ id: held.id, rank, ...(meld < laid && { meld }) });
    }
  }
  return { ...selectOnly(draft, []), staged };
}

export function unstageCards(draft: Draft, cards: readonly HeldCard[]): Draft {
  return { ...draft, staged: draft.staged.filter(({ id }) => !cards.some((held) => held.id === id)) };
}

export function resetDraft(draft: Draft): Draft {
  return { ...selectOnly(draft, []), staged: [], taking: false };
}
