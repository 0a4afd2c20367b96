import { describe, expect, it } from "vitest";
import { dealFrom } from "../../../src/engine/canasta/deal.ts";
import { canasta } from "../../../src/engine/canasta/index.ts";
import { getMaxHandSize, isRedThree, isWild, PACK, resolveOptions } from "../../../src/engine/canasta/rules/index.ts";
import { range } from "../../../src/engine/lists.ts";
import { createKey } from "../../conformance/suite.ts";
import { ACES, createPosition, discardCard, draw, parseCards, playActions, takePile } from "./position.ts";

const PLAIN = "4S 5S 6S 7S 8S";

/** Deals `first` and `second` to two players, with seat 0 as the dealer, followed by `stock`. */
function dealStacked(first, second, stock) {
  const pack = parseCards(`${first} ${second} ${stock}`).toReversed();
  const options = resolveOptions({ players: 2, handSize: 5 });
  return dealFrom(pack, { options, key: createKey(1), round: 1, dealer: 0, totals: [0, 0] });
}

describe("the deal", () => {
  it.each([
    [
      4,
      11,
      [
        [0, 2],
        [1, 3],
      ],
    ],
    [3, 13, [[0], [1], [2]]],
    [2, 15, [[0], [1]]],
  ])("gives %i players %i cards each, and starts after a random dealer", (players, size, sides) => {
    const views = range(40).map((seed) =>
      canasta.view(canasta.setup(resolveOptions({ players }), createKey(seed)).state, 0),
    );
    for (const view of views) {
      expect(view.handCounts).toEqual(range(players).map(() => size));
      expect(view.sides.map(({ seats }) => seats)).toEqual(sides);
      expect(view).toMatchObject({ round: 1, phase: "draw", turn: (view.dealer + 1) % players });
      const laidOut = view.sides.flatMap(({ redThrees }) => redThrees).length;
      expect(players * size + view.stockCount + view.pile.count + laidOut).toBe(108);
    }
    expect(new Set(views.map(({ dealer }) => dealer)).size).toBe(players);
  });

  it("covers wild cards and red threes in the pile, which they freeze", () => {
    const { state, events } = dealStacked(PLAIN, PLAIN, "2C 3H JK 9D KC");
    expect(events).toEqual([{ type: "dealt", round: 1, dealer: 0, turnedUp: parseCards("2C 3H JK 9D") }]);
    expect(canasta.view(state, null).pile).toEqual({
      top: "9D",
      count: 4,
      frozen: true,
      frozenForYou: true,
      redThrees: 1,
    });
  });

  it("leaves a black three on top, where it blocks the first player", () => {
    const { state } = dealStacked(PLAIN, PLAIN, "3S 9D");
    expect(state.pile).toEqual(["3S"]);
    expect(canasta.apply(state, 1, takePile()).error.code).toBe("pile-blocked");
  });

  it("replaces red threes in turn order, and again when the replacement is one", () => {
    const { state, events } = dealStacked("3H 4S 5S 6S 7S", "3D 4H 5H 6H 7H", "9D 3H KC QC JC");
    expect(events.slice(1).map(({ seat, card, from }) => [seat, card, from])).toEqual([
      [1, "3D", "deal"],
      [1, "3H", "deal"],
      [0, "3H", "deal"],
    ]);
    expect(state.hands.map((hand) => hand.at(-1))).toEqual(["QC", "KC"]);
    expect(state.sides.map(({ redThrees }) => redThrees)).toEqual([["3H"], ["3D", "3H"]]);
    expect(canasta.view(state, 0).pile).toMatchObject({ frozen: false, frozenForYou: true });
  });

  it.each([4, 3, 2])("survives the worst shuffle with the largest hands for %i players", (players) => {
    const options = resolveOptions({ players, handSize: getMaxHandSize(players) });
    const isCovered = (card) => isWild(card) || isRedThree(card);
    const pack = PACK.filter((card) => !isCovered(card));
    pack.splice(-players * options.handSize, 0, ...PACK.filter(isCovered));
    const { state } = dealFrom(pack, { options, key: createKey(1), round: 1, dealer: 0, totals: [0, 0] });
    expect(state.pile).toHaveLength(17);
    expect(state.stock.length).toBeGreaterThan(0);
  });

  it("moves one seat on each round, with a new shuffle and a clean table", () => {
    const endRoundAt = (round) =>
      playActions(createPosition({ phase: "draw", stock: "", melds: [ACES], round }), draw).state;
    expect(endRoundAt(1)).toMatchObject({ round: 2, dealer: 0, turn: 1, phase: "draw" });
    expect(endRoundAt(1).sides[0].melds).toEqual([]);
    expect(endRoundAt(1).hands).not.toEqual(endRoundAt(2).hands);
  });
});

describe("drawing", () => {
  const drawFromStock = (stock, options = {}) => playActions(createPosition({ phase: "draw", stock, options }), draw);

  it("takes two cards with two players, or the one that is left", () => {
    expect(drawFromStock("KS QS JS", { players: 2 }).state.hands[0]).toEqual(parseCards("4S 5H KS QS"));
    expect(drawFromStock("KS", { players: 2 }).state.hands[0]).toEqual(parseCards("4S 5H KS"));
  });

  it("lays out each red three and replaces it", () => {
    const { state, events } = drawFromStock("3H 3D KS QS");
    expect(events).toEqual([
      { type: "redThree", seat: 0, card: "3H", from: "stock" },
      { type: "redThree", seat: 0, card: "3D", from: "stock" },
      { type: "drew", seat: 0, count: 1, cards: ["KS"] },
    ]);
    expect(state).toMatchObject({ phase: "play", stock: ["QS"] });
    expect(state.sides[0]).toMatchObject({ redThrees: ["3H", "3D"], melds: [] });
  });

  it("ends the round when the stock ends in red threes and nothing else was drawn", () => {
    const { sheet } = drawFromStock("3H");
    expect(sheet).toMatchObject({ ending: "red-three", wentOut: null });
    expect(sheet.sides[0].lines).toMatchObject({ redThrees: -100, goingOut: 0 });
  });

  it("plays on when a last red three came with another card", () => {
    expect(drawFromStock("KS 3H", { players: 2 }).state).toMatchObject({ round: 1, phase: "play", stock: [] });
  });

  it("lets play go on over an empty stock until somebody draws", () => {
    const start = createPosition({ phase: "draw", stock: "7C", hand: "AC 4S", theirMelds: [ACES] });
    const { state } = playActions(start, draw, discardCard("AC"), takePile(), discardCard("8C"));
    expect(state).toMatchObject({ round: 1, turn: 2 });
    expect(playActions(state, draw).sheet).toMatchObject({ ending: "stock", wentOut: null });
  });
});

describe("visibility", () => {
  it("reveals drawn cards only to the drawer", () => {
    const [event] = playActions(createPosition({ phase: "draw", stock: "KS QS" }), draw).events;
    expect(canasta.viewEvent(event, 0)).toBe(event);
    for (const viewer of [1, 2, null])
      expect(canasta.viewEvent(event, viewer)).toEqual({ type: "drew", seat: 0, count: 1 });
  });

  it("reveals the pile's cards only to the taker, and its red threes to everyone", () => {
    const start = createPosition({ phase: "draw", melds: [ACES], hand: "9S 9H 4S", pile: "3H QD 8D 9D" });
    const [took, three] = playActions(start, takePile("9S 9H")).events;
    expect(canasta.viewEvent(took, 0).cards).toEqual(["QD", "8D"]);
    expect(canasta.viewEvent(took, 2)).toEqual({
      type: "tookPile",
      seat: 0,
      top: "9D",
      topMeld: 1,
      melds: [{ rank: "9", cards: ["9S", "9H"], meld: 1 }],
      count: 2,
    });
    expect(three).toEqual({ type: "redThree", seat: 0, card: "3H", from: "pile" });
  });

  it("shows a watcher no hand, and a replay all of them", () => {
    const state = createPosition();
    expect(canasta.view(state, null)).toMatchObject({ seat: null, hand: [], handCounts: [2, 5, 5, 5] });
    expect(canasta.view(state, 0)).not.toHaveProperty("hands");
    expect(canasta.openView(state, null).hands).toEqual(state.hands);
  });

  it("includes pile.beneath only for a player whose take may depend on it", () => {
    const getBeneath = (viewer, changes) =>
      canasta.view(createPosition({ phase: "draw", melds: [ACES], hand: "9S 9H", pile: "KC 9D", ...changes }), viewer)
        .pile.beneath;
    expect(getBeneath(0)).toBe("K");
    expect([
      getBeneath(1),
      getBeneath(null),
      getBeneath(0, { hand: "9S 9H 4S" }),
      getBeneath(0, { pile: "5C KC 9D" }),
    ]).toEqual(range(4).map(() => undefined));
  });
});
