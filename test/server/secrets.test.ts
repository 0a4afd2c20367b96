import { createHash } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { afterAll, beforeAll, expect, it } from "vitest";
import { Stream } from "../../src/engine/random.ts";
import { findGame } from "../../src/engine/registry.ts";
import { replayRecord } from "../../src/records/replay.ts";
import { deriveDealKey, hashTypedSeed } from "../../src/records/seed.ts";
import { playOneMove } from "../support/peer.ts";
import { Server } from "../support/server.ts";

const TYPED_SEED = "SECRETSEED";
const STACK_TRACE = /\bat .+\.[jt]s:\d+|worker\.js/;

const extractCards = (value) => JSON.stringify(value ?? null).match(/(?<=")([2-9TJQKA][SHDC]|JK)(?=")/g) ?? [];
const toPlainJson = (value) => JSON.parse(JSON.stringify(value));

function subtractCards(shown, allowed) {
  const remaining = [...allowed];
  return shown.filter((card) => !remaining.includes(card) || !remaining.splice(remaining.indexOf(card), 1));
}

/** By game: returns the cards in a frame that `seat` may not see, computed from the true states alone. */
const HIDDEN_CARDS = {
  canasta({ view, events }, seat, before, after) {
    const listVisibleCards = (state) => [
      ...extractCards(state.sides),
      ...state.pile.slice(-1),
      ...(state.hands[seat] ?? []),
    ];
    // The end of a round reveals every hand, and the deal turns cards face up.
    if (before.round !== after.round || after.outcome || before === after)
      return subtractCards(extractCards(view), listVisibleCards(after));
    const known = [...listVisibleCards(before), ...listVisibleCards(after)];
    return [
      ...subtractCards(extractCards(view), listVisibleCards(after)),
      ...extractCards(events).filter((card) => !known.includes(card)),
    ];
  },
  "blind-run"({ view, events }, seat, _before, after) {
    if (!view.versus) return [];
    // The end of the match reveals both builds.
    const versus = after.outcome ? { ...view.versus, builds: undefined } : view.versus;
    const opponentData = [view.rival, versus, view.rivalView, events.filter((event) => event.seat !== seat)];
    const text = JSON.stringify(seat === null ? [{ ...view, versus }, events] : opponentData);
    return [...extractCards(JSON.parse(text)), ...(text.match(/"(joker|consumable|wares|voucher)"/g) ?? [])];
  },
};

/**
 * Plays a match, and lists the kinds of leak in what each seat and a watcher received. `tamper` may alter each
 * snapshot first.
 */
async function findLeaks(server, gameId, humanCount, options, tamper = undefined) {
  const { code, peers, host } = await server.startMatch(humanCount, { game: gameId, options });
  const startRev = host.frames.find(({ room }) => room.status === "playing").rev;
  const readers = [...peers, await server.join(code)];
  const bodies = [];
  for (let moves = 0; (await host.fetchSnapshot()).room.status === "playing"; moves++) {
    if (moves % 10 === 0) {
      const responses = await Promise.all(["", "/matches/1"].map((path) => server.get(`/rooms/${code}${path}`)));
      if (responses[1].error) bodies.push(...responses);
      for (const reader of readers) await reader.act({ type: "discard", card: "JK", cards: [0] });
    }
    await playOneMove(peers);
  }
  for (const reader of readers) await reader.fetchSnapshot();

  const game = findGame(gameId);
  const { reshuffleHidden } = (await import(`../conformance/games/${gameId}.ts`)).default;
  const record = await server.get(`/rooms/${code}/matches/1`);
  const { steps } = replayRecord(game, record);
  for (const reader of tamper ? readers : []) {
    reader.frames = reader.frames.map((frame) =>
      frame.view ? tamper(frame, steps[frame.rev - startRev], record) : frame,
    );
    reader.texts = reader.frames.map((frame) => JSON.stringify(frame));
  }
  const tokens = readers.flatMap(({ token }) => [token, createHash("sha256").update(token).digest("hex")]);
  const secrets = [
    record.seed,
    deriveDealKey(record.seed, record.stirs),
    TYPED_SEED,
    hashTypedSeed(TYPED_SEED),
    ...tokens,
  ];
  const leaks = new Set();
  const random = new Stream(record.seed, "reshuffleHidden");

  // A run shows the seed that was typed for it, to its player alone.
  const getFrameTexts = ({ texts, last }) =>
    last.you.seat === null ? texts : texts.map((text) => text.replace(`"seed":"${TYPED_SEED}"`, ""));
  for (const text of [...readers.flatMap(getFrameTexts), JSON.stringify(bodies), server.output]) {
    if (secrets.some((secret) => text.includes(secret))) leaks.add("secret");
    if (STACK_TRACE.test(text)) leaks.add("stack trace");
  }
  if (extractCards(bodies).length > 0 || /\b[2-9TJQKA][SHDC]\b/.test(server.output.replace(server.data, "")))
    leaks.add("card outside a frame");
  let checked = 0;
  for (const { frames, last } of readers) {
    const { seat } = last.you;
    for (const { view, events, history, moreHistory, hint, ...rest } of frames) {
      if (extractCards(rest).length > 0) leaks.add("card outside the view");
      if (!view) continue;
      const index = rest.rev - startRev;
      const { state } = steps[index];
      if (HIDDEN_CARDS[gameId]({ view, events }, seat, steps[Math.max(0, index - 1)].state, state).length > 0)
        leaks.add("hidden card");
      if (
        !game.outcome(state) &&
        !isDeepStrictEqual(view, toPlainJson(game.view(reshuffleHidden(state, seat, random), seat)))
      )
        leaks.add("view depends on what is hidden");
      const pastEvents = steps
        .slice(0, index + 1)
        .flatMap((step) => step.events.filter((event) => game.isHistory?.(event)));
      if (
        [...(history ?? []), ...(moreHistory ?? [])].some(
          (event) => !pastEvents.some((past) => isDeepStrictEqual(toPlainJson(past), event)),
        )
      )
        leaks.add("history not yet over");
      checked++;
    }
  }
  expect(checked).toBeGreaterThan(record.actions.length * humanCount);
  return [...leaks].sort();
}

const server = new Server();
beforeAll(() => server.start());
afterAll(() => server.stop());

it.each([
  ["canasta", 4, { target: 2000 }],
  ["canasta", 1, { target: 2000, players: 2, preset: "classic" }],
  ["blind-run", 1, { seed: TYPED_SEED }],
  ["blind-run", 2, { players: 2, lives: 1 }],
])("leaks no secret in a whole match of %s for %i with %j", async (game, humanCount, options) => {
  expect(await findLeaks(server, game, humanCount, options)).toEqual([]);
});

it.each([
  ["the seed", (frame, _step, { seed }) => ({ ...frame, debug: seed }), ["secret"]],
  ["the top of the stock", (frame, { state }) => ({ ...frame, debug: state.stock.at(-1) }), ["card outside the view"]],
  ["unredacted events", (frame, { events }) => ({ ...frame, events }), ["hidden card"]],
  [
    "the view of another seat",
    (frame, { state }) => ({ ...frame, view: toPlainJson(findGame("canasta").view(state, 0)) }),
    ["hidden card", "view depends on what is hidden"],
  ],
])("detects a planted leak of %s", async (_label, tamper, expected) => {
  expect(await findLeaks(server, "canasta", 4, { rounds: 1 }, tamper)).toEqual(expected);
});
