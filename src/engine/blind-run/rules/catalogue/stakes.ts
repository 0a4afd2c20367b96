import { addToRules, overrideRules, type Rules } from "../base-rules.ts";
import type { StakeId } from "../ids.ts";
import { createDefiner } from "./define.ts";
import { STICKERS } from "./stickers.ts";

interface StakeDefinition {
  passive?(rules: Rules): void;
}

const defineStake = createDefiner<StakeDefinition>();

/** Each stake's rule changes, cumulative with those of the preceding stakes. */
export const STAKES = {
  white: defineStake({}, () => ({})),
  red: defineStake({}, () => ({ passive: overrideRules({ smallBlindPays: false }) })),
  green: defineStake({}, () => ({ passive: overrideRules({ targetRow: 1 }) })),
  black: defineStake({ percent: 30 }, (n) => ({ passive: overrideRules({ eternal: n.percent }) })),
  blue: defineStake({ discards: 1 }, (n) => ({ passive: addToRules({ discards: -n.discards }) })),
  purple: defineStake({ comeback: 2 }, (n) => ({ passive: overrideRules({ targetRow: 2, comeback: n.comeback }) })),
  orange: defineStake({ percent: 30, ...STICKERS.perishable.numbers }, (n) => ({
    passive: overrideRules({ perishable: n.percent }),
  })),
  gold: defineStake({ percent: 30, ...STICKERS.rental.numbers }, (n) => ({
    passive: overrideRules({ rental: n.percent }),
  })),
} satisfies Record<StakeId, StakeDefinition>;
