import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { range } from "../../src/engine/lists.ts";
import { SpectatorQueue } from "../../src/runtime/spectator-queue.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function createSpectators(count) {
  const queue = new SpectatorQueue();
  const watchers = range(count).map(() => {
    const seen = [];
    return {
      seen,
      state: { identity: {} },
      pendingOutput: [],
      socket: { send: (text) => seen.push(JSON.parse(text)) },
    };
  });
  let rev = 0;
  function moveEveryMs(moves) {
    for (const _ of range(moves)) {
      const frame = rev++;
      for (const watcher of watchers) queue.enqueue(watcher, { build: () => frame });
      vi.advanceTimersByTime(1);
    }
  }
  return { watchers, moveEveryMs };
}

it("lets a burst of moves go first, and then tells every watcher all of it in order", () => {
  const { watchers, moveEveryMs } = createSpectators(50);
  moveEveryMs(40);
  expect(watchers.flatMap(({ seen }) => seen)).toEqual([]);
  vi.advanceTimersByTime(50);
  for (const { seen } of watchers) expect(seen).toEqual(range(40));
});

it("keeps watchers close behind moves that never pause", () => {
  const { watchers, moveEveryMs } = createSpectators(50);
  moveEveryMs(1000);
  for (const { seen } of watchers) expect(seen.length).toBeGreaterThan(950);
});
