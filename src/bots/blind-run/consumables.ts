import { createEditorFromView } from "../../engine/blind-run/rules/from-view.ts";
import {
  type BlindRunAction,
  type Card,
  CONSUMABLES,
  type ConsumableDefinition,
  type ConsumableId,
  type PieceId,
  whyNot,
} from "../../engine/blind-run/rules/index.ts";
import { sumBy } from "../../engine/lists.ts";
import { getIds, sampleEvenly, sortDescending } from "./cards.ts";
import type { Evaluator } from "./evaluator.ts";
import { WEIGHTS } from "./weights.ts";

export interface Use {
  readonly cards: readonly PieceId[];
  readonly value: number;
}

const PAIRED = 3;

const sumCardPower = (evaluator: Evaluator, hand: readonly Card[]): number =>
  sumBy(hand, (card) => evaluator.getCardPower(card));

/** Returns the candidate targets: the face-up hand or, between rounds, a representative sample of the deck. */
function getCandidateTargets({ run, view, rules }: Evaluator): Card[] {
  const { hand } = run.playerState;
  if (hand.length > 0) return hand.filter((card) => !card.faceDown);
  return sampleEvenly(view.run.unseen, rules.handSize).map((card, id) => ({ ...card, id }));
}

/** Returns the change in card power from using `consumable` on `targets` in a temporary run. */
function measureUsePower(evaluator: Evaluator, consumable: ConsumableId, targets: readonly Card[]): number {
  const game = createEditorFromView(evaluator.view, evaluator.rules);
  const { playerState } = game.run;
  playerState.hand = targets.map((card) => ({ ...card }));
  CONSUMABLES[consumable].use?.(game, [...playerState.hand], 1);
  return sumCardPower(evaluator, playerState.hand) - sumCardPower(evaluator, targets);
}

function findBestTargets(
  evaluator: Evaluator,
  consumable: ConsumableId,
  [min, max]: readonly [number, number],
): Use | undefined {
  const open = getCandidateTargets(evaluator);
  const best = sortDescending(open, (card) => evaluator.getCardPower(card));
  const worst = best.slice(PAIRED).slice(-PAIRED);
  // A two-target consumable converts one card into the other, so only best-worst pairs are tried.
  const pairs = best
    .slice(0, PAIRED)
    .flatMap((good) => worst.map((bad) => open.filter((card) => card === good || card === bad)));
  const sets = min === 1 ? best.map((card) => [card]) : pairs;
  const tried = sets.map((cards) => ({ cards, power: measureUsePower(evaluator, consumable, cards) }));
  // Ties favour the better card, which is played more often.
  const chosen = sortDescending(tried, ({ power }) => Math.round(power * 1e6))
    .filter(({ power }) => power > 0)
    .slice(0, max / min);
  if (chosen.length === 0) return undefined;
  return {
    cards: chosen.flatMap(({ cards }) => getIds(cards)),
    value: evaluator.toDollars(sumBy(chosen, ({ power }) => power)),
  };
}

function useWithoutTargets(evaluator: Evaluator, consumable: ConsumableId): Use | undefined {
  const { blocked, use, pays, numbers }: ConsumableDefinition = CONSUMABLES[consumable];
  const before = evaluator.run;
  const game = createEditorFromView(evaluator.view);
  const after = game.run;
  after.consumables = [];
  if (blocked?.(game, [])) return undefined;
  use?.(game, [], (before.tally.used[consumable] ?? 0) + 1);
  const money = after.money - before.money + (pays?.(game) ?? 0);
  // The identity of a created joker is unknown, so it is valued by its sell price.
  const made = after.jokers.filter(({ joker }) => !before.jokers.some((owned) => owned.joker === joker));
  const jokers = after.jokers.filter((joker) => !made.includes(joker));
  const changesScoring = game.events.some(
    (event) =>
      event.type === "effect" && ["level", "handSize", "jokerEdition", "jokerGone"].includes(event.effect.kind),
  );
  const power =
    sumCardPower(evaluator, after.playerState.hand) -
    sumCardPower(evaluator, before.playerState.hand) +
    sumBy(made, (joker) => WEIGHTS.madeJoker * game.getSellPrice(joker)) +
    (numbers.oneIn ? WEIGHTS.grantedEdition / numbers.oneIn : 0);
  const value =
    (changesScoring
      ? evaluator.estimateGain({ jokers, hands: after.hands, handSizeChange: after.handSizeChange })
      : 0) +
    evaluator.toDollars(power) +
    evaluator.getMoneyValue(money) +
    after.consumables.length * WEIGHTS.madeConsumable;
  return { cards: [], value };
}

/**
 * Returns the best use of `consumable`, if any. It may need a hand that is not dealt yet, so check it with `whyNot`.
 */
export function findBestUse(evaluator: Evaluator, consumable: ConsumableId): Use | undefined {
  const { targets } = CONSUMABLES[consumable];
  return targets ? findBestTargets(evaluator, consumable, targets) : useWithoutTargets(evaluator, consumable);
}

/** Uses the first consumable with non-negative value. In a shop, sells the others unless they only need a hand. */
export function spendConsumable(evaluator: Evaluator): BlindRunAction | undefined {
  const { view } = evaluator;
  for (const { id, consumable } of view.run.consumables) {
    const { targets, needsHand } = CONSUMABLES[consumable];
    const use = findBestUse(evaluator, consumable);
    const action: BlindRunAction = { type: "use", item: id, cards: use?.cards };
    if (use && use.value >= 0 && !whyNot(view, action)) return action;
    const waits = use && (targets || (needsHand && use.value >= 0));
    if (view.phase === "shop" && !waits) return { type: "sell", item: id };
  }
  return undefined;
}
