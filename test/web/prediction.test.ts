import { expect, test } from "vitest";
import { MovePredictor } from "../../web/features/room/match/prediction.ts";

/** A game whose view is a list of moves. It predicts every action except a draw. */
const table = {
  predict: ({ type }, { view }) => (type === "draw" ? undefined : { view: [...view, type], events: [{ type }] }),
};
const createServerStep = (turn: number, view: string[], events: string[], more = {}) => ({
  turn,
  resync: false,
  events: events.map((type) => ({ type })),
  position: { view, toAct: [0], ...more },
});

function createPendingMove(...types: string[]) {
  const predictor = new MovePredictor();
  const pendingMove = { turn: 0, actions: types.map((type) => ({ type })) };
  const before = createServerStep(0, [], ["dealt"]);
  predictor.render(table, before, undefined);
  const renderStep = (step, isPending = true) => predictor.render(table, step, isPending ? pendingMove : undefined);
  return { before, draw: renderStep, guessed: renderStep(before) };
}

test("a move renders immediately, and the response repeats no event", () => {
  const { before, draw, guessed } = createPendingMove("meld", "discard");
  expect(guessed).toMatchObject({
    position: { view: ["meld", "discard"] },
    events: [{ type: "meld" }, { type: "discard" }],
  });
  expect(draw(before).events).toBe(guessed.events);
  const response = createServerStep(2, ["meld", "discard"], ["meld", "discard"]);
  expect(draw(response).events).toBe(guessed.events);
  expect(draw(response, false).events).toBe(guessed.events);
});

test("unpredicted events arrive with the response", () => {
  const { draw, guessed } = createPendingMove("meld", "draw", "discard");
  expect(guessed.position.view).toEqual(["meld"]);
  const response = draw(createServerStep(3, ["meld", "draw", "discard"], ["meld", "draw", "discard"]));
  expect(response.events).toEqual([{ type: "draw" }, { type: "discard" }]);
});

test("a refusal restores the view without animation", () => {
  const { before, draw } = createPendingMove("discard");
  expect(draw(before, false)).toMatchObject({ position: { view: [] }, events: [], resync: true });
});

test("a rival's earlier move renders under the pending move", () => {
  const { draw } = createPendingMove("sell");
  expect(draw(createServerStep(0, ["rival"], ["rival"]))).toMatchObject({
    position: { view: ["rival", "sell"] },
    events: [{ type: "rival" }],
  });
});

test("a move made on timeout replaces the pending move", () => {
  const { draw } = createPendingMove("discard");
  const timedOut = createServerStep(1, ["other"], ["other"], { playedFor: { seat: 0, by: "clock" } });
  expect(draw(timedOut)).toMatchObject({ position: { view: ["other"] }, resync: true });
});
