import { findMeld, getMeldCards, isWild } from "../../../engine/canasta/rules/index.ts";
import { countWhere } from "../../../engine/lists.ts";
import type { Draft } from "../draft.ts";
import type { Position } from "../position.ts";
import type { Policy } from "../turn/policy.ts";
import { getDiscardCost } from "./discarding.ts";
import { getStayGain } from "./going-out.ts";
import { buildMeldDraft } from "./melding.ts";
import { getTakeGain } from "./taking.ts";
import { WEIGHTS } from "./weights.ts";

/** The strong bot's score that corresponds to a policy preference of 1. */
const SCALE = { take: 30, stay: 30, discard: 12 };

/** Exposes the strong bot's scores as a `Policy`, which is the expert's prior. */
export function createClassicPolicy(position: Position): Policy {
  const weighted = { ...position, weights: WEIGHTS[position.options.players] };
  let draft: Draft | undefined;
  return {
    take: (top, groups) => getTakeGain(weighted, top, groups) / SCALE.take,
    open: () => 1,
    lay({ groups }, { rank, cards }) {
      draft ??= buildMeldDraft(weighted);
      const plannedCards = findMeld(draft.groups, rank)?.cards ?? [];
      const laid = [...getMeldCards(groups.filter((group) => group.rank === rank)), ...cards];
      return laid.length <= plannedCards.length && countWhere(laid, isWild) <= countWhere(plannedCards, isWild)
        ? 1
        : -1;
    },
    goOut: (groups) => -getStayGain(weighted, groups) / SCALE.stay,
    discard: (cards) => cards.map((card) => -getDiscardCost(weighted, card) / SCALE.discard),
  };
}
