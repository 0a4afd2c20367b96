import {
  type CanastaAction,
  type CanastaMemory,
  type CanastaOptions,
  type CanastaView,
  type Card,
  getCardRank,
  getCardValue,
} from "../../../engine/canasta/rules/index.ts";
import { sampleState } from "../../../engine/canasta/sample.ts";
import type { Seat } from "../../../engine/game.ts";
import { at, countWhere, range, sumBy } from "../../../engine/lists.ts";
import { HINT_LEVEL } from "../../bot.ts";
import type { BetterMove, Coach } from "../../coach.ts";
import { decideExpert } from "../expert/index.ts";
import { FAMILIES } from "../families.ts";
import { countCards, type Position } from "../position.ts";
import { estimateChanceInRound } from "./chance.ts";
import { getReason } from "./reasons.ts";
import { type Rollout, rollOut } from "./rollout.ts";

/** Separate sampled deals select the alternative move and measure it, to avoid selection bias. */
const DEALS_TO_PICK = range(10);
const DEALS_TO_MEASURE = range(50).map((index) => DEALS_TO_PICK.length + index);
/** An alternative that gains less than this on the selection deals is not measured. */
const MIN_GAIN = 0.004;
const Z_95 = 1.96;

const getMean = (values: readonly number[]): number => sumBy(values, (value) => value) / values.length;

/** Returns a key that is equal for actions that differ only in suits and order. */
function getActionKey(action: CanastaAction): string {
  const getCardKey = (card: Card): string => getCardRank(card) + getCardValue(card);
  if (action.type === "discard") return getCardKey(action.card);
  if (!("melds" in action)) return JSON.stringify(action);
  return action.melds
    .flatMap(({ rank, cards }) => cards.map((card) => rank + getCardKey(card)))
    .sort()
    .join();
}

function findBetter(position: Position, seat: Seat, played: CanastaAction): BetterMove<CanastaAction> | undefined {
  const { view, options, memory } = position;
  const advised = [FAMILIES[options.preset].levels[HINT_LEVEL], decideExpert].map((level) =>
    level(view, options, memory),
  );
  const alternatives = new Map(advised.map((action) => [getActionKey(action), action]));
  // Neither the hint's nor the expert's choice is ever reported as a mistake.
  if (alternatives.has(getActionKey(played))) return undefined;
  // `layThree` is mandatory in any case, so it is not an alternative to a draw-phase move.
  if (advised.some(({ type }) => type === "layThree") && view.phase === "draw") return undefined;

  const runRollouts = (action: CanastaAction, deals: readonly number[]): Rollout[] =>
    deals.map((deal) =>
      rollOut(sampleState(options, view, memory, deal.toString(16).padStart(64, "0")), memory, seat, action),
    );
  const getMeanChance = (action: CanastaAction): number =>
    getMean(runRollouts(action, DEALS_TO_PICK).map(({ chance }) => chance));
  const rated = [...alternatives.values()].map((action) => ({ action, chance: getMeanChance(action) }));
  const { action, chance: best } = at(
    rated.sort((a, b) => b.chance - a.chance),
    0,
  );
  if (best - getMeanChance(played) < MIN_GAIN) return undefined;

  const [asPlayed, asAdvised] = [runRollouts(played, DEALS_TO_MEASURE), runRollouts(action, DEALS_TO_MEASURE)];
  const gains = asAdvised.map(({ chance }, deal) => chance - at(asPlayed, deal).chance);
  const cost = getMean(gains);
  if (cost <= 0) return undefined;
  const margin = Z_95 * Math.sqrt(getMean(gains.map((gain) => (gain - cost) ** 2)) / (gains.length - 1));
  const getTakeRate = (rollouts: readonly Rollout[]): number =>
    countWhere(rollouts, ({ pileTaken }) => pileTaken) / rollouts.length;
  const reason = getReason(position, played, action, { played: getTakeRate(asPlayed), better: getTakeRate(asAdvised) });
  return { action, cost, margin, reason };
}

/** Compares the played move with the bots' choices by rollouts on the same sampled deals. */
export const canastaCoach: Coach<CanastaOptions, CanastaAction, CanastaView, CanastaMemory> = {
  evaluateMove({ seat, options, view, memory }, played) {
    const position = countCards(view, options, memory);
    const chance = estimateChanceInRound({ ...position, view: { ...view, turn: seat } });
    const isBookkeeping = played.type === "layThree" || played.type === "takeBack";
    const better = isBookkeeping ? undefined : findBetter(position, seat, played);
    return better ? { chance, better } : { chance };
  },
};
