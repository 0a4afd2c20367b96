import { describe, expect, it } from "vitest";
import { canasta } from "../../../src/engine/canasta/index.ts";
import {
  ACES,
  answerPartner,
  ask,
  createPosition,
  discardCard,
  draw,
  getRefusal,
  KINGS,
  meldCards,
  parseCards,
  parseGroup,
  playActions,
  SIX_KINGS,
  takePile,
} from "./position.ts";

const FOURS = "4S 4S 4H 4H 4D 4D 4C";
const passRound = [draw, discardCard("7C"), draw, discardCard("7C"), draw, discardCard("7C")];

describe("going out concealed", () => {
  const getEnding = (start, ...actions) => playActions(createPosition(start), ...actions).sheet.ending;

  it("pays its bonus in place of the usual one", () => {
    const { sheet } = playActions(createPosition({ hand: `${KINGS} 5H` }), meldCards(KINGS), discardCard("5H"));
    expect(sheet).toMatchObject({ ending: "concealed", wentOut: 0 });
    expect(sheet.sides.map(({ lines }) => lines.goingOut)).toEqual([200, 0]);
  });

  it("may take several moves, follow the partner's melds, and add to a meld of the same turn", () => {
    expect(
      getEnding(
        { melds: [ACES], hand: `${KINGS} 5H` },
        meldCards("KS KS KH"),
        meldCards("KH KD KD KC"),
        discardCard("5H"),
      ),
    ).toBe("concealed");
  });

  it("may begin by taking the pile", () => {
    expect(getEnding({ phase: "draw", hand: SIX_KINGS, pile: "KC" }, takePile(SIX_KINGS))).toBe("concealed");
  });

  it("is lost by adding to an older meld, even with the pile's top card alone", () => {
    expect(getEnding({ melds: [ACES], hand: `${KINGS} AC` }, meldCards(KINGS, "AC"))).toBe("out");
    expect(getEnding({ phase: "draw", melds: [ACES], hand: KINGS, pile: "AC" }, takePile(KINGS))).toBe("out");
  });

  it("needs a new canasta", () => {
    expect(getEnding({ melds: [KINGS], hand: "9S 9H 9D" }, meldCards("9S 9H 9D"))).toBe("out");
  });

  it("is lost by melding in an earlier turn, but only for the player who did", () => {
    const start = { hand: `${ACES} ${KINGS} 5H`, others: [undefined, FOURS] };
    const opening = [meldCards(ACES), discardCard("5H")];
    expect(getEnding(start, ...opening, ...passRound, draw, meldCards(KINGS), discardCard("7C"))).toBe("out");
    expect(getEnding(start, ...opening, draw, discardCard("7C"), draw, meldCards(FOURS), discardCard("7C"))).toBe(
      "concealed",
    );
  });
});

describe("asking the partner", () => {
  const ready = createPosition({ melds: [SIX_KINGS, "QS QH QD"], hand: "2C 9S 9H 9D 5H" });

  it("waits for the partner, while the turn stays with the asker", () => {
    const { state, events } = playActions(ready, ask);
    expect(events).toEqual([{ type: "asked", seat: 0 }]);
    expect(canasta.toAct(state)).toEqual([2]);
    expect(canasta.view(state, null)).toMatchObject({ turn: 0, phase: "answer" });
    expect(playActions(state, canasta.fallback(state, 2)).events).toEqual([{ type: "answered", seat: 2, yes: true }]);
  });

  it("is optional", () => {
    expect(playActions(ready, meldCards("K: 2C", "9S 9H 9D"), discardCard("5H")).sheet.wentOut).toBe(0);
  });

  it("may follow a take", () => {
    const start = createPosition({ phase: "draw", melds: [KINGS], hand: "9S 9H 9D", pile: "5H KC" });
    expect(playActions(start, takePile(), ask).state.phase).toBe("answer");
  });

  it("after yes, allows any meld that keeps a way out", () => {
    const { state } = playActions(ready, ask, answerPartner(true));
    expect(canasta.view(state, 1).answer).toBe(true);
    expect(playActions(state, meldCards("9S 9H 9D"), meldCards("K: 2C"), discardCard("5H")).sheet.ending).toBe("out");
  });

  it("after yes, goes out by fallback alone", () => {
    let { state } = playActions(ready, ask, answerPartner(true));
    state = playActions(state, canasta.fallback(state, 0)).state;
    expect(playActions(state, canasta.fallback(state, 0)).sheet.wentOut).toBe(0);
  });

  it("after no, still allows melds, and binds for that turn only", () => {
    const { state } = playActions(
      ready,
      ask,
      answerPartner(false),
      meldCards("K: 2C"),
      discardCard("5H"),
      ...passRound,
      draw,
    );
    expect(canasta.view(state, 0)).not.toHaveProperty("answer");
    expect(playActions(state, meldCards("9S 9H 9D"), discardCard("7C")).sheet.wentOut).toBe(0);
  });
});

describe("the last card", () => {
  it.each(["KC", "JK"])("is melded by the fallback when %s came from the pile under rule 27", (card) => {
    const { state } = playActions(
      createPosition({ phase: "draw", melds: [SIX_KINGS], hand: "9S 9H", pile: `${card} 9D` }),
      takePile("9S 9H"),
    );
    expect(playActions(state, canasta.fallback(state, 0)).sheet.ending).toBe("out");
  });

  it("gets no exception when it was in the hand all along", () => {
    const start = createPosition({ phase: "draw", melds: [SIX_KINGS], hand: "9S 9H KC", pile: "9D" });
    expect(getRefusal(start, takePile("9S 9H")).code).toBe("must-keep-cards");
  });

  it("needs two canastas with two players, for the waiver of the minimum too", () => {
    const options = { players: 2, minimums: [{ from: null, points: 150 }] };
    expect(
      getRefusal(createPosition({ options, melds: [KINGS], hand: "9S 9H 9D" }), meldCards("9S 9H 9D")).params,
    ).toEqual({
      need: 2,
      have: 1,
    });
    expect(getRefusal(createPosition({ options, hand: `${KINGS} 5H` }), meldCards(KINGS)).code).toBe("below-minimum");
    expect(
      playActions(createPosition({ options, hand: `${KINGS} ${FOURS}` }), meldCards(KINGS, FOURS)).sheet.ending,
    ).toBe("concealed");
  });

  it("gets no waiver of the minimum in a take", () => {
    const start = createPosition({ phase: "draw", hand: "4S 4S 4H 4H 4D 4D", pile: "4C" });
    expect(getRefusal(start, takePile("4S 4S 4H 4H 4D 4D")).params).toEqual({ need: 50, have: 35 });
  });
});

describe("the score sheet", () => {
  const start = createPosition({
    melds: [KINGS, "QS QH QD QC 2S"],
    theirMelds: [ACES],
    redThrees: "3H 3D",
    totals: [1000, 200],
    hand: "QS JK 5H",
    others: ["4S", "AC 9D", "JK"],
  });
  const { state, events, sheet } = playActions(start, meldCards("QS", "Q: JK"), discardCard("5H"));

  it("gives every line, hand and total of each side", () => {
    expect(sheet.sides).toEqual([
      {
        seats: [0, 2],
        melds: [parseGroup(KINGS), parseGroup("QS QH QD QC 2S QS JK")],
        redThrees: parseCards("3H 3D"),
        hands: [[], parseCards("AC 9D")],
        lines: { melds: 190, naturalCanastas: 500, mixedCanastas: 300, redThrees: 200, goingOut: 100, hands: -30 },
        score: 1260,
        total: 2260,
      },
      {
        seats: [1, 3],
        melds: [parseGroup(ACES)],
        redThrees: [],
        hands: [["4S"], ["JK"]],
        lines: { melds: -60, naturalCanastas: 0, mixedCanastas: 0, redThrees: 0, goingOut: 0, hands: -55 },
        score: -115,
        total: 85,
      },
    ]);
  });

  it("comes between the last move and the next deal, and is the only event kept as history", () => {
    expect(events.map(({ type }) => type).slice(0, 5)).toEqual([
      "melded",
      "canasta",
      "discarded",
      "roundScored",
      "dealt",
    ]);
    expect(events[1]).toEqual({ type: "canasta", seat: 0, meld: 1, rank: "Q", kind: "mixed" });
    const closing = {
      dealer: 3,
      turn: 0,
      stockCount: 30,
      pile: { top: "5H", count: 2, frozen: false, frozenForYou: false },
    };
    expect(events.filter(canasta.isHistory)).toEqual([{ type: "roundScored", sheet, closing }]);
  });

  it("sets the next round's minimums", () => {
    expect(canasta.view(state, null).sides.map(({ total, minimum }) => [total, minimum])).toEqual([
      [2260, 90],
      [85, 50],
    ]);
  });

  it("has a much longer showMs than a move", () => {
    expect(canasta.showMs(events[3])).toBeGreaterThan(10 * canasta.showMs(events[2]));
  });
});

describe("the end of the game", () => {
  // Seat 0's side scores 670, and each other side loses 10 for every seat that it has.
  const finishRound = (totals, options = {}) =>
    playActions(
      createPosition({
        options,
        totals,
        melds: [KINGS],
        hand: "5H",
        others: ["9C", options.players ? "9C" : "", "9C"],
      }),
      discardCard("5H"),
    );

  it("comes when a total reaches the target exactly, and not before", () => {
    const { state, events } = finishRound([9330, 0]);
    expect(canasta.outcome(state)).toEqual({ winners: [0, 2], reason: "target" });
    expect(events.at(-1)).toEqual({ type: "gameOver", winners: [0, 2], reason: "target" });
    expect(canasta.view(state, 1)).toMatchObject({ winners: [0, 2], sides: [{ total: 10_000 }, { total: -20 }] });
    expect(canasta.outcome(finishRound([9325, 0]).state)).toBeNull();
  });

  it("goes to the highest total, whoever went out", () => {
    expect(finishRound([9400, 10_200]).state.outcome.winners).toEqual([1, 3]);
  });

  it("waits another round while the highest total is shared", () => {
    expect(finishRound([9400, 10_090]).state).toMatchObject({ outcome: null, round: 2 });
    expect(finishRound([0, 10_100, 10_100], { players: 3 }).state.outcome).toBeNull();
    expect(finishRound([9500, 10_100, 10_100], { players: 3 }).state.outcome.winners).toEqual([0]);
  });

  it.each([
    [4, [900, 0], 2, [1, 3]],
    [2, [900, 0], 0, [1]],
    [3, [900, 100, 200], 0, [2]],
    [3, [100, 900, 100], 1, [0, 2]],
  ])("by resignation, with %i players on %j and seat %i resigning, is won by %j", (players, totals, seat, winners) => {
    const { state, events } = canasta.applyRoomAction(createPosition({ options: { players }, totals }), {
      type: "resign",
      seat,
    });
    expect(events).toEqual([
      { type: "resigned", seat },
      { type: "gameOver", winners, reason: "resigned" },
    ]);
    expect(canasta.applyRoomAction(state, { type: "resign", seat }).error.code).toBe("game-over");
  });
});
