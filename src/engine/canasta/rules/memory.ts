import type { Seat } from "../../game.ts";
import { type Card, isRedThree, removeCards } from "./cards.ts";
import { getMeldCards } from "./melds.ts";
import type { CanastaEvent, MeldId, PlacedGroup } from "./types.ts";

type BySeat = readonly (readonly Card[])[];

/** Public information about the current round that the view lacks. Release 1.0 stored only the first three fields. */
export interface CanastaMemory {
  /** The discard pile, bottom first, excluding red threes turned up at the deal. */
  readonly pile: readonly Card[];
  /** Cards that each seat picked up publicly and has not played since. */
  readonly known: BySeat;
  /** The most recent top cards that each seat declined by drawing, newest first. */
  readonly passed: BySeat;
  /** The most recent discards of each seat, newest first. */
  readonly thrown?: BySeat;
  /** The initial pile, present only while it contains a red three. */
  readonly turnedUp?: readonly Card[] | undefined;
  /** Seats that melded in an earlier turn. */
  readonly melders?: readonly Seat[];
  /** The target meld of each card melded in this turn. */
  readonly laid?: readonly MeldId[];
  /** Whether this turn began with a take. */
  readonly took?: boolean;
}

const HISTORY_LENGTH = 5;
const EMPTY_BY_SEAT: BySeat = [[], [], [], []];

export const blankMemory: CanastaMemory = { pile: [], known: EMPTY_BY_SEAT, passed: EMPTY_BY_SEAT };

function updateSeatCards(lists: BySeat, seat: Seat, change: (cards: readonly Card[]) => readonly Card[]): BySeat {
  return lists.map((cards, each) => (each === seat ? change(cards) : cards));
}

function prependRecent(lists: BySeat, seat: Seat, latest: readonly Card[]): BySeat {
  return updateSeatCards(lists, seat, (cards) => [...latest, ...cards].slice(0, HISTORY_LENGTH));
}

function getMeldIds(groups: readonly PlacedGroup[]): MeldId[] {
  return groups.flatMap(({ meld, cards }) => cards.map(() => meld));
}

/** Reduces a watcher-visible `event` into `memory`. */
export function remember(memory: CanastaMemory, event: CanastaEvent): CanastaMemory {
  const { pile, known, passed, thrown = EMPTY_BY_SEAT, melders = [], laid = [] } = memory;
  switch (event.type) {
    case "dealt": {
      const { turnedUp } = event;
      const others = turnedUp.filter((card) => !isRedThree(card));
      return { ...blankMemory, pile: others, ...(others.length < turnedUp.length && { turnedUp }) };
    }
    case "drew":
      return { ...memory, passed: prependRecent(passed, event.seat, pile.slice(-1)) };
    case "discarded":
      return {
        ...memory,
        pile: [...pile, event.card],
        known: updateSeatCards(known, event.seat, (cards) => removeCards(cards, [event.card])),
        thrown: prependRecent(thrown, event.seat, [event.card]),
        melders: laid.length > 0 && !melders.includes(event.seat) ? [...melders, event.seat] : melders,
        laid: [],
        took: false,
      };
    case "melded":
      return {
        ...memory,
        known: updateSeatCards(known, event.seat, (cards) => removeCards(cards, getMeldCards(event.melds))),
        laid: [...laid, ...getMeldIds(event.melds)],
      };
    case "tookBack":
      return {
        ...memory,
        known: updateSeatCards(known, event.seat, (cards) => [...cards, ...getMeldCards(event.melds)]),
        laid: laid.slice(0, -getMeldCards(event.melds).length),
      };
    case "tookPile": {
      const left = Math.max(0, pile.length - 1 - event.count);
      const received = pile.slice(left, -1);
      return {
        pile: pile.slice(0, left),
        known: updateSeatCards(known, event.seat, (cards) => [
          ...removeCards(cards, getMeldCards(event.melds)),
          ...received,
        ]),
        passed: updateSeatCards(passed, event.seat, () => []),
        thrown,
        melders,
        laid: [event.topMeld, ...getMeldIds(event.melds)],
        took: true,
      };
    }
    default:
      return memory;
  }
}
