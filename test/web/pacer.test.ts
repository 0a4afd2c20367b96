import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Pacer } from "../../web/features/room/pacer.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const createStep = (name: string, more = {}) => ({ name, resync: false, own: false, ...more });

/** Creates a pacer whose table renders each step immediately, with a display time of 1000 ms. */
function createFixture() {
  const pacer = new Pacer(createStep("deal"));
  const renderedNames = ["deal"];
  const markRendered = () => pacer.markRendered(pacer.showing.value.step, 1000);
  pacer.showing.subscribe(() => {
    const { name } = pacer.showing.value.step;
    if (renderedNames.at(-1) !== name) renderedNames.push(name);
    markRendered();
  });
  markRendered();
  return { pacer, seen: renderedNames };
}

test("steps that arrive together are shown one by one, each for its display time", async () => {
  const { pacer, seen: renderedNames } = createFixture();
  for (const name of ["a", "b"]) pacer.push(createStep(name));
  await vi.advanceTimersByTimeAsync(999);
  expect(renderedNames).toEqual(["deal"]);
  await vi.advanceTimersByTimeAsync(1);
  expect(pacer.showing.value).toMatchObject({ step: { name: "a" }, behind: true });
  await vi.advanceTimersByTimeAsync(1000);
  expect(pacer.showing.value).toMatchObject({ step: { name: "b" }, behind: false, settled: false });
  await vi.advanceTimersByTimeAsync(1000);
  expect(pacer.showing.value.settled).toBe(true);
});

test("the player's own move waits for no timer, and skips no step before it", async () => {
  const { pacer, seen: renderedNames } = createFixture();
  for (const next of [createStep("a"), createStep("b"), createStep("mine", { own: true }), createStep("reply")])
    pacer.push(next);
  const shown = pacer.waitForOwnSteps().then(() => pacer.showing.value.step.name);
  await vi.advanceTimersByTimeAsync(10);
  expect(renderedNames).toEqual(["deal", "a", "b", "mine"]);
  expect(await shown).toBe("mine");
});

test("a held step stays until the last hold ends, however often one is released", async () => {
  const { pacer, seen: renderedNames } = createFixture();
  const [first, second] = [pacer.hold(), pacer.hold()];
  pacer.push(createStep("a"));
  first();
  first();
  await vi.advanceTimersByTimeAsync(60_000);
  expect(renderedNames).toEqual(["deal"]);
  second();
  await vi.advanceTimersByTimeAsync(0);
  expect(renderedNames).toEqual(["deal", "a"]);
});

test("a resync overrides holds and queued steps, which stay in the log", () => {
  const { pacer, seen: renderedNames } = createFixture();
  pacer.hold();
  pacer.push(createStep("a"));
  pacer.push(createStep("now", { resync: true }));
  expect(renderedNames).toEqual(["deal", "now"]);
  expect(pacer.showing.value.past.map(({ name }) => name)).toEqual(["deal", "a", "now"]);
});

test("a queue of 100 steps skips to the last", async () => {
  const { pacer, seen: renderedNames } = createFixture();
  const release = pacer.hold();
  for (let number = 1; number <= 100; number++) pacer.push(createStep(String(number)));
  release();
  await vi.advanceTimersByTimeAsync(1000);
  expect(renderedNames).toEqual(["deal", "100"]);
  expect(pacer.showing.value.step.resync).toBe(true);
});
