import type { Page } from "@playwright/test";
import { computeQuantile } from "../statistics.ts";

const SLOWDOWN = 4;
const SCREEN_RATE = 60;
/** 1.5 frames at 60 Hz: a longer gap means a missed frame. */
const LATE_FRAME_MS = 25;

export interface Scene {
  readonly name: string;
  /** Sets up the page without throttling. The returned function plays the scene, and resolves at its end. */
  prepare(page: Page, server: string): Promise<() => Promise<void>>;
}

export interface Smoothness {
  readonly seconds: number;
  /** Frames that reach the screen. The compositor continues an animation while the main thread is late. */
  readonly drawnPerSecond: number;
  /** This and the fields below measure the main thread, which is forced to run for every frame. */
  readonly framesPerSecond: number;
  readonly latePercent: number;
  readonly p99Ms: number;
  /** Main-thread CPU time without throttling. Unlike the others, it hardly depends on machine load. */
  readonly cpuMsPerFrame: number;
}

interface Trace {
  readonly traceEvents: readonly { name: string; args?: { frame_reporter?: { state: string } } }[];
}

async function measureFrameGaps(page: Page, perform: () => Promise<void>): Promise<number[]> {
  const timesHandle = await page.evaluateHandle(() => {
    const times: number[] = [];
    requestAnimationFrame(function recordFrame(time: number): void {
      times.push(time);
      requestAnimationFrame(recordFrame);
    });
    return times;
  });
  await perform();
  const times = await timesHandle.jsonValue();
  return times.slice(1).map((time, index) => time - (times[index] ?? time));
}

async function measureDrawRate(page: Page, perform: () => Promise<void>): Promise<number> {
  const browser = page.context().browser();
  await browser?.startTracing(page, { categories: ["disabled-by-default-devtools.timeline.frame"] });
  await perform();
  const { traceEvents }: Trace = JSON.parse(String(await browser?.stopTracing()));
  const drawn = traceEvents.filter(({ name }) => name === "DrawFrame").length;
  const dropped = traceEvents.filter(({ args }) => args?.frame_reporter?.state === "STATE_DROPPED").length;
  return (SCREEN_RATE * drawn) / (drawn + dropped);
}

/** Plays `scene` three times: unthrottled for CPU time, and throttled for each of the two frame counts. */
export async function measureScene(open: () => Promise<Page>, server: string, scene: Scene): Promise<Smoothness> {
  async function runScene<Result>(
    rate: number,
    observe: (page: Page, perform: () => Promise<void>) => Promise<Result>,
  ): Promise<{ seen: Result; cpuMs: number }> {
    const page = await open();
    const perform = await scene.prepare(page, server);
    // The first wait injects Playwright's script, which must not be measured.
    await page.waitForFunction(() => true);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate });
    await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
    const seen = await observe(page, perform);
    const { metrics } = await devtools.send("Performance.getMetrics");
    await page.close();
    return { seen, cpuMs: 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN) };
  }
  const full = await runScene(1, measureFrameGaps);
  const { seen: gaps } = await runScene(SLOWDOWN, measureFrameGaps);
  const seconds = gaps.reduce((sum, gap) => sum + gap, 0) / 1000;
  return {
    seconds,
    drawnPerSecond: (await runScene(SLOWDOWN, measureDrawRate)).seen,
    framesPerSecond: gaps.length / seconds,
    latePercent: (100 * gaps.filter((gap) => gap > LATE_FRAME_MS).length) / gaps.length,
    p99Ms: computeQuantile(gaps, 0.99),
    cpuMsPerFrame: full.cpuMs / full.seen.length,
  };
}
