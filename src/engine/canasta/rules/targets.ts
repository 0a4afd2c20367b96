import { type Card, filterWilds, groupByRank, isWild } from "./cards.ts";
import { checkGroups } from "./check-melds.ts";
import { addTopCard, CANASTA_SIZE, MIN_MELD_SIZE } from "./melds.ts";
import type { CanastaOptions } from "./options.ts";
import { getRuleSet } from "./sets/index.ts";
import { findMeldSlip } from "./slips.ts";
import { getOwnSide, placeGroups } from "./table.ts";
import type { CanastaView, Group, Meld, MeldId } from "./types.ts";

/** A move under construction. */
export interface Staging {
  readonly staged?: readonly Group[];
  /** Whether the move is a take, which includes the pile's top card. */
  readonly taking?: boolean;
}

function getStagedGroups(view: CanastaView, { staged = [], taking }: Staging): readonly Group[] {
  return taking && view.pile.top ? addTopCard(staged, view.pile.top) : staged;
}

/** Whether `group` is placed on `group.meld` with no violation other than a meld that is still too short. */
function canPlaceGroup(view: CanastaView, options: CanastaOptions, laid: readonly Group[], group: Group): boolean {
  const getTargetSize = (groups: readonly Group[]): number =>
    placeGroups(getOwnSide(view).melds, groups, options).melds[group.meld ?? -1]?.cards.length ?? 0;
  const related = laid.filter(({ rank }) => rank === group.rank || rank === "2");
  const code = checkGroups(view, options, [...related, group])?.code;
  const isFixable = code === undefined || code === "meld-too-short" || code === "next-meld-short";
  return isFixable && getTargetSize([...laid, group]) > getTargetSize(laid);
}

/** Returns the ids of the melds, including staged ones, that accept `cards`. */
export function getTargets(
  view: CanastaView,
  options: CanastaOptions,
  cards: readonly Card[],
  staging: Staging = {},
): MeldId[] {
  const laid = getStagedGroups(view, staging);
  const { melds } = placeGroups(getOwnSide(view).melds, laid, options);
  const ordered = [...cards.filter((card) => !isWild(card)), ...filterWilds(cards)];
  return melds.flatMap(({ rank }, meld) =>
    canPlaceGroup(view, options, laid, { rank, cards: ordered, meld }) ? [meld] : [],
  );
}

interface TargetMeld extends Meld {
  readonly id: MeldId;
  /** Whether the selected naturals were placed on it. */
  readonly touched: boolean;
  readonly accepts: boolean;
  /** Whether adding the wild card is legal and not a `Slip`. */
  readonly isSafe: boolean;
  /** Whether the remaining wild cards can make it a canasta. */
  readonly completes: boolean;
}

/** Evaluates each meld as a target for `wilds[0]`. Sorted with `touched` melds first, then by descending length. */
function evaluateTargets(
  view: CanastaView,
  options: CanastaOptions,
  laid: readonly Group[],
  chosen: readonly Group[],
  wilds: readonly Card[],
): TargetMeld[] {
  const stagedMelds = placeGroups(getOwnSide(view).melds, laid, options).melds;
  const all = [...laid, ...chosen];
  const { melds } = placeGroups(getOwnSide(view).melds, all, options);
  return melds
    .map((meld, id) => {
      const canTakeWilds = (count: number): boolean =>
        canPlaceGroup(view, options, all, { rank: meld.rank, cards: wilds.slice(0, count), meld: id });
      const missing = CANASTA_SIZE - meld.cards.length;
      const accepts = canTakeWilds(1);
      const safe =
        accepts && !findMeldSlip(options, melds, meld, { ...meld, cards: [...meld.cards, ...wilds.slice(0, 1)] });
      const completes = safe && missing > 0 && missing <= wilds.length && canTakeWilds(missing);
      return {
        ...meld,
        id,
        touched: meld.cards.length !== stagedMelds[id]?.cards.length,
        accepts,
        isSafe: safe,
        completes,
      };
    })
    .sort((a, b) => Number(b.touched) - Number(a.touched) || b.cards.length - a.cards.length);
}

function chooseTarget(candidates: readonly TargetMeld[], target: MeldId | undefined): TargetMeld | undefined {
  const safe = candidates.filter((candidate) => candidate.isSafe);
  return (
    candidates.find((candidate) => candidate.touched && candidate.cards.length < MIN_MELD_SIZE) ??
    candidates.find((candidate) => candidate.id === target) ??
    candidates.find((candidate) => candidate.completes) ??
    (safe.length === 1 || candidates.some((candidate) => candidate.touched) ? safe[0] : undefined) ??
    candidates.find((candidate) => candidate.touched)
  );
}

/**
 * Distributes `cards` among melds. A natural goes to its rank. A wild card goes to the first of: selected naturals that
 * need it; `target`; a meld that it completes; the selected naturals, unless that is a slip and another meld accepts
 * it. Returns undefined for wild cards alone with no unique best meld.
 */
export function buildGroups(
  view: CanastaView,
  options: CanastaOptions,
  cards: readonly Card[],
  { target, ...staging }: Staging & { readonly target?: MeldId | undefined } = {},
): Group[] | undefined {
  const laid = getStagedGroups(view, staging);
  const targetMeld =
    target === undefined ? undefined : placeGroups(getOwnSide(view).melds, laid, options).melds[target];
  const groups: Group[] = [...groupByRank(cards)].map(([rank, naturals]) => ({
    rank,
    cards: naturals,
    ...(target !== undefined && targetMeld?.rank === rank && { meld: target }),
  }));
  const wilds = filterWilds(cards);
  const canMeldAlone = getRuleSet(options).melds.wild && groups.length === 0 && wilds.length >= MIN_MELD_SIZE;
  if (canMeldAlone && !targetMeld) return [{ rank: "2", cards: wilds }];
  for (const [index, wild] of wilds.entries()) {
    const candidate = chooseTarget(evaluateTargets(view, options, laid, groups, wilds.slice(index)), target);
    if (!candidate) return undefined;
    const groupIndex = groups.findIndex(({ rank }) => rank === candidate.rank);
    const group = groups[groupIndex] ?? { rank: candidate.rank, cards: [], meld: candidate.id };
    groups[groupIndex < 0 ? groups.length : groupIndex] = { ...group, cards: [...group.cards, wild] };
  }
  return groups;
}
