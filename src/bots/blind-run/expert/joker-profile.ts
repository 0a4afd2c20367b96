import type { JokerHooks } from "../../../engine/blind-run/rules/catalogue/jokers/define.ts";
import { getHandLevel, getJokerDefinition, type Joker, MAX_SELECTION } from "../../../engine/blind-run/rules/index.ts";
import type { Run } from "../../../engine/blind-run/rules/run.ts";
import { sumBy } from "../../../engine/lists.ts";
import { type Forecaster, trySample } from "./forecast.ts";
import type { SimulatedEffects, Simulator } from "./simulator.ts";
import type { Style } from "./styles.ts";

/** A joker's non-scoring effects over one round and one shop, measured by running its hooks. */
export interface JokerProfile {
  /** The change in the joker's `value`. */
  readonly growth: number;
  readonly money: number;
  readonly made: number;
  /** Levels gained by the style's hand. */
  readonly levels: number;
  /** The probability that the joker still exists afterwards. */
  readonly survival: number;
  /** Whether its `value` resets too often to accumulate. */
  readonly resets: boolean;
  /** Whether it destroys other jokers. */
  readonly destroysJokers: boolean;
}

export const HANDS_PER_ROUND = 2.5;
/** Discards per round, for a joker that gains by them (`beneficial`) or loses (`costly`). */
const DISCARDS = { beneficial: 2.5, costly: 0.9 };
const VALUE_OFFSET = 50;

type HookInvoker = (hooks: JokerHooks, simulator: Simulator, self: Joker) => void;

/** The remaining hooks, each with its expected number of calls per round. */
const HOOK_FREQUENCIES: readonly (readonly [name: keyof JokerHooks, times: number, moment: HookInvoker])[] = [
  ["select", 0.7, (hooks, simulator, self) => hooks.select?.(simulator, self)],
  ["end", 1, (hooks, simulator, self) => hooks.end?.(simulator, self)],
  ["bossBeaten", 1 / 3, (hooks, simulator, self) => hooks.bossBeaten?.(simulator, self)],
  ["payout", 1, (hooks, simulator, self) => simulator.addMoney(hooks.payout?.(simulator, self) ?? 0)],
  ["used", 0.9, (hooks, simulator, self) => hooks.used?.(simulator, self, "planet")],
  ["reroll", 0.9, (hooks, simulator, self) => hooks.reroll?.(simulator, self)],
  ["packOpened", 0.9, (hooks, simulator, self) => hooks.packOpened?.(simulator, self)],
  ["packSkipped", 0.5, (hooks, simulator, self) => hooks.packSkipped?.(simulator, self)],
  ["cardAdded", 0.4, (hooks, simulator, self) => hooks.cardAdded?.(simulator, self)],
  ["otherSold", 0.2, (hooks, simulator, self) => hooks.otherSold?.(simulator, self)],
];

function canDestroyNeighbour(forecaster: Forecaster, run: Run, joker: Joker): boolean {
  const simulator = forecaster.createSimulator({
    ...run,
    jokers: [joker, { ...joker, id: 0, eternal: undefined, debuffed: true }],
  });
  return (
    simulator.simulate(() => simulator.forEachJoker((hooks, self) => hooks.select?.(simulator, self))).lostJokers > 0
  );
}

export function measureProfile(forecaster: Forecaster, run: Run, joker: Joker, style: Style): JokerProfile {
  const { scoring, growth, numbers, neverEternal } = getJokerDefinition(joker);
  // A growing joker starts with `VALUE_OFFSET` added, so that a loss or reset is measurable.
  const value =
    joker.value === undefined ? undefined : joker.value + (neverEternal || growth?.payout ? 0 : VALUE_OFFSET);
  const simulator = forecaster.createSimulator({ ...run, jokers: [{ ...joker, value }] });
  const getValueChange = ({ values }: SimulatedEffects): number => (values[0] ?? 0) - (value ?? 0);
  const tries: (readonly [times: number, effects: SimulatedEffects])[] = [];

  const { before, scored, held, after } = { ...scoring, ...growth };
  const samples = forecaster.samples
    .getSamples(style.hit)
    .slice(0, (before ?? scored ?? held) ? undefined : after ? 1 : 2);
  const plays = samples.map((sample) => trySample(simulator, sample));
  const isValueRetained = (effects: SimulatedEffects): boolean => getValueChange(effects) > -VALUE_OFFSET / 2;
  const retained = plays.filter(isValueRetained);
  const hitShare = forecaster.getHitShare(style, simulator.rules);
  for (const effects of retained) tries.push([(HANDS_PER_ROUND * hitShare) / plays.length, effects]);
  for (const { share, sample } of forecaster.getMisses(style, simulator.rules)) {
    const effects = trySample(simulator, sample);
    if (isValueRetained(effects)) tries.push([HANDS_PER_ROUND * (1 - hitShare) * share, effects]);
  }

  if (scoring?.discard || growth?.discard) {
    const { cards } = forecaster.samples;
    for (const from of [0, 1, 2]) {
      const effects = simulator.tryDiscard(cards.slice(from * MAX_SELECTION, (from + 1) * MAX_SELECTION));
      tries.push([(getValueChange(effects) < 0 ? DISCARDS.costly : DISCARDS.beneficial) / 3, effects]);
    }
    if (cards.length > 0) tries.push([0.5, { ...simulator.tryDiscard(cards.slice(0, 1)), values: [value] }]);
  }
  for (const [name, times, invokeHook] of HOOK_FREQUENCIES) {
    if (!scoring?.[name] && !growth?.[name]) continue;
    tries.push([
      times,
      simulator.simulate(() => simulator.forEachJoker((hooks, self) => invokeHook(hooks, simulator, self))),
    ]);
  }
  simulator.rollMode = "always";
  simulator.lastOdds = 0;
  const { lostJokers } = simulator.simulate(() =>
    simulator.forEachJoker((hooks, self) => hooks.end?.(simulator, self)),
  );

  const sumWeighted = (measure: (effects: SimulatedEffects) => number): number =>
    sumBy(tries, ([times, effects]) => times * measure(effects));
  return {
    growth: numbers.every ? 0 : sumWeighted(getValueChange),
    money: sumWeighted(({ money }) => money),
    made: sumWeighted(({ made }) => made),
    levels: sumWeighted(({ hands }) => getHandLevel(hands, style.hit) - getHandLevel(run.hands, style.hit)),
    survival: lostJokers > 0 ? 1 - simulator.lastOdds : 1,
    destroysJokers: growth?.select !== undefined && canDestroyNeighbour(forecaster, run, joker),
    resets: retained.length < plays.length / 2 || tries.some(([, effects]) => !isValueRetained(effects)),
  };
}

/** Returns `joker` as projected `rounds` from now, or undefined if it will have expired. */
export function projectJoker(joker: Joker, { growth, resets }: JokerProfile, rounds: number): Joker | undefined {
  if (joker.perishable !== undefined && joker.perishable <= rounds) return undefined;
  if (joker.value === undefined) return joker;
  const { numbers, neverEternal } = getJokerDefinition(joker);
  const value = resets ? (numbers.start ?? 0) : joker.value + growth * rounds;
  // Only a joker that can be used up falls below its start value.
  if (!neverEternal) return { ...joker, value: Math.max(value, numbers.start ?? 0) };
  return value > (numbers.goneAt ?? 0) ? { ...joker, value: value < 2 ? value : Math.round(value) } : undefined;
}
