import { describe, expect, it } from "vitest";
import { canasta } from "../../../src/engine/canasta/index.ts";
import { findWayOut, proposeOpening, proposeTake } from "../../../src/engine/canasta/rules/index.ts";
import { range } from "../../../src/engine/lists.ts";
import { assertPositionProperty, canGoOut, findLegalMoves, finishTurn, RANKS } from "./brute-force.ts";
import { answerPartner, ask, playActions } from "./position.ts";

const POOL = ["4S", "4S", "KS", "KS", "KS", "AS", "AS", "2S", "2S", "JK"];

const OPTION_GENERATORS = {
  "hand-and-foot": (random) => ({
    cleanToGoOut: random.int(2),
    dirtyToGoOut: 1,
    addToBooks: random.int(3) === 0,
    wildBooks: random.int(3) === 0,
    roundMinimums: [random.pick([50, 90, 120]), 50],
  }),
  american: (random) => ({ ruleOfFive: random.int(3) > 0, minimums: [{ from: null, points: random.pick([60, 125]) }] }),
};

/** Generates a small hand of a few ranks, in the foot, with melds that nearly allow going out. */
function generateInput(random, preset, phase, open = random.int(3) > 0) {
  const pickMany = (length, from) => range(length).map(() => random.pick(from));
  const formatMeld = (rank, size, wilds) =>
    `${rank}: ${[...pickMany(size - wilds, [`${rank}H`]), ...pickMany(wilds, ["2H"])].join(" ")}`;
  const options = { preset, ...OPTION_GENERATORS[preset](random) };
  const ranks = open ? ["Q", ...RANKS.filter(() => random.int(3) > 0)] : [];
  const melds = ranks.map((rank) => formatMeld(rank, rank === "Q" ? 7 : 4 + random.int(4), random.int(2)));
  if (ranks.length > 0 && (options.wildBooks ?? true) && random.int(4) === 0)
    melds.push(formatMeld("2", 4 + random.int(3), 0));
  const favourite = `${random.pick(RANKS)}S`;
  const hand = pickMany(2 + random.int(ranks.length > 0 ? 4 : 6), [...POOL, ...pickMany(6, [favourite])]);
  return {
    options,
    phase,
    melds,
    hand,
    pile: [...pickMany(random.int(3), POOL), favourite],
    faceDown: [[], [], [], []],
  };
}

describe.each(Object.keys(OPTION_GENERATORS))("the searches of %s, against brute force", (preset) => {
  const getViewAndOptions = (state) => [canasta.view(state, 0), state.options];

  it("propose a take exactly when one exists, and no legal take leads to a dead end", async () => {
    let found = 0;
    await assertPositionProperty(
      700,
      (random) => generateInput(random, preset, "draw"),
      (state) => {
        const takes = findLegalMoves(state, "takePile");
        if (Boolean(proposeTake(...getViewAndOptions(state))) !== takes.length > 0)
          expect.fail(JSON.stringify(getViewAndOptions(state)));
        for (const next of takes.map((action) => finishTurn(playActions(state, action).state)))
          expect(next.round > 1 || next.turn === 1).toBe(true);
        if (takes.length > 0) found++;
      },
    );
    expect(found).toBeGreaterThan(50);
  });

  it("find a way out exactly when one exists, and keep to it after a yes", async () => {
    // A side cannot reach the foot without opening, so the search does not apply the opening minimum there.
    let found = 0;
    await assertPositionProperty(
      500,
      (random) => generateInput(random, preset, "play", preset === "hand-and-foot" || undefined),
      (state) => {
        const way = findWayOut(...getViewAndOptions(state));
        if (Boolean(way) !== canGoOut(state)) expect.fail(JSON.stringify(getViewAndOptions(state)));
        if (!way) return;
        found++;
        expect(finishTurn(playActions(state, ask, answerPartner(true)).state).round).toBe(2);
      },
    );
    expect(found).toBeGreaterThan(20);
  });

  it("find an opening that keeps two cards exactly when one exists", async () => {
    let found = 0;
    await assertPositionProperty(
      320,
      (random) => generateInput(random, preset, "play", false),
      (closed) => {
        const state = { ...closed, answer: false };
        const exists = findLegalMoves(state, "meld").length > 0;
        if (Boolean(proposeOpening(...getViewAndOptions(state))) !== exists)
          expect.fail(JSON.stringify(getViewAndOptions(state)));
        if (exists) found++;
      },
    );
    expect(found).toBeGreaterThan(20);
  });
});
