import { expect, test } from "vitest";
import { HINT_LEVEL } from "../../src/bots/bot.ts";
import { coaches } from "../../src/bots/coaches.ts";
import { bots } from "../../src/bots/registry.ts";
import { games } from "../../src/engine/registry.ts";
import { replayRecord } from "../../src/records/replay.ts";
import { evaluateMoves, findCostliestMistakes, getCertainty } from "../../src/records/review.ts";
import { createPosition, discardCard, meldCards } from "../engine/canasta/position.ts";
import { Table } from "../support/table.ts";

const game = games.canasta;
const table = new Table("canasta", { players: 2, rounds: 1 });
const record = table.playOut();
const ownMoves = record.actions.flatMap(({ seat }, index) => (seat === 0 ? index + 1 : []));
const runReview = (evaluateMove, moves = ownMoves) => [
  ...evaluateMoves({ game, bot: bots.canasta, coach: { evaluateMove } }, record, moves),
];

test("a coach receives only the view before each move and the public memory", () => {
  const calls = [];
  const evaluated = runReview((situation, played) => calls.push({ situation, played }) && { chance: 0.5 });
  expect(evaluated.map(({ move }) => move)).toEqual(ownMoves);
  const { steps } = replayRecord(game, record);
  for (const [index, move] of ownMoves.entries()) {
    const seen = steps
      .slice(0, move)
      .flatMap(({ events }) => events.flatMap((event) => game.viewEvent(event, null) ?? []));
    const memory = seen.reduce((reduced, event) => bots.canasta.remember(reduced, event), bots.canasta.blankMemory);
    expect(calls[index]).toEqual({
      situation: { seat: 0, options: table.room.cold.options, view: game.view(steps[move - 1].state, 0), memory },
      played: record.actions[move - 1].action,
    });
  }
});

test("advice that the rules would refuse is dropped", () => {
  const better = { action: { type: "draw" }, cost: 0.1, margin: 0, reason: { code: "any" } };
  const advised = runReview(() => ({ chance: 0.5, better })).filter((evaluated) => evaluated.better);
  const turnStarts = ownMoves.filter((move) => ["draw", "takePile"].includes(record.actions[move - 1].action.type));
  expect(advised.map(({ move }) => move)).toEqual(turnStarts);
});

test("only moves that stood are blamed", () => {
  const options = game.optionsSchema.parse({ players: 2, takeBack: true });
  const hand = "KS KH KD QS QH QD 4S 5S 6S";
  const state = createPosition({ options, hand, melds: ["AS AH AD"] });
  const [kings, queens, takeBack] = [meldCards("KS KH KD"), meldCards("QS QH QD"), { type: "takeBack" }];
  const actions = [kings, queens, takeBack, takeBack, queens, kings, takeBack, discardCard("4S")];
  const better = { action: discardCard("5S"), cost: 0.1, margin: 0, reason: { code: "any" } };
  const reviewer = {
    game: { ...game, setup: () => ({ state, events: [] }) },
    bot: bots.canasta,
    coach: { evaluateMove: () => ({ chance: 0.5, better }) },
  };
  const played = { ...record, options, actions: actions.map((action) => ({ seat: 0, action })) };
  const evaluated = [
    ...evaluateMoves(
      reviewer,
      played,
      actions.map((_, index) => index + 1),
    ),
  ];
  expect(evaluated).toHaveLength(actions.length);
  expect(evaluated.flatMap(({ move, better }) => (better ? move : []))).toEqual([5, 8]);
});

test.each([...game.presets.map((preset) => ["canasta", { preset }, 60]), ["blind-run", {}, 25]])(
  "a hint's move is never blamed in %s with %j",
  (id, input, moveCount) => {
    const [rules, bot] = [games[id], bots[id]];
    const options = rules.optionsSchema.parse(input);
    let { state, events } = rules.setup(options, "5a".repeat(32));
    let memory = bot.blankMemory;
    for (let move = 0; move < moveCount && !rules.outcome(state); move++) {
      memory = events.reduce((reduced, event) => bot.remember(reduced, rules.viewEvent(event, null)), memory);
      const [seat] = rules.toAct(state);
      const situation = { seat, options, view: rules.view(state, seat), memory };
      const hint = bot.decide({ ...situation, level: HINT_LEVEL });
      expect(coaches[id].evaluateMove(situation, hint).better).toBeUndefined();
      ({ state, events } = rules.apply(state, seat, hint));
    }
  },
);

test("the costliest moves come first, but an unsure one never displaces a significant one", () => {
  const evaluated = [
    [0.02, 0.001],
    [0.3, 0.4],
    [0.1, 0.06],
    [0.2, 0.01],
    [0.25, 0.25],
  ].map(([cost, margin], move) => ({ move, chance: 0.5, better: { cost, margin } }));
  const ranked = findCostliestMistakes([...evaluated, { move: 9, chance: 0.5 }], 4);
  expect(ranked.map(({ move, better }) => [move, getCertainty(better)])).toEqual([
    [3, "sure"],
    [2, "likely"],
    [0, "sure"],
    [1, "unsure"],
  ]);
});
