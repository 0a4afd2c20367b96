import type { Seat } from "../game.ts";
import { at, countWhere, range } from "../lists.ts";
import { Stream } from "../random.ts";
import { isLaidOut } from "./deal.ts";
import {
  blankMemory,
  type CanastaEvent,
  type CanastaMemory,
  type CanastaOptions,
  type CanastaView,
  type Card,
  findWayOut,
  getCardRank,
  getMeldCards,
  getRuleSet,
  getSide,
  isRedThree,
  isThree,
  isWild,
  NATURAL_RANKS,
  remember,
  removeCards,
} from "./rules/index.ts";
import type { CanastaState } from "./state.ts";

/** Maximum hands sampled for a player who has asked to go out, and therefore must be able to. */
const MAX_ATTEMPTS = 500;

/** Removes `count` cards from the shuffled `pool`, preferring those that satisfy `predicate`. */
function takeFromPool(pool: Card[], count: number, predicate: (card: Card) => boolean = () => true): Card[] {
  return range(count).flatMap(() => pool.splice(pool.findLastIndex(predicate), 1));
}

/** Whether `memory` covers the whole pile. False if it was started after the deal. */
function hasFullPileMemory({ pile }: CanastaView, memory: CanastaMemory): boolean {
  return memory.pile.length + countWhere(memory.turnedUp ?? [], isRedThree) === pile.count;
}

function getRememberedPile({ pile, turnedUp = [] }: CanastaMemory): Card[] {
  return [...turnedUp, ...pile.slice(turnedUp.length - countWhere(turnedUp, isRedThree))];
}

/** Samples the pile's covered cards from `pool`, consistent with the view's `pile`. */
function sampleCoveredCards({ pile }: CanastaView, options: CanastaOptions, pool: Card[]): Card[] {
  const rules = getRuleSet(options);
  const { top, count, frozen, redThrees = 0, beneath } = pile;
  const canBeInPile = (card: Card): boolean =>
    !isLaidOut(rules, card) && !(rules.threes === "by-hand" && isThree(card));
  const required = takeFromPool(pool, redThrees, isRedThree);
  if (beneath) required.push(...takeFromPool(pool, 1, (card) => canBeInPile(card) && getCardRank(card) === beneath));
  else if (frozen && redThrees === 0 && top && !isWild(top)) required.push(...takeFromPool(pool, 1, isWild));
  return [
    ...required,
    ...takeFromPool(pool, Math.max(0, count - 1 - required.length), (card) => canBeInPile(card) && !isWild(card)),
  ];
}

/** Rule 29: samples cards from `pool` that, with `known`, let the player on turn go out. */
function sampleWayOut(
  view: CanastaView,
  options: CanastaOptions,
  known: readonly Card[],
  pool: Card[],
  random: Stream,
): Card[] {
  const asker = { ...view, seat: view.turn };
  const { melds } = getSide(view, view.turn);
  const count = at(view.handCounts, view.turn) - known.length;
  const holdable = pool.filter((card) => !isRedThree(card));
  let cards: Card[] = [];
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const ranks = ["2", ...known.map(getCardRank), ...melds.map(({ rank }) => rank)].filter(() => random.int(4) > 0);
    ranks.push(...range(random.int(2 + (count >> 2))).map(() => random.pick(NATURAL_RANKS)));
    cards = takeFromPool(random.shuffled(holdable), count, (card) => ranks.includes(getCardRank(card)));
    if (findWayOut(asker, options, melds, [...known, ...cards])) break;
  }
  for (const card of cards) pool.splice(pool.indexOf(card), 1);
  return cards;
}

/** Rule 28 and A11: reconstructs the per-turn state fields that the view omits. */
function reconstructTurnState(
  view: CanastaView,
  options: CanastaOptions,
  { laid = [], melders = [], took }: CanastaMemory,
): Pick<CanastaState, "exposed" | "oldMelds" | "tookPile" | "undo"> {
  const { melds } = getSide(view, view.turn);
  const older = countWhere(
    [...melds.entries()],
    ([id, { cards }]) => cards.length > countWhere(laid, (to) => to === id),
  );
  const oldMelds = view.bonusDue ? 0 : older;
  const isExposed = (seat: Seat, cards: number): boolean =>
    melders.includes(seat) || (seat === view.turn && laid.slice(0, cards).some((id) => id < oldMelds));
  const undo = view.undoable?.map((move, index, moves) => {
    const since = getMeldCards(moves.slice(index).flatMap((each) => each.melds));
    return { ...move, exposed: isExposed(view.turn, Math.max(0, laid.length - since.length)) };
  });
  return {
    exposed: view.handCounts.map((_, seat) => isExposed(seat, laid.length)),
    oldMelds,
    ...(took && getRuleSet(options).dealing.bonusCards && { tookPile: true }),
    ...(undo && { undo }),
  };
}

/** Returns a full state consistent with `view` and `memory`. `key` seeds the hidden cards. */
export function sampleState(
  options: CanastaOptions,
  view: CanastaView,
  memory: CanastaMemory,
  key: string,
): CanastaState {
  const rules = getRuleSet(options);
  const random = new Stream(key, "sample");
  const { top } = view.pile;
  const remembered = hasFullPileMemory(view, memory);
  const seenPile = remembered ? getRememberedPile(memory) : top ? [top] : [];
  const known = view.handCounts.map((_, seat) => (seat === view.seat ? view.hand : (memory.known[seat] ?? [])));
  const laidOut = view.sides.flatMap((side) => [
    ...getMeldCards(side.melds),
    ...side.redThrees,
    ...(side.blackThrees ?? []),
  ]);
  const pool = random.shuffled(removeCards(rules.dealing.pack, [...seenPile, ...known.flat(), ...laidOut]));
  const pile = remembered ? seenPile : [...sampleCoveredCards(view, options, pool), ...seenPile];

  const hasAsked = view.seat !== view.turn && !view.winners && (view.phase === "answer" || view.answer === true);
  if (hasAsked)
    known[view.turn] = [...at(known, view.turn), ...sampleWayOut(view, options, at(known, view.turn), pool, random)];
  // A2: a seat that has discarded has laid out its threes and has not drawn since.
  const hasLaidAllThrees = (seat: Seat): boolean =>
    rules.threes === "by-hand" && seat !== view.turn && Boolean(memory.thrown?.[seat]?.length);
  const hands = known.map((cards, seat) => {
    const canHold = (card: Card): boolean => !isLaidOut(rules, card) && !(isThree(card) && hasLaidAllThrees(seat));
    return [...cards, ...takeFromPool(pool, at(view.handCounts, seat) - cards.length, canHold)];
  });
  // Cards rejected by `canHold` have accumulated at one end of `pool`, so reshuffle.
  const rest = random.shuffled(pool);
  const faceDown = (view.footCounts ?? view.bonusCounts)?.map((count) => takeFromPool(rest, count));
  return {
    options,
    key,
    round: view.round,
    dealer: view.dealer,
    turn: view.turn,
    phase: view.phase,
    hands,
    ...(faceDown && { faceDown }),
    stock: rest,
    pile,
    sides: view.sides.map(({ seats: _seats, minimum: _minimum, ...side }) => side),
    ...reconstructTurnState(view, options, memory),
    melded: view.melded ?? false,
    answer: view.answer ?? null,
    outcome: view.winners ? { winners: view.winners, reason: "ended" } : null,
  };
}

export function sample(
  options: CanastaOptions,
  view: CanastaView,
  events: readonly CanastaEvent[],
  key: string,
): CanastaState {
  const state = sampleState(options, view, events.reduce(remember, blankMemory), key);
  const over = events.findLast((event) => event.type === "gameOver");
  return over ? { ...state, outcome: { winners: over.winners, reason: over.reason } } : state;
}
