import { type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import {
  type BlindRunAction,
  type BlindRunEvent,
  type BlindRunView,
  type EventOf,
  getHandValue,
  getMoneyChange,
  getTotalToBeat,
  type HandCard,
  type HandPreview,
  type HandValue,
  previewHand,
  type TraceStep,
} from "../../../../src/engine/blind-run/rules/index.ts";
import { sumBy } from "../../../../src/engine/lists.ts";
import { scaleDuration } from "../../../kit/ui/preferences.ts";
import { type Animator, LABEL_MS } from "../animation/animator.ts";
import {
  animateBlaze,
  animateStep,
  animateStepArrival,
  animateTotal,
  type ScoreOutcome,
} from "../animation/scoring-effects.ts";
import { getStepPitch, getStepTimes, PLAY_ANIMATION_MS } from "../animation/timeline.ts";

export type PlayedEvent = EventOf<"played">;

const TOTAL_MS: Readonly<Record<ScoreOutcome, number>> = { total: 850, beaten: 1100, knockout: 1900 };
/** A step that starts less than this after the last animated one updates the numbers without animation. */
const MIN_VISIBLE_MS = 55;

/** The state of a scoring animation, which shows the played cards, then each trace step, then the total. */
export interface ScoringProgress {
  readonly played: PlayedEvent;
  /** The trace up to the last shown step that changed a card or the money. */
  readonly steps: readonly TraceStep[];
  /** A signal, so that only the meter re-renders on each step. */
  readonly meter: ReadonlySignal<HandValue>;
  /** The score that this hand needs to beat the blind, or to take the lead in a duel. */
  readonly requiredScore: number;
  /** Set once the total is shown. */
  readonly outcome: ScoreOutcome | undefined;
}

interface ScoringRun extends Pick<ScoringProgress, "played" | "requiredScore"> {
  readonly before: BlindRunView;
  readonly meter: Signal<HandValue>;
}

function startScoring(played: PlayedEvent, before: BlindRunView): ScoringRun {
  const meter = signal(played.vetoed ? { chips: 0, mult: 0 } : getHandValue(played.hand, played.level));
  return { played, before, meter, requiredScore: getTotalToBeat(before) - (played.total - played.score) };
}

function getScoreOutcome({ played, before, requiredScore }: ScoringRun): ScoreOutcome {
  if (played.score < requiredScore) return "total";
  return played.score === played.total && !before.blindState.duel ? "knockout" : "beaten";
}

/** Returns `[timeMs, callback]` pairs at normal speed. `advanceTo` takes a step count; `trace.length + 1` is the total. */
function buildCues(
  scoringRun: ScoringRun,
  animator: Animator,
  advanceTo: (steps: number) => void,
): [number, () => void][] {
  const { played, meter, requiredScore } = scoringRun;
  const { trace } = played;
  const times = getStepTimes(trace);
  const base = trace.findIndex(({ effect }) => effect.kind === "base");
  const targetStepIndex = trace.findIndex(({ chips, mult }) => chips * mult >= requiredScore);
  let lastVisibleTime = Number.NEGATIVE_INFINITY;
  const steps = trace.flatMap((step, index): [number, () => void][] => {
    const time = times[index] ?? 0;
    const isAnimated = step.effect.kind !== "base" && scaleDuration(time - lastVisibleTime) >= MIN_VISIBLE_MS;
    if (isAnimated) lastVisibleTime = time;
    function startStep(): void {
      if (isAnimated || step.effect.kind === "cardDestroyed")
        animateStep(animator, step, index, getStepPitch(index, trace.length));
      if ("card" in step.effect) advanceTo(index + 1);
    }
    function finishStep(): void {
      if (isAnimated) animateStepArrival(animator, step);
      if (index === targetStepIndex) animateBlaze(animator);
      if (base >= 0 && index >= base) meter.value = step;
      if (getMoneyChange(step.effect) !== 0) advanceTo(index + 1);
    }
    return [
      [time, startStep],
      [time + LABEL_MS, finishStep],
    ];
  });
  const outcome = getScoreOutcome(scoringRun);
  const totalAt = (times.at(-1) ?? 0) + LABEL_MS;
  function showTotal(): void {
    animateTotal(animator, outcome);
    advanceTo(trace.length + 1);
  }
  return [...steps, [totalAt, showTotal], [totalAt + TOTAL_MS[outcome], () => advanceTo(Number.POSITIVE_INFINITY)]];
}

function getViewAfterPlay(before: BlindRunView, cards: readonly HandCard[]): BlindRunView {
  const { playerState: player } = before;
  if (!player) return before;
  const hand = player.hand.filter((card) => !cards.some(({ id }) => id === card.id));
  return { ...before, playerState: { ...player, hand, playsLeft: player.playsLeft - 1 } };
}

/** Applies only the steps shown so far to the view from `before` the play, so that the result is not revealed early. */
function getIntermediateView(before: BlindRunView, { played, steps, outcome }: ScoringProgress): BlindRunView {
  const { run, blindState } = before;
  const discardedCards = steps.flatMap(({ effect }) => (effect.kind === "cardDiscarded" ? [effect.card] : []));
  const earned = sumBy(steps, ({ effect }) => getMoneyChange(effect));
  return {
    ...getViewAfterPlay(before, [...played.cards, ...discardedCards]),
    run: run && { ...run, money: run.money + earned },
    blindState: outcome ? { ...blindState, currentBlindScore: played.total } : blindState,
  };
}

/** The played cards. They are shown on click, and scored when the server responds. */
export interface PlayedHand {
  readonly cards: readonly HandCard[];
  /** Undefined while a played card is face down. */
  readonly hand: Omit<HandPreview, "vetoed"> | undefined;
}

function getPendingHand(view: BlindRunView, pendingAction: BlindRunAction | undefined): PlayedHand | undefined {
  if (pendingAction?.type !== "play") return undefined;
  const cards = view.playerState?.hand.filter(({ id }) => pendingAction.cards.includes(id)) ?? [];
  return cards.length > 0 ? { cards, hand: previewHand(view, pendingAction.cards) ?? undefined } : undefined;
}

export interface Playback {
  readonly view: BlindRunView;
  readonly playedHand: PlayedHand | undefined;
  readonly scoring: ScoringProgress | undefined;
  skip(): void;
}

/** Animates the scoring of the `played` event in `events`, if there is one. */
export function useScoringPlayback(
  view: BlindRunView,
  events: readonly BlindRunEvent[],
  resync: boolean,
  pendingAction: BlindRunAction | undefined,
  animator: RefObject<Animator | undefined>,
): Playback {
  const previousView = useRef(view);
  const current = useMemo(() => {
    const played = events.find((event) => event.type === "played");
    return played && !resync ? startScoring(played, previousView.current) : undefined;
  }, [events]);
  previousView.current = view;
  const pendingHand = getPendingHand(view, pendingAction);
  const sentAt = useMemo(() => pendingAction && performance.now(), [pendingAction]);

  const [progress, setProgress] = useState({ run: current, steps: 0 });
  const stepCount = progress.run === current ? progress.steps : 0;
  const isScoring = current !== undefined && scaleDuration(1) > 0 && Number.isFinite(stepCount);
  const advanceTo = (steps: number): void =>
    setProgress((previous) =>
      previous.run === current && previous.steps >= steps ? previous : { run: current, steps },
    );
  useLayoutEffect(() => {
    if (!isScoring || !animator.current) return;
    // All cues are scheduled from the same start time, so delays on a slow device do not accumulate.
    const elapsedMs = Math.min(sentAt ? performance.now() - sentAt : 0, scaleDuration(PLAY_ANIMATION_MS));
    const cues = buildCues(current, animator.current, advanceTo);
    const timers = cues.map(([time, cue]) => setTimeout(cue, scaleDuration(time) - elapsedMs));
    return () => timers.forEach(clearTimeout);
  }, [current, isScoring]);

  const skip = (): void => advanceTo(Number.POSITIVE_INFINITY);
  if (!isScoring)
    return {
      view: pendingHand ? getViewAfterPlay(view, pendingHand.cards) : view,
      playedHand: pendingHand,
      scoring: undefined,
      skip,
    };
  const { trace, cards } = current.played;
  const scoring = {
    ...current,
    steps: trace.slice(0, stepCount),
    outcome: stepCount > trace.length ? getScoreOutcome(current) : undefined,
  };
  return {
    view: getIntermediateView(current.before, scoring),
    playedHand: { cards, hand: current.played },
    scoring,
    skip,
  };
}
