import { expect, test } from "vitest";
import { canasta } from "../../src/engine/canasta/index.ts";
import { PACK, slipsOf } from "../../src/engine/canasta/rules/index.ts";
import { findSpecialHand } from "../../src/engine/canasta/rules/sets/special-hands.ts";
import { advanceLesson, startLesson } from "../../web/games/canasta/lesson/progress.ts";
import { createLessonDeal, LESSON_OPTIONS, SCRIPT } from "../../web/games/canasta/lesson/script.ts";
import { SPECIAL_EXAMPLES } from "../../web/games/canasta/rules/special-examples.ts";

test("the lesson is dealt from one whole pack", () => {
  const { hands, stock, pile } = createLessonDeal();
  expect([...hands.flat(), ...stock, ...pile].sort()).toEqual([...PACK].sort());
});

test("the lesson's every move is legal and no slip, and the learner opens, takes, makes a canasta and goes out", () => {
  let progress = startLesson();
  for (const { move } of SCRIPT) {
    expect(slipsOf(canasta.view(progress.state, progress.state.turn), LESSON_OPTIONS, move)).toEqual([]);
    progress = advanceLesson(progress, [move]);
  }
  const own = progress.past.filter(({ seat }) => seat === 0).map(({ type }) => type);
  expect(own).toEqual(expect.arrayContaining(["drew", "melded", "tookPile", "canasta", "discarded"]));
  expect(progress.past.at(-2).sheet.wentOut).toBe(0);
  expect(progress.state.outcome.winners).toEqual([0, 2]);
});

test("the lesson rejects a legal move that is not its next scripted one", () => {
  const drawn = advanceLesson(startLesson(), [{ type: "draw" }]);
  expect(advanceLesson(drawn, [{ type: "discard", card: "4C" }])).toBeUndefined();
  expect(advanceLesson(drawn, [{ type: "meld", melds: [{ rank: "A", cards: ["AD", "AS", "AH"] }] }])).toBeDefined();
});

test.each(Object.entries(SPECIAL_EXAMPLES))("the rules page's picture of %s is that hand", (id, cards) => {
  expect(findSpecialHand(cards.split(" "), "league")?.id).toBe(id);
});
