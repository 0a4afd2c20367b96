import {
  CANASTA_SIZE,
  type Card,
  getCardRank,
  getDistinctCards,
  getLegalDiscards,
  groupByRank,
  type Meld,
  type RuleSet,
  refuse,
  removeCards,
} from "../../../engine/canasta/rules/index.ts";
import { countWhere, sumBy } from "../../../engine/lists.ts";
import { countUnseen, type Position } from "../position.ts";

/** The minimum size for starting a special meld, because an unfinished one costs thousands of points. */
const SAFE_START = CANASTA_SIZE - 1;
const SAFE_WILD_START = CANASTA_SIZE - 2;
/** The bot waits for a special hand only with at least this many outs, and `ENOUGH_STOCK` cards in the stock. */
const ENOUGH_OUTS = 3;
const ENOUGH_STOCK = 30;
const MAX_SINGLES = 2;
/** A straight has twelve natural ranks. One may be missing, and the spare card may pair another. */
const MIN_STRAIGHT_SINGLES = 10;

/** A16 and A18: whether starting `meld` would probably block the side from going out. */
export function isRiskyMeld(rules: RuleSet, meld: Meld): boolean {
  return (
    Boolean(rules.goingOut.isBlockedBy?.(meld)) &&
    meld.cards.length < (meld.rank === "2" ? SAFE_WILD_START : SAFE_START)
  );
}

/** Returns `rules` with risky melds forbidden, to restrict the search for takes and openings. */
export function forbidRiskyMelds(rules: RuleSet): RuleSet {
  if (!rules.goingOut.isBlockedBy) return rules;
  const checkMeld: RuleSet["melds"]["check"] = (change, table) =>
    !change.before && isRiskyMeld(rules, change.after)
      ? refuse("special-unfinished", { rank: change.after.rank })
      : rules.melds.check(change, table);
  return { ...rules, melds: { ...rules.melds, check: checkMeld } };
}

/** A19: returns a discard that leaves the hand one likely card short of a special hand, if any. */
export function findSpecialHandDiscard(position: Position): Card | undefined {
  const { view, options, rules, ownSide } = position;
  const { specialHand } = rules.goingOut;
  if (!specialHand || ownSide.melds.length > 0 || view.stockCount < ENOUGH_STOCK) return undefined;
  const singles = countWhere([...groupByRank(view.hand).values()], ({ length }) => length === 1);
  if (singles > MAX_SINGLES && singles < MIN_STRAIGHT_SINGLES) return undefined;
  const draws = getDistinctCards(rules.dealing.pack);
  const countOuts = (kept: readonly Card[]): number =>
    sumBy(draws, (card) => (specialHand([...kept, card]) ? countUnseen(position, getCardRank(card)) : 0));
  return getDistinctCards(getLegalDiscards(view, options)).find(
    (card) => countOuts(removeCards(view.hand, [card])) >= ENOUGH_OUTS,
  );
}
