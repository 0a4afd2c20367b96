import type { HandType } from "../../../poker/hands.ts";
import type { RunContext } from "../context.ts";
import type { ConsumableKind, PackKind } from "../ids.ts";
import type { Card, Joker, PlayingCard } from "../pieces.ts";
import { type BlindRunRefusal, refuse } from "../refusals.ts";
import type { Numbers, Pooled } from "./define.ts";

export interface ConsumableParts extends Pooled {
  /** The minimum and maximum number of target cards. */
  readonly targets?: readonly [min: number, max: number];
  /** Set if it has no targets but acts on the hand. */
  readonly needsHand?: true;
  /** The hand type that a planet levels up. */
  readonly hand?: HandType;
  /** Excluded from the pools; instead it fills `percent` of the slots in `packs`. */
  readonly hiddenIn?: { readonly packs: readonly PackKind[]; readonly percent: number };
  /** Never stored in `tally.lastUsed`. */
  readonly unrepeatable?: true;
  /** Returns a refusal if using it would have no effect. Called after it has been removed from its slot. */
  blocked?(game: RunContext, cards: readonly Card[]): BlindRunRefusal | undefined;
  /** Returns the money that using it would pay now. */
  pays?(game: RunContext): number;
  /** `cards` are in hand order. `uses` includes this use. */
  use?(game: RunContext, cards: readonly Card[], uses: number): void;
}

export interface ConsumableDefinition<Own extends Numbers = Numbers> extends ConsumableParts {
  readonly kind: ConsumableKind;
  readonly cost: number;
  readonly numbers: Own;
}

export function createConsumableDefiner(kind: ConsumableKind, cost: number) {
  return <Own extends Numbers>(numbers: Own, parts: (numbers: Own) => ConsumableParts): ConsumableDefinition<Own> => ({
    ...parts(numbers),
    kind,
    cost,
    numbers,
  });
}

/** Whether `card` already has `change`. Always false for a face-down card, so that no refusal leaks it. */
export function isChangeApplied(card: Card, change: Partial<PlayingCard>): boolean {
  return !card.faceDown && JSON.stringify({ ...card, ...change }) === JSON.stringify(card);
}

/** Defines a consumable that applies `getChange` to between 1 and `cards` target cards. */
export function defineCardChange(cards: number, getChange: (card: Card) => Partial<PlayingCard>): ConsumableParts {
  const isUnchanged = (card: Card): boolean => isChangeApplied(card, getChange(card));
  return {
    targets: [1, cards],
    blocked: (_game, targets) => (targets.every(isUnchanged) ? refuse("no-effect", {}) : undefined),
    use(game, targets) {
      for (const card of targets) game.changeCard(card, getChange(card));
    },
  };
}

export function validateJokerSlot(game: RunContext): BlindRunRefusal | undefined {
  return game.countFreeJokerSlots() > 0 ? undefined : refuse("joker-slots-full", { slots: game.rules.jokerSlots });
}

export function validateConsumableSlot(game: RunContext): BlindRunRefusal | undefined {
  if (game.countFreeConsumableSlots() > 0) return undefined;
  return refuse("consumable-slots-full", { slots: game.rules.consumableSlots });
}

/** Defines a consumable that calls `use` on a random joker without an edition. */
export function defineEditionlessJokerEffect(
  use: (game: RunContext, joker: Joker, uses: number) => void,
): ConsumableParts {
  const getEditionlessJokers = (game: RunContext): Joker[] => game.run.jokers.filter((joker) => !joker.edition);
  return {
    blocked: (game) => (getEditionlessJokers(game).length > 0 ? undefined : refuse("no-eligible-joker", {})),
    use: (game, _cards, uses) => use(game, game.random.pick(getEditionlessJokers(game)), uses),
  };
}
