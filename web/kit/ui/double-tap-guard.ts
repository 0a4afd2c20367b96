// The page's only guard against accidental double taps. It applies to every control.

/** The maximum interval between taps of one gesture. It is below a person's reaction time to a new button. */
const SAME_GESTURE_MS = 350;
/** The maximum duration of a gesture. Taps beyond it are taken as intended. */
const MAX_GESTURE_MS = 1000;
/** The maximum distance between taps of one gesture. */
const SAME_POSITION_PX = 40;

const CONTROLS = "button, a, label, input, select, summary, dialog, [role=button]";
/** Controls on which a repeated tap is meaningful and harmless. */
const REPEATABLE = "[data-repeatable], textarea, input:not([type=checkbox], [type=radio], [type=file])";

interface ControlSnapshot {
  readonly box: DOMRect;
  readonly signature: string;
}

interface Tap {
  readonly control: Element | undefined;
  /** The controls within `SAME_POSITION_PX` of the pointer at `pointerdown`. */
  readonly nearby: ReadonlyMap<Element, ControlSnapshot>;
  readonly x: number;
  readonly y: number;
  readonly beganAt: number;
  liftedAt: number;
}

function findControl({ target }: Event): Element | undefined {
  return (target instanceof Element && target.closest(CONTROLS)) || undefined;
}

function getControlSignature(control: Element): string {
  return [control.textContent, control.getAttribute("aria-label"), control.getAttribute("aria-disabled")].join();
}

function containsPoint(box: DOMRect, x: number, y: number, margin = 0): boolean {
  return x >= box.left - margin && x <= box.right + margin && y >= box.top - margin && y <= box.bottom + margin;
}

function createTap(event: PointerEvent): Tap {
  const { clientX: x, clientY: y, timeStamp } = event;
  const control = findControl(event);
  const nearby = new Map<Element, ControlSnapshot>();
  for (const other of (control?.closest("dialog") ?? document).querySelectorAll(CONTROLS)) {
    const box = other.getBoundingClientRect();
    if (containsPoint(box, x, y, SAME_POSITION_PX)) nearby.set(other, { box, signature: getControlSignature(other) });
  }
  return { control, nearby, x, y, beganAt: timeStamp, liftedAt: Number.NEGATIVE_INFINITY };
}

function isAccidentalTap(first: Tap, event: PointerEvent): boolean {
  const { clientX: x, clientY: y, timeStamp } = event;
  const control = findControl(event);
  if (!control || timeStamp - first.liftedAt > SAME_GESTURE_MS || timeStamp - first.beganAt > MAX_GESTURE_MS) {
    return false;
  }
  if (control === first.control) return !control.matches(REPEATABLE);
  if (Math.hypot(x - first.x, y - first.y) > SAME_POSITION_PX) return false;
  // A neighbouring control, such as the next card, accepts the tap if it has not changed, moved or been uncovered.
  const before = first.nearby.get(control);
  return (
    !before ||
    before.signature !== getControlSignature(control) ||
    !containsPoint(before.box, x, y, 8) ||
    first.control?.isConnected === false
  );
}

/**
 * Suppresses a tap that immediately follows another, if it hits the same control or one that has just appeared, moved
 * or changed. Key presses are never delayed, but auto-repeat is ignored. `data-repeatable` exempts a control.
 */
export function installDoubleTapGuard(): void {
  let last: Tap | undefined;
  let isSuppressing = false;
  const suppressEvent = (event: Event): void => {
    if (!isSuppressing) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  const addCaptureListener = <Name extends keyof WindowEventMap>(
    name: Name,
    on: (event: WindowEventMap[Name]) => void,
  ): void => addEventListener(name, on, { capture: true });
  addCaptureListener("pointerdown", (event) => {
    isSuppressing = last !== undefined && isAccidentalTap(last, event);
    if (!isSuppressing) last = createTap(event);
    suppressEvent(event);
  });
  addCaptureListener("pointerup", (event) => {
    if (last) last.liftedAt = event.timeStamp;
    suppressEvent(event);
  });
  addCaptureListener("mousedown", suppressEvent);
  addCaptureListener("keydown", (event) => {
    // Auto-repeat would activate whichever control takes the focus next.
    const isRepeatedPress = event.repeat && (event.key === "Enter" || event.key === " ");
    if (isRepeatedPress && findControl(event)?.matches(`:is(button, a):not(${REPEATABLE})`)) event.preventDefault();
  });
  addCaptureListener("pointercancel", () => {
    isSuppressing = false;
  });
  addCaptureListener("click", (event) => {
    // A click from a key or a screen reader has `detail` 0.
    if (event.detail > 0) suppressEvent(event);
    isSuppressing = false;
  });
}
