import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { range } from "../../src/engine/lists.ts";
import { DELIVERY_TIMEOUT_MS, Outbox } from "../../src/runtime/outbox.ts";

beforeEach(() => void vi.useFakeTimers({ now: 0 }));
afterEach(() => void vi.useRealTimers());

const neverSettle = () => new Promise(() => undefined);
const rejectDelivery = () => Promise.reject(new Error("The destination is down"));
const createEnvelopes = (destination, count) => range(count).map((message) => ({ destination, message }));

/** Passing the `pages` of another outbox simulates a restart. */
function createOutbox(deliver = async () => undefined, pages = new Map()) {
  const attempts = [];
  const writes = [];
  const outbox = new Outbox({
    now: () => Date.now(),
    readPages: () => [...pages.values()].map((json) => JSON.parse(json)),
    writePage(pageIndex, page) {
      writes.push(pageIndex);
      if (page) pages.set(pageIndex, JSON.stringify(page));
      else pages.delete(pageIndex);
    },
    commit: (write) => write(),
    deliver(entry, signal) {
      attempts.push({ ...entry, at: Date.now(), signal });
      return deliver(entry);
    },
    onFailure: () => undefined,
  });
  /** Dispatches at each time that the outbox requests, as an alarm would. */
  async function runUntil(endTime) {
    while (Date.now() < endTime) {
      if (outbox.getNextDispatchTime() <= Date.now()) {
        void outbox.dispatch();
        await vi.advanceTimersByTimeAsync(0);
      }
      await vi.advanceTimersByTimeAsync(
        Math.max(1, Math.min(endTime - Date.now(), outbox.getNextDispatchTime() - Date.now(), 1000)),
      );
    }
  }
  return { outbox, pages, attempts, writes, runUntil };
}

it("retries under one id, doubling the delay up to an hour", async () => {
  const { outbox, attempts } = createOutbox(rejectDelivery);
  outbox.enqueue("K7PQ2M", createEnvelopes("club", 1));
  for (const _ of range(15)) {
    vi.setSystemTime(outbox.getNextDispatchTime());
    await outbox.dispatch();
  }
  const delays = attempts.slice(1).map(({ at }, index) => (at - attempts[index].at) / 1000);
  expect(delays).toEqual([1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 3600, 3600]);
  expect(new Set(attempts.map(({ id }) => id))).toEqual(new Set(["K7PQ2M-1"]));
});

it("delivers again after a restart what was in flight, and never reuses an id", async () => {
  const first = createOutbox(neverSettle);
  first.outbox.enqueue("R", createEnvelopes("club", 1));
  await Promise.all([first.outbox.dispatch(), vi.advanceTimersByTimeAsync(300)]);
  expect(first.outbox.getNextDispatchTime()).toBe(300 + DELIVERY_TIMEOUT_MS);
  const second = createOutbox(undefined, first.pages);
  await second.outbox.dispatch();
  expect([second.attempts.map(({ id }) => id), second.outbox.getNextDispatchTime()]).toEqual([["R-1"], Infinity]);
  const third = createOutbox(undefined, first.pages);
  third.outbox.enqueue("R", createEnvelopes("club", 1));
  expect(third.outbox.entries.map(({ id }) => id)).toEqual(["R-2"]);
});

it("replaces an entry with the same key, and retains the new one when the old one's delivery ends", async () => {
  const { outbox } = createOutbox(async ({ message }) => {
    if (message === "lobby") outbox.enqueue("R", [{ destination: "club", replaceKey: "table", message: "playing" }]);
  });
  outbox.enqueue("R", [
    { destination: "club", replaceKey: "table", message: "created" },
    { destination: "club", replaceKey: "table", message: "lobby" },
  ]);
  expect(outbox.entries.map(({ message }) => message)).toEqual(["lobby"]);
  await outbox.dispatch();
  expect(outbox.entries.map(({ message }) => message)).toEqual(["playing"]);
});

it("drops only an entry that has used its `maxAttempts`", async () => {
  const { outbox, attempts, runUntil } = createOutbox(rejectDelivery);
  outbox.enqueue("R", [
    { destination: "club", message: "result" },
    { destination: "hook", message: "webhook", maxAttempts: 3 },
  ]);
  await runUntil(60_000);
  expect(outbox.entries.map(({ message }) => message)).toEqual(["result"]);
  expect(attempts.filter(({ message }) => message === "webhook")).toHaveLength(3);
});

it("delivers to a healthy destination at once, in order, while four others never respond", async () => {
  const { outbox, attempts, runUntil } = createOutbox(({ destination }) =>
    destination === "healthy" ? undefined : neverSettle(),
  );
  for (const destination of ["a", "b", "c", "d", "healthy"]) outbox.enqueue("C", createEnvelopes(destination, 100));
  await runUntil(2000);
  expect(attempts.filter(({ destination }) => destination === "healthy").map(({ message }) => message)).toEqual(
    range(100),
  );
  const stalled = attempts.filter(({ destination }) => destination === "a");
  expect(stalled.map(({ signal }) => signal.aborted)).toEqual([false]);
  await runUntil(DELIVERY_TIMEOUT_MS + 1000);
  expect(stalled[0].signal.aborted).toBe(true);
});

it("does bounded work in one dispatch, and rewrites only the pages that changed", async () => {
  const { outbox, attempts, writes, pages } = createOutbox();
  outbox.enqueue(
    "C",
    range(1000).map((player) => ({ destination: `player:${player}`, message: player })),
  );
  writes.length = 0;
  await outbox.dispatch();
  expect([attempts.length, writes.length]).toEqual([32, 2]);
  while (outbox.entries.length > 0) await outbox.dispatch();
  expect([attempts.length, pages.size]).toEqual([1000, 1]);
});

it("flushes only the selected destinations", async () => {
  const { outbox } = createOutbox();
  outbox.enqueue("C", [...createEnvelopes("room", 40), ...createEnvelopes("hook", 1)]);
  await outbox.flush((destination) => destination === "room");
  expect(outbox.entries.map(({ destination }) => destination)).toEqual(["hook"]);
});
