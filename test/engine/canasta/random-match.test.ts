import { describe, expect, it } from "vitest";
import { BOT_LEVELS } from "../../../src/bots/bot.ts";
import { canastaBot } from "../../../src/bots/canasta/index.ts";
import { canasta } from "../../../src/engine/canasta/index.ts";
import {
  advise,
  checkAction,
  closingView,
  findWayOut,
  getLegalDiscards,
  getMeldCards,
  getOwnSide,
  isNatural,
  isThree,
  isWild,
  predict,
  proposeOpening,
  proposeTake,
  removeCards,
  slipsOf,
  whyNoOpening,
  whyNoTake,
} from "../../../src/engine/canasta/rules/index.ts";
import { Stream } from "../../../src/engine/random.ts";
import fixture from "../../conformance/games/canasta.ts";
import { createKey } from "../../conformance/suite.ts";
import { assertMatchProperty } from "../../support/property.ts";
import { playRandomMatch, TABLES } from "./random-match.ts";

const ALL_MOVES = TABLES.flatMap((input) => playRandomMatch(input));
const takeEvery = (moves, nth) => moves.filter((_, index) => index % nth === 0);

describe.each(TABLES)("over a random match of %j", (input) => {
  const assertForMoves = (check) =>
    assertMatchProperty(1, ({ seed, moveLimit }) => check(playRandomMatch(input, seed, moveLimit)));

  it("each prediction equals the server's next view, and a refused move has none", async () => {
    let predicted = 0;
    let moveCount = 0;
    await assertForMoves((moves) => {
      const random = new Stream(createKey("predict"), "attempts");
      moveCount += moves.length;
      for (const { options, state, seat, view, action } of moves) {
        for (const tried of [action, fixture.pickAnyAction(state, seat, random)]) {
          const result = canasta.apply(state, seat, tried);
          const prediction = predict(view, options, tried);
          expect(prediction !== undefined).toBe(!result.error && canasta.revealsNothing(view, tried));
          if (!prediction) continue;
          predicted++;
          expect(prediction).toStrictEqual(canasta.view(result.state, seat));
        }
      }
    });
    expect(predicted).toBeGreaterThan(moveCount / 3);
  });

  it("an action for which revealsNothing is true has the same visible result whatever is hidden", async () => {
    await assertForMoves((moves) => {
      const random = new Stream(createKey("reveal"), "reshuffleHidden");
      for (const { state, seat, view, action, after } of moves) {
        if (!canasta.revealsNothing(view, action)) continue;
        const serializeVisible = (step) =>
          JSON.stringify([canasta.view(step.state, seat), step.events.map((event) => canasta.viewEvent(event, seat))]);
        expect(serializeVisible(canasta.apply(fixture.reshuffleHidden(state, seat, random), seat, action))).toBe(
          serializeVisible(after),
        );
      }
    });
  });

  it("every move that is advised is legal", async () => {
    await assertForMoves((moves) => {
      for (const { options, view } of moves) {
        const advice = advise(view, options);
        const implied = {
          draw: [{ type: "draw" }],
          "end-round": [{ type: "draw" }],
          "draw-or-take": [{ type: "draw" }],
          "take-or-end": [{ type: "draw" }],
          "may-go-out": advice.mayAsk ? [{ type: "askPartner" }] : [],
        };
        for (const action of [advice.action ?? [], advice.take ?? [], implied[advice.kind] ?? []].flat()) {
          expect(checkAction(view, options, action)).toBeUndefined();
        }
        if (advice.kind === "meld-or-discard") expect(slipsOf(view, options, advice.action)).toEqual([]);
        if (["discard", "meld-or-discard", "cannot-open", "may-open"].includes(advice.kind)) {
          expect(getLegalDiscards(view, options)).not.toEqual([]);
        }
      }
    });
  });

  it("a sample has the same view and all the cards, and agrees with the public events", async () => {
    let differing = 0;
    let sampleCount = 0;
    await assertForMoves((moves) => {
      const sampled = takeEvery(moves, 5);
      sampleCount += sampled.length;
      for (const [index, { options, state, seen, memory }] of sampled.entries()) {
        const viewer = [null, ...state.hands.keys()][index % (options.players + 1)];
        const view = canasta.view(state, viewer);
        const sample = canasta.sample(options, view, seen, createKey(index));
        expect(canasta.view(sample, viewer)).toEqual(view);
        fixture.checkCards(state, sample);
        const { pile, exposed, oldMelds, tookPile } = state;
        expect(sample).toMatchObject({ pile, exposed, oldMelds, ...(tookPile && { tookPile }) });
        if (viewer === state.turn) expect(sample.undo).toEqual(state.undo);
        for (const [seat, hand] of sample.hands.entries()) expect(removeCards(memory.known[seat], hand)).toEqual([]);
        if (sample.stock.join() !== state.stock.join()) differing++;

        const late = canasta.sample(options, view, [], createKey(index));
        expect(canasta.view(late, viewer)).toEqual(view);
        fixture.checkCards(state, late);
      }
    });
    expect(differing).toBeGreaterThan(sampleCount / 2);
  });

  it("every level's action is legal, and unchanged when hidden state is resampled", async () => {
    await assertForMoves((moves) => {
      for (const [index, { options, state, seat, view, seen, memory }] of takeEvery(moves, 3).entries()) {
        const other = canasta.sample(options, view, seen, createKey(index));
        for (const level of BOT_LEVELS) {
          const decideIn = (fullState) =>
            canastaBot.decide({ seat, level, options, view: canasta.view(fullState, seat), memory });
          const action = decideIn(state);
          expect(decideIn(other)).toEqual(action);
          expect(checkAction(view, options, action)).toBeUndefined();
        }
      }
    });
  });

  it("the closing position is the table as the last move left it", async () => {
    await assertForMoves((moves) => {
      for (const { options, seat, view, action, after } of moves) {
        const scored = after.events.find(({ type }) => type === "roundScored");
        if (!scored) continue;
        const closing = closingView(scored, seat, options);
        const getTotals = ({ sides }) => sides.map(({ total, minimum }) => [total, minimum]);
        expect([closing.round, closing.dealer, closing.turn, getTotals(closing)]).toEqual([
          view.round,
          view.dealer,
          seat,
          getTotals(view),
        ]);
        if (action.type === "discard")
          expect(closing).toMatchObject({ hand: [], pile: { top: action.card, count: view.pile.count + 1 } });
        if (action.type === "meld")
          expect(getMeldCards(getOwnSide(closing).melds)).toHaveLength(
            getMeldCards([...getOwnSide(view).melds, ...action.melds]).length,
          );
        if (after.state.outcome) expect(closing.handCounts).toEqual(canasta.view(after.state, seat).handCounts);
      }
    });
  });
});

describe("over all the played matches", () => {
  const withHand = (view, hand) => ({ ...view, hand });
  const withOwnSide = (view, change) => ({
    ...view,
    sides: view.sides.map((side) => (side === getOwnSide(view) ? { ...side, ...change } : side)),
  });
  const withoutRank = (view, rank, isKept) => ({
    ...view,
    sides: view.sides.map((side) => ({
      ...side,
      melds: side.melds.map((meld) =>
        meld.rank === rank ? { rank, cards: meld.cards.filter(isKept).slice(0, 3) } : meld,
      ),
    })),
  });
  const addPair = (view, { rank }) => withHand(view, [...view.hand, `${rank}S`, `${rank}H`]);
  // Adds cards that no meld can use, so that they only stay in the hand.
  const addSpares = (view) => {
    const unused = [..."456789TJQKA"].filter(
      (rank) => ![...view.hand, view.pile.top ?? ""].some((card) => card[0] === rank),
    );
    return withHand(view, [...view.hand, ...unused.slice(0, 2).map((rank) => `${rank}S`)]);
  };
  const shortenMelds = (view, { rank }) => withoutRank(view, rank, (card) => !isWild(card));

  /** Returns the played position, plus rare variants of it: a minimal opening, or a pair for the top card. */
  function withRareCases({ options, view }) {
    const opening = proposeOpening(view, options);
    if (opening)
      return [view, withHand(view, [...getMeldCards(opening), "4S"])].map((each) => ({ options, view: each }));
    const { top, frozen, frozenForYou } = view.pile;
    if (view.phase !== "draw" || !top || !isNatural(top)) return [{ options, view }];
    const paired = addPair(view, { rank: top[0] });
    const bare = { ...withHand(paired, paired.hand.slice(-3)), pile: { top, count: 1, frozen, frozenForYou } };
    return [view, paired, bare].map((each) => ({ options, view: each }));
  }

  /** Maps each refusal code to a function that removes only that obstacle from the view. */
  const REMOVALS = {
    "pile-empty": (view) => ({ ...view, pile: { ...view.pile, top: "KS", count: 1 } }),
    "pile-blocked": (view) => ({ ...view, pile: { ...view.pile, top: "KS" } }),
    "one-card-pile": (view) => ({ ...view, pile: { ...view.pile, count: 3 } }),
    "pile-frozen": addPair,
    "pair-needed": addPair,
    "top-card-unused": addPair,
    "below-minimum": (view, { have }) =>
      have > 0 ? withOwnSide(view, { minimum: have }) : withHand(view, [...view.hand, "JK", "JK", "JK", "AS", "AH"]),
    "opening-needs-naturals": (view) => withHand(view, [...view.hand, "2S", "2H", "2D"]),
    "threes-first": (view) =>
      withHand(
        view,
        view.hand.filter((card) => !isThree(card)),
      ),
    "must-keep-cards": addSpares,
    "books-missing": addSpares,
    "partner-on-hand": addSpares,
    "special-unfinished": addSpares,
    "must-keep-discard": addSpares,
    "rank-dead": shortenMelds,
    "meld-too-long": shortenMelds,
    "next-meld-short": shortenMelds,
  };
  const TOO_FEW_LEFT = [
    "must-keep-cards",
    "books-missing",
    "partner-on-hand",
    "special-unfinished",
    "must-keep-discard",
  ];
  const HAVE_NO_OTHER_OBSTACLE = ["threes-first", ...TOO_FEW_LEFT];

  it.each([
    [
      "take",
      "draw",
      whyNoTake,
      proposeTake,
      ["pile-blocked", "pile-frozen", "pair-needed", "below-minimum", "rank-dead", "must-keep-cards"],
    ],
    [
      "opening",
      "play",
      whyNoOpening,
      proposeOpening,
      ["below-minimum", "opening-needs-naturals", "threes-first", "must-keep-cards"],
    ],
  ])(
    "the reason for having no %s is the one that, once removed, changes the answer",
    (name, phase, validate, propose, expected) => {
      const covered = new Set();
      for (const { options, view } of ALL_MOVES.flatMap(withRareCases)) {
        if (view.phase !== phase || (name === "opening" && (getOwnSide(view).melds.length > 0 || view.answer)))
          continue;
        const reason = validate(view, options);
        expect(reason === undefined).toBe(propose(view, options) !== undefined);
        if (!reason) continue;
        covered.add(reason.code);
        expect(REMOVALS).toHaveProperty(reason.code);
        const next = validate(REMOVALS[reason.code](view, reason.params), options);
        expect(next?.code, JSON.stringify({ reason, view })).not.toBe(reason.code);
        // A player who is told to hold a pair must not then find that no pair could take the pile.
        if (REMOVALS[reason.code] === addPair) expect(["rank-dead", "meld-too-long"]).not.toContain(next?.code);
        // Most removals add cards, so they would also fix a hand that only lacks cards to keep.
        if (propose(addSpares(view), options)) expect([...TOO_FEW_LEFT, "one-card-pile"]).toContain(reason.code);
        // Threes can be laid out at any time, so `threes-first` is not a further obstacle.
        if (HAVE_NO_OTHER_OBSTACLE.includes(reason.code)) expect([undefined, "threes-first"]).toContain(next?.code);
      }
      expect([...covered]).toEqual(expect.arrayContaining(expected));
    },
  );

  it("a warning that a discard could be melded is given only if that meld is legal", () => {
    const warnedPresets = new Set();
    for (const { options, view: played } of ALL_MOVES.filter(({ view }) => view.phase === "play")) {
      for (const view of [played, withHand(played, played.hand.slice(-2))]) {
        for (const card of new Set(getLegalDiscards(view, options))) {
          if (slipsOf(view, options, { type: "discard", card })[0]?.kind !== "discards-fitting") continue;
          warnedPresets.add(options.preset);
          const candidates = [[{ rank: card[0], cards: [card] }], findWayOut(view, options) ?? []];
          const isLegal = (melds) =>
            getMeldCards(melds).includes(card) && !checkAction(view, options, { type: "meld", melds });
          expect(candidates.some(isLegal), JSON.stringify({ card, view })).toBe(true);
        }
      }
    }
    expect(warnedPresets).toEqual(new Set(ALL_MOVES.map(({ options }) => options.preset)));
  });

  it("a sample lets a player who has asked the partner go out", () => {
    const asked = ALL_MOVES.filter(({ view }) => view.phase === "answer");
    for (const { options, state, view, seen } of asked) {
      const sample = canasta.sample(options, view, seen, createKey("asked"));
      expect(findWayOut(canasta.view(sample, state.turn), options)).toBeDefined();
    }
    expect(asked.length).toBeGreaterThan(2);
  });

  it("every kind of move that can be predicted was played", () => {
    const types = ALL_MOVES.filter(({ view, action }) => canasta.revealsNothing(view, action)).map(
      ({ action }) => action.type,
    );
    expect(new Set(types)).toEqual(new Set(["meld", "takePile", "takeBack", "discard", "askPartner", "answer"]));
  });
});
