import { getHandValue, HANDS, type HandType, type HandValue } from "../../poker/hands.ts";
import { createBaseRules, MAX_SELECTION, type Rules } from "./base-rules.ts";
import { CONSUMABLES } from "./catalogue/consumables.ts";
import { getJokerDefinition } from "./catalogue/jokers/index.ts";
import { findCopyTarget } from "./effects/actors.ts";
import { PlayedHand } from "./effects/played-hand.ts";
import type { RunEditor } from "./effects/run-editor.ts";
import { loadBase, scoreHand } from "./effects/score.ts";
import type { ScoredHand } from "./events.ts";
import { createEditorFromView, hasRun } from "./from-view.ts";
import { getHandLevel, getPlayCount, getRevealedHands } from "./hand-records.ts";
import type { ConsumableId } from "./ids.ts";
import type { Card, Joker, PieceId } from "./pieces.ts";
import type { BlindRunView, SeatView } from "./view.ts";

export interface HandPreview extends HandValue {
  readonly hand: HandType;
  readonly level: number;
  readonly scoring: readonly PieceId[];
  /** Whether the boss would veto the hand, making it score 0. */
  readonly vetoed: boolean;
}

export interface HandRow extends HandValue {
  readonly hand: HandType;
  readonly level: number;
  readonly plays: number;
  readonly gain: HandValue;
}

/** Returns the cards with `ids`, in hand order. */
export function getSelectedCards({ run }: RunEditor, ids: readonly PieceId[] = []): Card[] {
  return run.playerState.hand.filter((card) => ids.includes(card.id));
}

/**
 * Returns the hand type and base chips and mult of `ids`, or null if they are not playable or include a face-down card.
 */
export function previewHand(view: BlindRunView, ids: readonly PieceId[]): HandPreview | null {
  if (!hasRun(view)) return null;
  const game = createEditorFromView(view);
  const cards = getSelectedCards(game, ids);
  if (cards.length === 0 || cards.length > MAX_SELECTION || cards.some((card) => card.faceDown)) return null;
  const play = new PlayedHand(game, cards);
  const vetoed = game.withBoss((boss) => boss.vetoes?.(play)) ?? false;
  if (!vetoed) game.withBoss((boss) => boss.before?.(play));
  loadBase(play);
  const { hand, chips, mult } = play;
  return {
    hand,
    level: getHandLevel(game.run.hands, hand),
    chips,
    mult,
    scoring: play.scoring.map(({ id }) => id),
    vetoed,
  };
}

/**
 * Returns a function that scores selections with the real pipeline and `MEDIAN_RANDOM`. Face-down cards score nothing.
 * The result is exact if no randomness or face-down piece is involved.
 */
export function scoreEstimator(view: SeatView): (ids: readonly PieceId[]) => ScoredHand {
  const { rules } = createEditorFromView(view);
  return (ids) => {
    const game = createEditorFromView(view, rules);
    return scoreHand(game, getSelectedCards(game, ids));
  };
}

/** Returns the revealed hand types, best first. */
export function handRows(view: BlindRunView): HandRow[] {
  const hands = view.run?.hands ?? {};
  return getRevealedHands(hands).map((hand) => {
    const level = getHandLevel(hands, hand);
    return { hand, level, plays: getPlayCount(hands, hand), gain: HANDS[hand].gain, ...getHandValue(hand, level) };
  });
}

export function getViewRules(view: SeatView): Rules {
  return createEditorFromView(view).rules;
}

/** The numerator of every "1 in N" chance. */
export function getOddsMultiplier(view: BlindRunView): number {
  return (hasRun(view) ? getViewRules(view) : createBaseRules(1)).odds;
}

/** Returns the "currently" value of an owned or offered `joker`, stored or computed from the run. */
export function currentValue(view: BlindRunView, joker: Joker): number | undefined {
  const { current } = getJokerDefinition(joker);
  if (!current || !hasRun(view)) return joker.value;
  const game = createEditorFromView(view);
  return current(game, game.run.jokers.find(({ id }) => id === joker.id) ?? joker);
}

/** Returns the money that `consumable` would pay now, if it pays any. */
export function getCurrentPayout(view: BlindRunView, consumable: ConsumableId): number | undefined {
  return hasRun(view) ? CONSUMABLES[consumable].pays?.(createEditorFromView(view)) : undefined;
}

/** Returns the joker that the joker `id` currently copies, if it has a copyable effect and no joker is face down. */
export function getCopiedJoker(view: BlindRunView, id: PieceId): Joker | undefined {
  if (!hasRun(view) || view.run.faceDownJokers) return undefined;
  const { jokers } = createEditorFromView(view).run;
  const owner = jokers.find((joker) => joker.id === id);
  const target = owner && findCopyTarget(jokers, owner);
  return target && target !== owner && getJokerDefinition(target).scoring ? target : undefined;
}
