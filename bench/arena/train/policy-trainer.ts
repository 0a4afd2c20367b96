import { getNextSeat } from "../../../src/bots/canasta/estimates.ts";
import { getRiskInputs } from "../../../src/bots/canasta/expert/choice-inputs.ts";
import { getForecastInputs } from "../../../src/bots/canasta/expert/forecast.ts";
import { computeLogistic, evaluateNetwork } from "../../../src/bots/canasta/expert/network.ts";
import {
  createExpertPolicy,
  createRater,
  type DecisionKind,
  type Networks,
  type Rater,
} from "../../../src/bots/canasta/expert/policy.ts";
import { createPolicyPlayer, type Family } from "../../../src/bots/canasta/families.ts";
import type { Position } from "../../../src/bots/canasta/position.ts";
import { canasta } from "../../../src/engine/canasta/index.ts";
import {
  type CanastaAction,
  type CanastaMemory,
  getCardRank,
  isNatural,
  proposeTake,
} from "../../../src/engine/canasta/rules/index.ts";
import type { CanastaState } from "../../../src/engine/canasta/state.ts";
import { at, sumBy } from "../../../src/engine/lists.ts";
import type { Stream } from "../../../src/engine/random.ts";
import { getCriticInputs } from "./critic.ts";
import { Learner } from "./learner.ts";

/** Lambda of generalized advantage estimation: the weight of later results relative to the critic's estimate. */
const GAE_LAMBDA = 0.85;
/** Advantages are clipped to this value, so that rare extreme rounds don't dominate. */
const MAX_ADVANTAGE = 3;
/** Weight of the entropy bonus, which keeps the policy exploring. */
const ENTROPY_WEIGHT = 0.003;
const CRITIC_RATE = 0.003;
/** Choices whose gradient factor is below this are skipped. */
const NEGLIGIBLE = 0.004;

interface Decision {
  readonly question: DecisionKind;
  readonly shared: readonly number[];
  readonly inputs: readonly (readonly number[])[];
  readonly chances: readonly number[];
  /** Index of the sampled choice. For a binary decision, 0 is yes. */
  readonly chosen: number;
}

/** One action's decisions, with `position`, the critic's input before the action. */
export interface TrajectoryStep {
  readonly position: readonly number[];
  /** The forecast network's input: the position as the player sees it. */
  readonly visible: readonly number[];
  readonly decisions: readonly Decision[];
}

function computeSoftmax(ratings: readonly number[]): number[] {
  const best = Math.max(...ratings);
  const odds = ratings.map((rating) => Math.exp(rating - best));
  const total = sumBy(odds, (each) => each);
  return odds.map((each) => each / total);
}

/**
 * Trains the expert's networks: samples each choice from the softmax of its ratings, and updates them from the result.
 */
export class PolicyTrainer {
  readonly #learners: Record<keyof Networks, Learner>;
  readonly #critic: Learner;
  readonly #family: Family;
  readonly #random: Stream;

  constructor(family: Family, random: Stream, from?: Networks) {
    const createLearner = (name: keyof Networks): Learner => new Learner(random, from?.[name]);
    this.#learners = {
      take: createLearner("take"),
      open: createLearner("open"),
      lay: createLearner("lay"),
      goOut: createLearner("goOut"),
      discard: createLearner("discard"),
      risk: createLearner("risk"),
      outlook: createLearner("outlook"),
    };
    this.#critic = new Learner(random);
    this.#family = family;
    this.#random = random;
  }

  get networks(): Networks {
    const { take, open, lay, goOut, discard, risk, outlook } = this.#learners;
    return {
      take: take.weights,
      open: open.weights,
      lay: lay.weights,
      goOut: goOut.weights,
      discard: discard.weights,
      risk: risk.weights,
      outlook: outlook.weights,
    };
  }

  #createExploringRater(decisions: Decision[]): Rater {
    const rater = createRater(this.networks);
    return (question, shared, choices) => {
      const ratings = rater(question, shared, choices);
      const chances = computeSoftmax(question === "discard" ? ratings : [...ratings, 0]);
      let left = this.#random.fraction();
      const chosen = Math.max(
        0,
        chances.findIndex((chance) => {
          left -= chance;
          return left < 0;
        }),
      );
      decisions.push({ question, shared, inputs: choices.map(({ inputs }) => inputs), chances, chosen });
      return choices.map((_, index) => (index === chosen ? 1 : -1));
    };
  }

  /** Trains the risk network on a random discard, labelled by whether the next hand can take it. */
  #learnRisk(state: CanastaState, position: Position): void {
    const card = this.#random.pick(position.view.hand);
    if (!isNatural(card)) return;
    const turn = getNextSeat(position.view);
    const offered = canasta.view({ ...state, turn, phase: "draw", answer: null, pile: [...state.pile, card] }, turn);
    const { risk } = this.#learners;
    const inputs = [getRiskInputs(position, getCardRank(card))];
    const prediction = computeLogistic(at(evaluateNetwork(risk.weights, [], inputs), 0));
    risk.accumulateGradient([], inputs, [Number(proposeTake(offered, state.options) !== undefined) - prediction]);
  }

  /** Chooses an action, and appends its decisions to `trajectory`. */
  decide(state: CanastaState, seat: number, memory: CanastaMemory, trajectory: TrajectoryStep[]): CanastaAction {
    const decisions: Decision[] = [];
    let seen: Position | undefined;
    const player = createPolicyPlayer((position) => {
      seen = position;
      return createExpertPolicy(
        position,
        this.#family.createStrongPolicy(position),
        this.networks,
        this.#createExploringRater(decisions),
      );
    });
    const action = player(canasta.view(state, seat), state.options, memory);
    if (seen && decisions.length > 0)
      trajectory.push({ position: getCriticInputs(state), visible: getForecastInputs(seen), decisions });
    if (seen && action.type === "discard") this.#learnRisk(state, seen);
    return action;
  }

  #reinforce({ question, shared, inputs, chances, chosen }: Decision, advantage: number): void {
    const entropy = -sumBy(chances, (chance) => chance * Math.log(chance + 1e-12));
    const outputGradients = inputs.map((_, index) => {
      const chance = at(chances, index);
      return (
        advantage * (Number(index === chosen) - chance) - ENTROPY_WEIGHT * chance * (Math.log(chance + 1e-12) + entropy)
      );
    });
    const isSignificant = (_: unknown, index: number): boolean =>
      Math.abs(Number(index === chosen) - at(chances, index)) > NEGLIGIBLE;
    if (outputGradients.some(isSignificant))
      this.#learners[question].accumulateGradient(
        shared,
        inputs.filter(isSignificant),
        outputGradients.filter(isSignificant),
      );
  }

  /** Accumulates gradients for one side's `trajectory` in a round that it ended with `lead`. */
  learnFromRound(trajectory: readonly TrajectoryStep[], lead: number): void {
    let later = lead;
    let advantage = 0;
    for (const { position, visible, decisions } of trajectory.toReversed()) {
      const expected = at(evaluateNetwork(this.#critic.weights, [], [position]), 0);
      advantage = later - expected + GAE_LAMBDA * advantage;
      later = expected;
      const bounded = Math.max(-MAX_ADVANTAGE, Math.min(MAX_ADVANTAGE, advantage));
      this.#critic.accumulateGradient([], [position], [advantage]);
      const { outlook } = this.#learners;
      outlook.accumulateGradient(
        [],
        [visible],
        [expected + advantage - at(evaluateNetwork(outlook.weights, [], [visible]), 0)],
      );
      for (const decision of decisions) this.#reinforce(decision, bounded);
    }
  }

  /**
   * Updates all networks. `schedule` scales the rates from 1 to 0 over the training. With `rate` 0 the policy is
   * frozen.
   */
  updateWeights(rate: number, schedule: number): void {
    this.#critic.updateWeights(CRITIC_RATE * schedule);
    for (const [name, learner] of Object.entries(this.#learners))
      learner.updateWeights((name === "risk" || name === "outlook" ? CRITIC_RATE : rate) * schedule);
  }
}
