import type { Effect, TraceStep } from "../../../../src/engine/blind-run/rules/index.ts";
import { animate } from "../../../kit/ui/animation.ts";
import { type SoundName, sounds } from "../sound/index.ts";
import { formatEffect } from "../table/names.ts";
import type { Animator } from "./animator.ts";

/** `beaten`: the hand reached the target. `knockout`: it scored the whole target alone. `total`: neither. */
export type ScoreOutcome = "total" | "beaten" | "knockout";

const SOUNDS: Partial<Record<Effect["kind"], SoundName>> = {
  chips: "chips",
  mult: "mult",
  xmult: "xmult",
  money: "coin",
  retrigger: "retrigger",
  level: "level",
  debuffed: "dud",
  veto: "dud",
  miss: "dud",
  halve: "dud",
};
/** The anchor that each effect's label moves to. */
const TARGETS: Partial<Record<Effect["kind"], string>> = {
  chips: "chips",
  mult: "mult",
  xmult: "mult",
  money: "money",
};

export function animatePulse(element: Element | null, direction = -1, scale = 1.22): void {
  const frames = [
    { scale, rotate: `${7 * direction}deg`, offset: 0.12 },
    { scale: 1.05, rotate: `${-3 * direction}deg`, offset: 0.6 },
  ];
  void animate(element, frames, { ms: 460 });
}

/** Animates one trace step: pulses its source, and moves a label from there to the affected number. */
export function animateStep(animator: Animator, { source, on, effect }: TraceStep, index: number, pitch: number): void {
  if (effect.kind === "cardDestroyed") animator.animateDestruction(effect.card, animator.findPiece(effect.card.id));
  if (effect.kind === "cardDestroyed" || effect.kind === "base") return;
  const sourceElement = animator.findSource(source);
  const target = TARGETS[effect.kind];
  // All measurements precede the first DOM write, to avoid a forced layout.
  const from =
    animator.getPoint(sourceElement, sourceElement?.closest('[data-part="hand"]') ? -0.1 : 1.05) ??
    animator.getPoint(animator.findAnchor("meter"), 0);
  const to = target ? animator.getPoint(animator.findAnchor(target)) : undefined;
  const center = animator.getPoint(sourceElement);
  if (from) animator.showLabel(formatEffect(effect), effect.kind, from, to);
  animatePulse(sourceElement, index % 2 ? 1 : -1, effect.kind === "xmult" ? 1.35 : 1.2);
  if (on !== undefined) void animate(animator.findPiece(on), [{ translate: "0 -9%", offset: 0.15 }]);
  if (effect.kind === "xmult") animator.emitBurst("xmult", center);
  sounds.play(SOUNDS[effect.kind] ?? "charm", effect.kind === "money" ? 1 : pitch);
}

/** Pulses the chips or mult display when a step's label reaches it. */
export function animateStepArrival(animator: Animator, { effect: { kind } }: TraceStep): void {
  if (kind !== "chips" && kind !== "mult" && kind !== "xmult") return;
  const target = animator.findAnchor(kind === "chips" ? kind : "mult");
  void animate(target, [
    { scale: kind === "xmult" ? 1.22 : 1.1, rotate: kind === "chips" ? "-2deg" : "2deg", offset: 0.1 },
  ]);
}

/** Plays the effect for the step at which chips × mult first reaches the required score. */
export function animateBlaze(animator: Animator): void {
  for (const target of ["chips", "mult"])
    animator.emitBurst("embers", animator.getPoint(animator.findAnchor(target), 0.1));
  sounds.play("ablaze");
}

export function animateTotal(animator: Animator, outcome: ScoreOutcome): void {
  const center = animator.getPoint(animator.findAnchor("played-cards"));
  if (outcome !== "total") animator.emitBurst(outcome === "knockout" ? "confetti" : "gold", center);
  if (outcome !== "total") animator.shakeTable(outcome === "knockout" ? 9 : 4);
  void animate(animator.findAnchor("score"), [{ scale: 1.35, offset: 0.2 }], { ms: 700 });
  sounds.play(outcome);
}
