import type { Rank } from "../../cards/faces.ts";
import type { Seat } from "../../game.ts";
import { at, countWhere } from "../../lists.ts";
import {
  type Card,
  getCardRank,
  getCardValue,
  isBlackThree,
  isRedThree,
  isThree,
  isWild,
  NATURAL_RANKS,
} from "./cards.ts";
import { canAddToMeld, findMeld, joinMelds, sumMeldPoints } from "./melds.ts";
import type { CanastaOptions } from "./options.ts";
import { applyGroups, checkPlaced, type Placing } from "./placing.ts";
import type { BlockCause, FreezeCause } from "./refusals.ts";
import type { MissingCanastas, Table } from "./rule-set.ts";
import { getRuleSet } from "./sets/index.ts";
import { getPartnerSeat } from "./sides.ts";
import type { CanastaView, Group, Meld, SideView } from "./types.ts";

export function getSide(view: CanastaView, seat: Seat): SideView {
  return at(view.sides, seat % view.sides.length);
}

/** Returns the viewer's side, or for a watcher the side on turn. */
export function getOwnSide(view: CanastaView): SideView {
  return getSide(view, view.seat ?? view.turn);
}

export function getTable(view: CanastaView): Table {
  const ownSide = getOwnSide(view);
  const theirs: Meld[] = [];
  for (const side of view.sides) if (side !== ownSide) theirs.push(...side.melds);
  return { ours: ownSide.melds, theirs };
}

/** Returns the seat on turn, or its partner in the `answer` phase, or `null` after the game. */
export function getSeatToAct(game: Pick<CanastaView, "turn" | "phase" | "winners">, players: number): Seat | null {
  if (game.winners) return null;
  return game.phase === "answer" ? getPartnerSeat(game.turn, players) : game.turn;
}

/** H2: whether `seat` has not picked up its foot. */
export function isOnHand(view: CanastaView, seat: Seat = view.turn): boolean {
  return Boolean(view.footCounts?.[seat]);
}

/** Rule 20 and H10: returns why the top card blocks the pile, or `null`. */
export function getBlockCause({ pile: { top } }: CanastaView): BlockCause | null {
  if (!top) return null;
  if (isWild(top)) return "wild";
  if (isRedThree(top)) return "red-three";
  return isBlackThree(top) ? "black-three" : null;
}

/** Rule 21: returns why the pile is frozen for the viewer, or `null`. */
export function getFreezeCause({ pile }: CanastaView): FreezeCause | null {
  if (pile.frozen) return pile.redThrees ? "red-three" : "wild";
  return pile.frozenForYou ? "not-open" : null;
}

/** Returns how many cards a take adds to the hand, excluding the top card and laid-out red threes. */
export function getPickupCount({ pile }: CanastaView): number {
  return Math.max(0, (pile.reach ?? pile.count) - 1 - (pile.redThrees ?? 0));
}

/** Rule 24. */
export function isOneOnOne(view: CanastaView): boolean {
  return view.hand.length === 1 && view.pile.count === 1;
}

/** Rule 31: when the stock is empty, a top card that fits a meld must be taken. */
export function mustTakePile(view: CanastaView, options: CanastaOptions): boolean {
  const { top, frozenForYou } = view.pile;
  if (view.stockCount > 0 || !top || frozenForYou || getBlockCause(view) || isOneOnOne(view)) return false;
  return getRuleSet(options).pile.freezes && findMeld(getOwnSide(view).melds, getCardRank(top)) !== undefined;
}

/** A2: returns the number of threes that the viewer must still lay out. */
export function countThreesToLay(view: CanastaView, options: CanastaOptions): number {
  return getRuleSet(options).threes === "by-hand" ? countWhere(view.hand, isThree) : 0;
}

export interface Needs extends MissingCanastas {
  /** Points that the opening move must reach; 0 once the side is open. */
  readonly points: number;
}

/** Returns the points that `side` needs to open and the canastas that it needs to go out. */
export function getSideNeeds(side: SideView, options: CanastaOptions): Needs {
  return { points: side.melds.length > 0 ? 0 : side.minimum, ...getRuleSet(options).goingOut.missing(side.melds) };
}

/**
 * Rule 18 and A10: returns the points of `groups` (`have`) and the minimum (`need`, 0 if the side is open or it is
 * waived). `have` includes the top card of a take if `opening.topCounts`.
 */
export function sumStagedPoints(
  view: CanastaView,
  options: CanastaOptions,
  groups: readonly Group[],
  move: "meld" | "takePile",
): { readonly have: number; readonly need: number } {
  const { melds, minimum } = getOwnSide(view);
  const { topCounts, waives } = getRuleSet(options).opening;
  const top = topCounts && move === "takePile" && view.pile.top ? getCardValue(view.pile.top) : 0;
  const isWaived = melds.length > 0 || (waives && joinMelds([], groups).some(waives));
  return { have: sumMeldPoints(groups) + top, need: isWaived ? 0 : minimum };
}

/** Places `groups` on `melds` under the rule set of `options`, without validation. */
export function placeGroups(melds: readonly Meld[], groups: readonly Group[], options: CanastaOptions): Placing {
  return applyGroups(getRuleSet(options), melds, groups);
}

/** Returns the canasta bonus of `meld`, or 0 if it is not a canasta. */
export function getCanastaBonus(meld: Meld, options: CanastaOptions): number {
  return getRuleSet(options).scoring.bonus(meld);
}

/** A8: returns the ranks that no side can meld any more. */
export function getDeadRanks(view: CanastaView, options: CanastaOptions): Rank[] {
  const rules = getRuleSet(options);
  const table = getTable(view);
  return NATURAL_RANKS.filter(
    (rank) => checkPlaced(rules, table, [...table.ours, { rank, cards: [] }])?.code === "rank-dead",
  );
}

/** Rules 11 and 12: whether `card` fits one of the viewer's melds. `getTargets` covers every variant. */
export function canAddToOwnMeld(view: CanastaView, card: Card): boolean {
  return getOwnSide(view).melds.some((meld) => canAddToMeld(meld, card));
}
