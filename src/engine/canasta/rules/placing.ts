import type { Rank } from "../../cards/faces.ts";
import { type Card, getCardRank, isWild } from "./cards.ts";
import { CANASTA_SIZE, isCanasta, MIN_MELD_SIZE } from "./melds.ts";
import { refuse, type ValidationResult } from "./refusals.ts";
import type { MeldChange, RuleSet, Table } from "./rule-set.ts";
import type { Group, Meld, MeldId, PlacedGroup } from "./types.ts";

export interface Placing {
  /** The side's melds with the groups applied. */
  readonly melds: readonly Meld[];
  /** The cards added to each meld, in order of first placement. */
  readonly placed: readonly PlacedGroup[];
}

/** Cards of one rank with one destination: `book`, or by default the rank's open meld. */
interface CardBatch {
  readonly rank: Rank;
  readonly book: MeldId | undefined;
  readonly cards: Card[];
}

/** Merges `groups` by destination. `group.meld` matters only if `rules.melds.repeat` is set and it names a canasta. */
function groupByDestination(rules: RuleSet, melds: readonly Meld[], groups: readonly Group[]): CardBatch[] {
  const runs: CardBatch[] = [];
  for (const { rank, cards, meld } of groups) {
    const named = meld === undefined ? undefined : melds[meld];
    const book = rules.melds.repeat && named?.rank === rank && isCanasta(named) ? meld : undefined;
    const run = runs.find((each) => each.rank === rank && each.book === book);
    if (run) run.cards.push(...cards);
    else runs.push({ rank, book, cards: [...cards] });
  }
  return runs;
}

/**
 * H7: returns the rank's unfinished meld, or its book if `cards` are too few naturals for a new meld, or -1 for a new
 * meld.
 */
function getNextTarget(rules: RuleSet, melds: readonly Meld[], rank: Rank, cards: readonly Card[]): MeldId {
  const latest = melds.findLastIndex((meld) => meld.rank === rank);
  const meld = melds[latest];
  if (!meld || !rules.melds.repeat || !isCanasta(meld)) return latest;
  return rules.melds.grow && cards.length < MIN_MELD_SIZE && !cards.some(isWild) ? latest : -1;
}

/**
 * Rule 13 and H7: places `groups` on the melds `before`, without validation. Melds that close at seven are filled in
 * order.
 */
export function applyGroups(rules: RuleSet, before: readonly Meld[], groups: readonly Group[]): Placing {
  const melds = [...before];
  const placed: PlacedGroup[] = [];
  for (const { rank, book, cards: pending } of groupByDestination(rules, before, groups)) {
    while (pending.length > 0) {
      const target = book ?? getNextTarget(rules, melds, rank, pending);
      const id = target < 0 ? melds.length : target;
      const existing = melds[id]?.cards ?? [];
      const closes = rules.melds.repeat && existing.length < CANASTA_SIZE;
      const cards = pending.splice(0, closes ? CANASTA_SIZE - existing.length : pending.length);
      melds[id] = { rank, cards: [...existing, ...cards] };
      const index = placed.findIndex(({ meld }) => meld === id);
      placed[index < 0 ? placed.length : index] = {
        rank,
        cards: [...(placed[index]?.cards ?? []), ...cards],
        meld: id,
      };
    }
  }
  return { melds, placed };
}

/** Returns `melds` without `placed`, which must be the most recently applied groups. */
export function revertGroups(melds: readonly Meld[], placed: readonly PlacedGroup[]): Meld[] {
  return melds.flatMap(({ rank, cards }, id) => {
    const retainedCount = cards.length - (placed.find(({ meld }) => meld === id)?.cards.length ?? 0);
    return retainedCount > 0 ? [{ rank, cards: cards.slice(0, retainedCount) }] : [];
  });
}

function checkChange(rules: RuleSet, change: MeldChange, table: Table): ValidationResult {
  const { rank, cards } = change.after;
  if (rank === "2" && !rules.melds.wild) return refuse("wild-meld", {});
  const wrongRankCard = cards.find((card) => !isWild(card) && getCardRank(card) !== rank);
  return wrongRankCard ? refuse("wrong-rank", { card: wrongRankCard, rank }) : rules.melds.check(change, table);
}

/** Validates each meld in `after` that differs from `table.ours`. */
export function checkPlaced(rules: RuleSet, table: Table, after: readonly Meld[]): ValidationResult {
  const changes: MeldChange[] = [];
  for (const [id, meld] of after.entries()) {
    const before = table.ours[id];
    if (meld === before) continue;
    const change = { before, after: meld, follows: after.findIndex(({ rank }) => rank === meld.rank) < id };
    const refusal = checkChange(rules, change, table);
    if (refusal) return refusal;
    changes.push(change);
  }
  return rules.melds.checkTogether?.(changes, table);
}
