import { describe, expect, it } from "vitest";
import { canasta } from "../../../src/engine/canasta/index.ts";
import { findMeld, findOpening, findWayOut, proposeTake } from "../../../src/engine/canasta/rules/index.ts";
import { range } from "../../../src/engine/lists.ts";
import { assertPositionProperty, canGoOut, findLegalMoves, finishTurn, isLegal, RANKS } from "./brute-force.ts";
import { answerPartner, ask, playActions } from "./position.ts";

// The searches are greedy, so they are compared with an exhaustive search on small hands of a few ranks.
const POOL = ["4S", "4S", "4S", "KS", "KS", "KS", "AS", "AS", "2S", "2S", "JK", "3S"];

function generateInput(random, phase, open = random.int(2) === 0) {
  const pickMany = (count, from) => range(count).map(() => random.pick(from));
  const melds = RANKS.filter(() => open && random.int(3) > 0).map((rank) => {
    const wilds = random.int(4);
    return [...pickMany(Math.max(2, 4 + random.int(4) - wilds), [`${rank}H`]), ...pickMany(wilds, ["2H"])];
  });
  const favourite = `${random.pick(RANKS)}S`;
  // Rules 25 to 27 rarely apply, so in half of the positions the take empties the hand and adds at most one card.
  const tight = phase === "draw" &&
    random.int(2) === 0 && {
      hand: [...pickMany(open ? 2 : 2 + random.int(4), [favourite]), ...pickMany(random.int(3), ["2S", "JK"])],
      pile: [...pickMany(random.int(2), ["3H"]), ...pickMany(random.pick([0, 1, 1]), POOL), favourite],
    };
  return {
    options: {
      canastasToGoOut: random.pick([1, 1, 2]),
      minimums: [{ from: null, points: random.pick([15, 50, 90, 120, 150]) }],
    },
    phase,
    melds,
    hand: pickMany(1 + random.int(open ? 5 : 8), [...POOL, ...pickMany(open ? 3 : 10, [favourite])]),
    pile: [...pickMany(random.pick([0, 0, 0, 1]), ["3H"]), ...pickMany(random.pick([0, 1, 1, 1, 2]), POOL), favourite],
    stock: pickMany(random.int(2), ["7C"]),
    ...tight,
  };
}

describe("Canasta's searches, against brute force", () => {
  it("propose a take exactly when one exists, and no legal take leads to a dead end", async () => {
    const counts = { none: 0, opening: 0, out: 0, lastCard: 0 };
    await assertPositionProperty(
      3000,
      (random) => generateInput(random, "draw"),
      (state) => {
        const takes = findLegalMoves(state, "takePile");
        const proposal = proposeTake(canasta.view(state, 0), state.options);
        if (Boolean(proposal) !== takes.length > 0) expect.fail(JSON.stringify(canasta.view(state, 0)));
        for (const next of [state, ...takes.map((action) => playActions(state, action).state)].map(finishTurn)) {
          expect(next.round > 1 || next.turn === 1).toBe(true);
        }
        if (!proposal) {
          counts.none++;
          return;
        }
        const after = playActions(state, { type: "takePile", melds: proposal }).state;
        if (state.sides[0].melds.length === 0) counts.opening++;
        if (after.round > 1) counts.out++;
        else if (after.hands[0].length === 1 && !isLegal(after, { type: "discard", card: after.hands[0][0] }))
          counts.lastCard++;
      },
    );
    for (const [kind, count] of Object.entries(counts)) expect(count, kind).toBeGreaterThan(5);
  });

  it("find a way out exactly when one exists, and keep a promised one open", async () => {
    let ways = 0;
    await assertPositionProperty(
      1500,
      (random) => generateInput(random, "play"),
      (state) => {
        const found = findWayOut(canasta.view(state, 0), state.options) !== undefined;
        if (found !== canGoOut(state)) expect.fail(JSON.stringify(canasta.view(state, 0)));
        expect(isLegal(state, ask)).toBe(found && state.hands[0].length > 1);
        if (!isLegal(state, ask)) return;
        ways++;
        const promised = playActions(state, ask, answerPartner(true)).state;
        for (const action of findLegalMoves(state, "meld")) {
          expect(isLegal(promised, action)).toBe(canGoOut(playActions(state, action).state));
        }
        expect(finishTurn(promised).round).toBe(2);
        expect(finishTurn(playActions(state, ask, answerPartner(false)).state)).toMatchObject({ round: 1, turn: 1 });
      },
    );
    expect(ways).toBeGreaterThan(100);
  });

  it("find an opening that keeps two cards exactly when one exists", async () => {
    let openings = 0;
    await assertPositionProperty(
      1300,
      (random) => generateInput(random, "play", false),
      (state) => {
        const refusing = { ...state, answer: false };
        const melds = findOpening(state.hands[0], state.options.minimums[0].points, 2);
        expect(Boolean(melds)).toBe(findLegalMoves(refusing, "meld").length > 0);
        if (!melds) return;
        openings++;
        expect(isLegal(refusing, { type: "meld", melds }) && !findMeld(melds, "3")).toBe(true);
      },
    );
    expect(openings).toBeGreaterThan(100);
  });
});
