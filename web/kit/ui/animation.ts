import { type ComponentChild, render } from "preact";
import { CARD_ASPECT_RATIO } from "../cards/dimensions.ts";
import styles from "./animation.module.css";
import { scaleDuration } from "./preferences.ts";

/** An element, which is measured when the animation starts, or a previously measured box. */
export type Anchor = Element | DOMRect | null | undefined;

export interface AnimationOptions {
  /** `ms` and `delay` are scaled by the `speed` preference. */
  readonly ms?: number;
  readonly delay?: number;
}

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Returns false under reduced motion, at instant speed, and in a hidden tab. */
export function isMotionAllowed(): boolean {
  return scaleDuration(1) > 0 && !document.hidden && !reducedMotion.matches;
}

function getRect(anchor: Anchor): DOMRect | undefined {
  const rect = anchor instanceof Element ? anchor.getBoundingClientRect() : anchor;
  return rect && rect.width > 0 ? rect : undefined;
}

/** Returns the keyframe that centres a card laid out at `layoutRect` on `targetRect`, scaled to fit. */
function createOffsetKeyframe(layoutRect: DOMRect, targetRect: DOMRect): Keyframe {
  const x = targetRect.x + targetRect.width / 2 - layoutRect.x - layoutRect.width / 2;
  const y = targetRect.y + targetRect.height / 2 - layoutRect.y - layoutRect.height / 2;
  return {
    translate: `${x}px ${y}px`,
    scale: Math.min(targetRect.width / layoutRect.width, targetRect.height / layoutRect.height),
  };
}

/** By element and property. A browser composites an animation only if no other animates the same property. */
const runningAnimations = new WeakMap<Element, Map<string, Animation>>();

function startAnimation(element: Element, frames: Keyframe[], timing: KeyframeAnimationOptions): Animation {
  const byProperty = runningAnimations.get(element) ?? new Map<string, Animation>();
  runningAnimations.set(element, byProperty);
  const properties = frames.flatMap(Object.keys).filter((key) => key !== "offset");
  for (const property of properties) byProperty.get(property)?.cancel();
  const animation = element.animate(frames, timing);
  for (const property of properties) byProperty.set(property, animation);
  return animation;
}

/** Yields a microtask, so that the caller finishes all its measurements before a write forces another layout. */
const waitForMeasurements = (): Promise<void> => Promise.resolve();

/**
 * Runs `Element.animate` at the preferred speed, and cancels earlier animations of the same properties. Resolves when
 * it finishes or is cancelled, or immediately if motion is off.
 *
 * @example
 * await animate(element, [{ scale: 1.2, offset: 0 }], { ms: 200 });
 */
export async function animate(
  element: Element | null | undefined,
  frames: Keyframe[],
  { ms = 380, delay = 0 }: AnimationOptions = {},
): Promise<void> {
  if (!element || !isMotionAllowed()) return;
  await waitForMeasurements();
  const timing = { duration: scaleDuration(ms), delay: scaleDuration(delay), easing: "cubic-bezier(.25,.8,.3,1)" };
  await Promise.allSettled([startAnimation(element, frames, { ...timing, fill: "backwards" }).finished]);
}

/**
 * Slides `element` to its laid-out position from `from`. Call it in a layout effect.
 *
 * @example
 * void animateFrom(cardElement, stockElement);
 */
export async function animateFrom(
  element: Element | null | undefined,
  from: Anchor,
  options?: AnimationOptions,
): Promise<void> {
  const [layoutRect, targetRect] = [getRect(element), getRect(from)];
  if (layoutRect && targetRect)
    await animate(element, [{ ...createOffsetKeyframe(layoutRect, targetRect), offset: 0 }], options);
}

/**
 * Renders a temporary `card` above the page and moves it from `from` to `to`. Use it if the destination has no card
 * element, or would clip one.
 *
 * @example
 * void animateBetween(<Card face={null} />, stockElement, seatElement);
 */
export async function animateBetween(
  card: ComponentChild,
  from: Anchor,
  to: Anchor,
  options?: AnimationOptions,
): Promise<void> {
  const [origin, destination] = [getRect(from), getRect(to)];
  if (!origin || !destination || !isMotionAllowed()) return;
  await waitForMeasurements();
  const container = document.body.appendChild(document.createElement("div"));
  container.className = styles.transient ?? "";
  container.dataset.part = "transient-card";
  container.inert = true;
  const width = Math.max(...[origin, destination].map((rect) => Math.min(rect.width, rect.height / CARD_ASPECT_RATIO)));
  container.style.setProperty("--card-width", `${width}px`);
  render(card, container);
  const layoutRect = new DOMRect(0, 0, width, width * CARD_ASPECT_RATIO);
  await animate(
    container,
    [createOffsetKeyframe(layoutRect, origin), createOffsetKeyframe(layoutRect, destination)],
    options,
  );
  render(null, container);
  container.remove();
}
