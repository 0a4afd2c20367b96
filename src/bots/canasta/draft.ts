import {
  CANASTA_SIZE,
  type CanastaAction,
  type Card,
  findMeld,
  findOpening,
  getCanastaKind,
  getCardValue,
  getWildCapacity,
  groupByRank,
  isWild,
  joinMelds,
  type Meld,
  MIN_MELD_SIZE,
  removeCards,
} from "../../engine/canasta/rules/index.ts";
import type { Rank } from "../../engine/cards/faces.ts";

/** Accumulates a turn's melds group by group, so that they can be laid in one action. */
export class Draft {
  /** The remaining `hand`, the selected `groups`, and the side's `melds` including them. */
  hand: readonly Card[];
  groups: readonly Meld[] = [];
  melds: readonly Meld[];

  constructor(hand: readonly Card[], melds: readonly Meld[]) {
    this.hand = hand;
    this.melds = melds;
  }

  /** In ascending value. */
  get wilds(): Card[] {
    return this.hand.filter(isWild).sort((a, b) => getCardValue(a) - getCardValue(b));
  }

  /** The remaining natural cards by rank, longest set first. */
  get sets(): Meld[] {
    return [...groupByRank(this.hand)]
      .filter(([rank]) => rank !== "3")
      .map(([rank, cards]) => ({ rank, cards }))
      .sort((a, b) => b.cards.length - a.cards.length);
  }

  has(rank: Rank): boolean {
    return findMeld(this.melds, rank) !== undefined;
  }

  /** Adds `cards` unless fewer than `keep` would remain in hand. The rules require at least two. */
  lay(rank: Rank, cards: readonly Card[], keep = 2): boolean {
    if (cards.length === 0 || this.hand.length - cards.length < keep) return false;
    this.hand = removeCards(this.hand, cards);
    this.groups = joinMelds(this.groups, [{ rank, cards }]);
    this.melds = joinMelds(this.melds, [{ rank, cards }]);
    return true;
  }

  /** The melds that are not canastas, longest first. */
  get unfinished(): Meld[] {
    return this.melds
      .filter(({ cards }) => cards.length < CANASTA_SIZE)
      .sort((a, b) => b.cards.length - a.cards.length);
  }

  /** Completes `meld` with wild cards, if the hand has enough and the meld has the capacity. */
  finish(meld: Meld): boolean {
    const missing = CANASTA_SIZE - meld.cards.length;
    const { wilds } = this;
    return missing <= Math.min(wilds.length, getWildCapacity(meld)) && this.lay(meld.rank, wilds.slice(0, missing));
  }

  /** Opens with the fewest wild cards, unless the side is already open. Returns whether the side is open. */
  open(minimum: number): boolean {
    if (this.melds.length === 0) {
      for (const { rank, cards } of findOpening(this.hand, minimum, 2) ?? []) this.lay(rank, cards);
    }
    return this.melds.length > 0;
  }

  /** Lays every natural card that fits a meld or forms one without wild cards. */
  layNaturals(): void {
    for (const { rank, cards } of this.sets) {
      const affordable = cards.slice(0, this.hand.length - 2);
      if (this.has(rank) || affordable.length >= MIN_MELD_SIZE) this.lay(rank, affordable);
    }
  }

  /** Lays every meldable card. Wild cards first complete canastas, and never go onto a natural canasta. */
  layEverything(): void {
    this.layNaturals();
    for (const meld of this.unfinished) this.finish(meld);
    for (const { rank, cards } of this.sets) {
      if (cards.length === 2 && this.wilds.length > 0) this.lay(rank, [...cards, ...this.wilds.slice(0, 1)]);
    }
    for (const meld of [...this.unfinished, ...this.melds.filter((each) => getCanastaKind(each) === "mixed")]) {
      this.lay(meld.rank, this.wilds.slice(0, Math.min(getWildCapacity(meld), this.hand.length - 2)));
    }
  }

  /** The `meld` action, if any group was selected. */
  get action(): CanastaAction | undefined {
    return this.groups.length > 0 ? { type: "meld", melds: this.groups } : undefined;
  }
}
