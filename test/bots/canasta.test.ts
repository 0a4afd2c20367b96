import { describe, expect, it } from "vitest";
import { canastaBot } from "../../src/bots/canasta/index.ts";
import { canasta } from "../../src/engine/canasta/index.ts";
import {
  ACES,
  answerPartner,
  ask,
  createPosition,
  discardCard,
  draw,
  KINGS,
  meldCards,
  parseCards,
  playActions,
  SIX_KINGS,
  takePile,
} from "../engine/canasta/position.ts";

/** Returns the bot's action in a position, with full memory of the pile. `known` and `passed` refer to seat 1. */
function decideAction(level, { known = "", passed = "", ...start }) {
  const state = createPosition(start);
  const [seat] = canasta.toAct(state);
  const memory = { pile: state.pile, known: [[], parseCards(known), [], []], passed: [[], parseCards(passed), [], []] };
  const action = canastaBot.decide({ seat, level, options: state.options, view: canasta.view(state, seat), memory });
  playActions(state, action);
  return action;
}

const BIG_PILE = "4C 4D 5C 5D 6C 6D 7D 7H";
const LONG_HAND = "8C 8C 9C 9C TC TC JC JC QC QC";
const LONG_HANDS = [LONG_HAND, LONG_HAND, LONG_HAND];
const FIVES = "5S 5S 5H";

describe("the easy Canasta bot", () => {
  it("takes the pile whenever that is legal, however poor it is", () => {
    expect(decideAction("easy", { phase: "draw", melds: [ACES], hand: "9S JK 4S 5H", pile: "9D" })).toEqual(
      takePile("9S JK"),
    );
    expect(decideAction("easy", { phase: "draw", melds: [ACES], pile: "9D" })).toEqual(draw);
  });

  it("opens when it can, and melds all that it can in the same action", () => {
    expect(decideAction("easy", { hand: `${ACES} 9S 9H 2C 4S 5H` })).toEqual(meldCards(ACES, "9S 9H 2C"));
    expect(decideAction("easy", { hand: "9S 9H 9D 4S 5H" }).type).toBe("discard");
  });

  it("goes out when it can, even to lose the game", () => {
    expect(decideAction("easy", { melds: [KINGS], totals: [0, 11_000], hand: `${ACES} 5H` })).toEqual(meldCards(ACES));
  });
});

describe.each(["standard", "strong"])("the %s Canasta bot", (level) => {
  it("spends a wild card on a good pile, but not on a single card", () => {
    const start = { phase: "draw", melds: [ACES], hand: "9S 2C 4S 5H 6H 7S" };
    expect(decideAction(level, { ...start, pile: `${BIG_PILE} 8D 8H TD 9D` })).toEqual(takePile("9S 2C"));
    expect(decideAction(level, { ...start, pile: "9D" })).toEqual(draw);
  });

  it("prefers drawing two cards to taking a pile of two", () => {
    const start = { phase: "draw", melds: [ACES], hand: "9S 9H 4S 5H 6H", options: { players: 2 } };
    expect(decideAction(level, { ...start, pile: "7D 9D" })).toEqual(draw);
    expect(decideAction(level, { ...start, pile: `${BIG_PILE} 9D` })).toEqual(takePile("9S 9H"));
  });

  it("saves a wild card until it makes a canasta", () => {
    expect(decideAction(level, { melds: [ACES], hand: "2C 4S 9H TH" }).type).toBe("discard");
    expect(decideAction(level, { melds: [SIX_KINGS], hand: "2C 4S 9H TH" })).toEqual(meldCards("K: 2C"));
  });

  it("doesn't discard onto the next player's meld", () => {
    const start = { melds: [ACES], hand: "4S 9H", pile: "6C 6D 7D" };
    expect(decideAction(level, { ...start, theirMelds: ["4H 4H 4D"] })).toEqual(discardCard("9H"));
    expect(decideAction(level, { ...start, theirMelds: ["9S 9S 9D"] })).toEqual(discardCard("4S"));
  });

  it("blocks a big pile with a black three", () => {
    const start = { melds: [ACES], theirMelds: [FIVES], hand: "3S 9H TH", pile: BIG_PILE, others: LONG_HANDS };
    expect(decideAction(level, start)).toEqual(discardCard("3S"));
  });

  it("goes out to win the game, but not to lose it", () => {
    const start = { melds: [KINGS], hand: "9S 9H 9D 5H" };
    expect(decideAction(level, { ...start, totals: [9500, 9000] })).toEqual(meldCards("9S 9H 9D"));
    expect(decideAction(level, { ...start, totals: [9000, 10_500] }).type).toBe("discard");
  });

  it("answers no if going out loses the game, and yes otherwise", () => {
    expect(decideAction(level, { phase: "answer", melds: [KINGS], totals: [9000, 10_500] })).toEqual(
      answerPartner(false),
    );
    expect(decideAction(level, { phase: "answer", melds: [KINGS] })).toEqual(answerPartner(true));
  });

  it("follows its partner's answer", () => {
    const start = { melds: [KINGS], hand: "9S 9H 9D 5H" };
    expect(decideAction(level, { ...start, answer: true, totals: [0, 11_000] })).toEqual(meldCards("9S 9H 9D"));
    expect(decideAction(level, { ...start, answer: false }).type).toBe("discard");
  });

  it("melds its hand before the stock runs out", () => {
    expect(decideAction(level, { melds: [KINGS], hand: "9S 9H JK 4S 5H", stock: "7C" })).toEqual(meldCards("9S 9H JK"));
  });
});

describe("the strong Canasta bot", () => {
  const facing = { melds: [ACES], theirMelds: [FIVES], hand: "9H TH", others: LONG_HANDS };

  it("counts cards, and discards the rank with too few unseen cards for a pair", () => {
    expect(decideAction("strong", { ...facing, pile: "2C 9S 9S 9H 9D 9D 9C 4C" })).toEqual(discardCard("9H"));
    expect(decideAction("strong", { ...facing, pile: "2C TS TS TH TD TD TC 4C" })).toEqual(discardCard("TH"));
  });

  it("remembers what the next player picked up", () => {
    expect(decideAction("strong", { ...facing, pile: BIG_PILE, known: "9C 9C" })).toEqual(discardCard("TH"));
    expect(decideAction("strong", { ...facing, pile: BIG_PILE, known: "TC TC" })).toEqual(discardCard("9H"));
  });

  it("discards a rank that the next player has declined", () => {
    const start = { ...facing, pile: `2C 9D TD ${BIG_PILE}` };
    expect(decideAction("strong", { ...start, passed: "9D" })).toEqual(discardCard("9H"));
    expect(decideAction("strong", { ...start, passed: "TD" })).toEqual(discardCard("TH"));
  });

  it("keeps a pair for a frozen pile that it would otherwise meld", () => {
    const start = { ...facing, hand: "AC AC 4S 9H TH" };
    expect(decideAction("strong", { ...start, pile: BIG_PILE })).toEqual(meldCards("AC AC"));
    expect(decideAction("strong", { ...start, pile: `2C ${BIG_PILE}` })).toEqual(
      discardCard(expect.not.stringMatching("AC")),
    );
  });

  it("freezes a big pile that it would otherwise have to give away", () => {
    const start = { ...facing, theirMelds: ["9S 9S 9D", "TS TS TD", "JS JS JD"], hand: "2C 9H TH JH" };
    expect(decideAction("strong", { ...start, pile: `${BIG_PILE} 8D 8H` })).toEqual(discardCard("2C"));
    expect(decideAction("strong", { ...start, hand: "2C 9H TH 4H", pile: "6D" })).toEqual(discardCard("4H"));
  });

  it("waits for a natural canasta once its side has the one that it needs", () => {
    const start = { melds: [KINGS, "QS QS QH QH QD QD"], hand: "2C 4S 5H 6H 7H 8H 9H TH" };
    expect(decideAction("strong", { ...start, pile: "6D" }).type).toBe("discard");
    expect(decideAction("strong", { ...start, pile: "QC QC" })).toEqual(meldCards("Q: 2C"));
  });

  it("goes out against a side with no canasta, and plays on when it has far more melds", () => {
    const start = { hand: "9S 9H 9D 5H", options: { askPartner: false } };
    const catching = { ...start, melds: [KINGS], theirMelds: [ACES, "QS QH QD JK"] };
    expect(decideAction("strong", catching)).toEqual(meldCards("9S 9H 9D"));
    const melds = [KINGS, ...[..."AQJT8"].map((rank) => [..."SSHHD"].map((suit) => rank + suit))];
    const leading = {
      ...start,
      melds,
      theirMelds: ["4S 4S 4H 4H 4D 4D 4C"],
      others: ["6C 7C 7D 7H", LONG_HAND, "6H 6H 6S 7S"],
    };
    expect(decideAction("strong", leading).type).toBe("discard");
  });

  it("asks a partner who holds many cards before going out", () => {
    const start = { melds: [KINGS], theirMelds: [ACES], hand: "9S 9H 9D 5H" };
    expect(decideAction("strong", { ...start, others: LONG_HANDS })).toEqual(ask);
    expect(decideAction("strong", { ...start, others: [LONG_HAND, "4C", LONG_HAND] })).toEqual(meldCards("9S 9H 9D"));
  });

  it("asks its partner to wait while it holds a canasta", () => {
    const start = {
      phase: "answer",
      melds: [KINGS, "QS QH QD"],
      others: [LONG_HAND, "QS QH QD QC 4S 5H", LONG_HAND],
    };
    expect(decideAction("strong", start)).toEqual(answerPartner(false));
  });
});
