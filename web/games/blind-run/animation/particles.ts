import { isMotionAllowed } from "../../../kit/ui/animation.ts";
import { scaleDuration } from "../../../kit/ui/preferences.ts";

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface ParticleBurst {
  readonly shape: "spark" | "shard" | "confetti" | "coin";
  readonly colours: readonly string[];
  readonly count: number;
  /** In pixels, as are `radius` (initial spread) and `fall` (vertical drift). */
  readonly size: number;
  readonly radius: number;
  readonly fall: number;
  readonly ms: number;
  /** The delay between the starts of consecutive particles. */
  readonly gapMs?: number;
}

interface Particle {
  readonly burst: ParticleBurst;
  readonly colour: string;
  readonly from: Point;
  readonly to: Point | undefined;
  readonly offset: Point;
  readonly spin: number;
  readonly startTime: number;
}

const SHAPES: Readonly<Record<ParticleBurst["shape"], string>> = {
  spark: "M0-1 .25-.25 1 0 .25.25 0 1-.25.25-1 0-.25-.25z",
  shard: "M0-1 .5.7-.4.3z",
  confetti: "M-1-.5H1v1H-1z",
  coin: "M-1 0a1 1 0 1 1 2 0a1 1 0 1 1-2 0M-.75 0a.75.75 0 1 0 1.5 0a.75.75 0 1 0-1.5 0M-.6 0a.6.6 0 1 1 1.2 0a.6.6 0 1 1-1.2 0",
};
const MAX_PARTICLES = 160;

/** Draws particles on one canvas, which is much cheaper than one element for each. */
export class Particles {
  readonly #canvas: HTMLCanvasElement;
  readonly #paths = new Map(Object.entries(SHAPES).map(([shape, path]) => [shape, new Path2D(path)]));
  #active: Particle[] = [];
  #frame: number | undefined;

  constructor(canvas: HTMLCanvasElement) {
    this.#canvas = canvas;
  }

  /** Emits `burst` at `from`, in canvas coordinates. If `to` is given, the particles spread and then converge on it. */
  emit(burst: ParticleBurst, from: Point, to?: Point): void {
    if (!isMotionAllowed()) return;
    const now = performance.now();
    for (let index = 0; index < burst.count && this.#active.length < MAX_PARTICLES; index++) {
      const angle = Math.random() * 2 * Math.PI;
      const radius = burst.radius * (0.35 + 0.65 * Math.random());
      this.#active.push({
        burst,
        from,
        to,
        colour: burst.colours[index % burst.colours.length] ?? "",
        offset: { x: radius * Math.cos(angle), y: radius * Math.sin(angle) },
        spin: 16 * Math.random() - 8,
        startTime: now + scaleDuration(index * (burst.gapMs ?? 0)),
      });
    }
    this.#frame ??= requestAnimationFrame(this.#drawFrame);
  }

  clear(): void {
    this.#active = [];
  }

  readonly #drawFrame = (): void => {
    const context = this.#canvas.getContext("2d");
    if (!context) return;
    const now = performance.now();
    context.resetTransform();
    context.clearRect(0, 0, this.#canvas.width, this.#canvas.height);
    this.#active = this.#active.filter(({ startTime, burst }) => now - startTime < scaleDuration(burst.ms));
    for (const particle of this.#active) {
      if (now >= particle.startTime)
        this.#drawParticle(context, particle, (now - particle.startTime) / scaleDuration(particle.burst.ms));
    }
    this.#frame = this.#active.length > 0 ? requestAnimationFrame(this.#drawFrame) : undefined;
  };

  #drawParticle(
    context: CanvasRenderingContext2D,
    { burst, from, to, colour, spin, offset }: Particle,
    progress: number,
  ): void {
    const out = 1 - (1 - progress) ** 3;
    const pull = to ? progress ** 2 : 0;
    const x = (from.x + offset.x * out) * (1 - pull) + (to?.x ?? 0) * pull;
    const y = (from.y + offset.y * out + burst.fall * progress ** 2) * (1 - pull) + (to?.y ?? 0) * pull;
    const size = to ? burst.size : burst.size * Math.min(1, 3 * (1 - progress));
    const [sine, cosine] = [size * Math.sin(spin * progress + spin), size * Math.cos(spin * progress + spin)];
    const tumble = burst.shape === "spark" ? 1 : 0.3 + 0.7 * Math.abs(Math.cos(spin * progress));
    context.setTransform(cosine * tumble, sine * tumble, -sine, cosine, x, y);
    context.fillStyle = colour;
    context.fill(this.#paths.get(burst.shape) ?? new Path2D());
  }
}
