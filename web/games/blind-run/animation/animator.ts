import type { Card, PieceId, Source } from "../../../../src/engine/blind-run/rules/index.ts";
import { animate, isMotionAllowed } from "../../../kit/ui/animation.ts";
import { joinClasses } from "../../../kit/ui/classes.ts";
import { scaleDuration } from "../../../kit/ui/preferences.ts";
import { sounds } from "../sound/index.ts";
import styles from "./overlay.module.css";
import { type ParticleBurst, Particles, type Point } from "./particles.ts";

const GOLD = ["#ffd966", "#ffefb0", "#e9ab2f"];

const BURSTS = {
  xmult: { shape: "spark", colours: ["#ff7a45", ...GOLD], count: 16, size: 10, radius: 100, fall: 16, ms: 600 },
  charm: {
    shape: "spark",
    colours: ["#e3b8ff", "#fff", "#ffd966"],
    count: 12,
    size: 8,
    radius: 60,
    fall: -24,
    ms: 700,
  },
  embers: { shape: "shard", colours: ["#ff7a2e", ...GOLD], count: 20, size: 7, radius: 50, fall: -90, ms: 800 },
  glass: {
    shape: "shard",
    colours: ["#e8fffd", "#9fe0dc", "#fff"],
    count: 26,
    size: 15,
    radius: 95,
    fall: 170,
    ms: 950,
  },
  gold: { shape: "spark", colours: GOLD, count: 28, size: 11, radius: 170, fall: 40, ms: 850 },
  confetti: {
    shape: "confetti",
    colours: ["#ff6b5e", "#6cc4ff", "#7fe0a6", "#fff", ...GOLD],
    count: 80,
    size: 7,
    radius: 300,
    fall: 260,
    ms: 1700,
  },
} satisfies Record<string, ParticleBurst>;

const COINS: ParticleBurst = {
  shape: "coin",
  colours: GOLD,
  count: 1,
  size: 9,
  radius: 45,
  fall: 0,
  ms: 520,
  gapMs: 55,
};
const MAX_COINS = 12;
/** The fraction of a label's duration that it stays at its source before moving. */
const LABEL_REST_RATIO = 0.55;
export const LABEL_MS = 560;
const STATIC_LABEL_MS = 800;
/** An estimate of half a character's width, to clamp a label inside the table without forcing a layout. */
const HALF_LETTER_PX = 6;

/** An element, or the rectangle of an element that has been removed. */
type Anchor = Element | DOMRect | null | undefined;

/** Looks up elements of one table and draws labels and particles over it. The overlays ignore pointer events. */
export class Animator {
  readonly table: HTMLElement;
  readonly #labels: HTMLElement;
  readonly #particles: Particles;

  constructor(table: HTMLElement, labels: HTMLElement, canvas: HTMLCanvasElement) {
    this.table = table;
    this.#labels = labels;
    this.#particles = new Particles(canvas);
  }

  findAnchor(name: string): HTMLElement | null {
    return this.table.querySelector(`[data-anchor="${name}"]`);
  }

  findPiece(id: PieceId | undefined): HTMLElement | null {
    return this.table.querySelector(`[data-card-key="${id}"]`);
  }

  findSource(source: Source): HTMLElement | null {
    return "id" in source ? this.findPiece(source.id) : this.findAnchor(source.kind);
  }

  /** Returns the point at the horizontal centre of `anchor` and at `heightRatio` of its height, relative to the table. */
  getPoint(anchor: Anchor, heightRatio = 0.5): Point | undefined {
    const rect = anchor instanceof Element ? anchor.getBoundingClientRect() : anchor;
    if (!rect?.width) return undefined;
    const table = this.#labels.getBoundingClientRect();
    return { x: rect.x + rect.width / 2 - table.x, y: rect.y + rect.height * heightRatio - table.y };
  }

  emitBurst(kind: keyof typeof BURSTS, from: Point | undefined): void {
    if (from) this.#particles.emit(BURSTS[kind], from);
  }

  /** Moves one coin per dollar, up to `MAX_COINS`, from `from` to `to`, with sound. */
  animateCoins(dollars: number, from: Anchor, to: Anchor): void {
    const count = Math.min(dollars, MAX_COINS);
    const [start, end] = [this.getPoint(from), this.getPoint(to)];
    if (start && end) this.#particles.emit({ ...COINS, count }, start, end);
    for (let coin = 0; coin < count; coin += 2) sounds.play("coin", 2 ** (coin / 24), scaleDuration(350 + coin * 55));
  }

  /** Emits shards for a glass card, and embers for any other. */
  animateDestruction(card: Pick<Card, "enhancement">, anchor: Anchor): void {
    const glass = card.enhancement === "glass";
    this.emitBurst(glass ? "glass" : "embers", this.getPoint(anchor));
    sounds.play(glass ? "glass" : "burn");
  }

  /** Shows `text` at `from` and moves it to `to`. Screen readers get the same information from the log. */
  showLabel(text: string, effectKind: string, from: Point, to?: Point): void {
    const label = document.createElement("span");
    label.className = joinClasses(styles.label);
    label.dataset.effect = effectKind;
    label.textContent = text;
    const margin = (text.length + 2) * HALF_LETTER_PX;
    const x = Math.max(margin, Math.min(from.x, this.#labels.clientWidth - margin));
    const toTransform = (point: Point, scale: number): string =>
      `translate(${point.x}px, ${point.y}px) translate(-50%, -50%) scale(${scale})`;
    const rest = toTransform({ x, y: from.y }, 1);
    label.style.transform = rest;
    if (!isMotionAllowed()) {
      this.#labels.replaceChildren(label);
      setTimeout(() => label.remove(), scaleDuration(STATIC_LABEL_MS));
      return;
    }
    this.#labels.append(label);
    const frames: Keyframe[] = [
      { transform: toTransform({ x, y: from.y + 14 }, 0.3), opacity: 1, easing: "cubic-bezier(.2,1.8,.5,1)" },
      { transform: rest, offset: 0.3 },
      { transform: rest, opacity: 1, offset: LABEL_REST_RATIO, easing: "ease-in" },
      to
        ? { transform: toTransform(to, 0.7), opacity: 0.8 }
        : { transform: toTransform({ x, y: from.y - 16 }, 1), opacity: 0 },
    ];
    label.animate(frames, scaleDuration(to ? LABEL_MS : STATIC_LABEL_MS)).onfinish = () => label.remove();
  }

  shakeTable(amplitudePx: number): void {
    const frames = [1, -0.8, 0.5, -0.25, 0].map((part) => ({
      translate: `${part * amplitudePx}px ${-part * amplitudePx * 0.6}px`,
    }));
    void animate(this.table, frames, { ms: 420 });
  }

  /** Finishes all finite animations, and removes labels and particles. */
  finishAll(): void {
    this.#labels.replaceChildren();
    this.#particles.clear();
    for (const animation of this.table.getAnimations({ subtree: true })) {
      if (animation.effect?.getTiming().iterations !== Number.POSITIVE_INFINITY) animation.finish();
    }
  }
}
