import { getCardRank, isNatural } from "../../../engine/canasta/rules/index.ts";
import { at } from "../../../engine/lists.ts";
import type { Position } from "../position.ts";
import type { Policy } from "../turn/policy.ts";
import { getDiscardInputs, getMoveInputs, getRiskInputs, getStepInputs } from "./choice-inputs.ts";
import { computeLogistic, evaluateNetwork, type Network } from "./network.ts";
import { getTableInputs } from "./table-inputs.ts";

export type DecisionKind = keyof Policy;

/**
 * One network per decision kind, plus `risk` (the next player can take a discard) and `outlook` (the round's result).
 */
export type Networks = Readonly<Record<DecisionKind | "risk" | "outlook", Network>>;

/** One choice: the strong policy's preference (`prior`), and the network's `inputs`. */
export interface Choice {
  readonly prior: number;
  readonly inputs: readonly number[];
}

/** Rates the `choices` of one decision. Training substitutes a rater that explores and records. */
export type Rater = (
  question: DecisionKind,
  shared: readonly number[],
  choices: readonly Choice[],
) => readonly number[];

/** Converts a strong-policy preference of 1 to log odds. */
const PRIOR_WEIGHT = 2;
/** Caps the strong policy's preferences, so that training explores every choice. */
const MAX_PRIOR = { answer: 1.5, discard: 3 };

export function createRater(networks: Networks): Rater {
  return (question, shared, choices) =>
    evaluateNetwork(
      networks[question],
      shared,
      choices.map(({ inputs }) => inputs),
    ).map((correction, index) => correction + at(choices, index).prior * PRIOR_WEIGHT);
}

/** Returns the `strong` policy with a learned correction added to each preference. */
export function createExpertPolicy(
  position: Position,
  strong: Policy,
  networks: Networks,
  rater = createRater(networks),
): Policy {
  let table: number[] | undefined;
  const rateChoices = (question: DecisionKind, choices: readonly Choice[]): readonly number[] => {
    table ??= getTableInputs(position);
    return rater(
      question,
      table,
      choices.map(({ prior, inputs }) => ({ prior, inputs: [prior / 2, ...inputs] })),
    );
  };
  const rateBinaryChoice = (question: DecisionKind, preference: number, inputs: readonly number[]): number =>
    at(rateChoices(question, [{ prior: MAX_PRIOR.answer * Math.tanh(preference), inputs }]), 0);
  return {
    take: (top, groups) => rateBinaryChoice("take", strong.take(top, groups), getMoveInputs(position, groups, top)),
    open: (groups) => rateBinaryChoice("open", strong.open(groups), getMoveInputs(position, groups)),
    lay: (plan, step) => rateBinaryChoice("lay", strong.lay(plan, step), getStepInputs(position, plan, step)),
    goOut: (groups) => rateBinaryChoice("goOut", strong.goOut(groups), getMoveInputs(position, groups)),
    discard(cards) {
      const preferences = strong.discard(cards);
      const best = Math.max(...preferences);
      const choices = cards.map((card, index) => {
        const risk = isNatural(card)
          ? computeLogistic(at(evaluateNetwork(networks.risk, [], [getRiskInputs(position, getCardRank(card))]), 0))
          : 0;
        const prior = MAX_PRIOR.discard * Math.tanh((at(preferences, index) - best) / MAX_PRIOR.discard);
        return { prior, inputs: getDiscardInputs(position, card, risk) };
      });
      return rateChoices("discard", choices);
    },
  };
}
