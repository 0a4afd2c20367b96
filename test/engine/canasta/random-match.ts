import { canasta } from "../../../src/engine/canasta/index.ts";
import { blankMemory, remember } from "../../../src/engine/canasta/rules/index.ts";
import { Stream } from "../../../src/engine/random.ts";
import fixture from "../../conformance/games/canasta.ts";
import { createKey } from "../../conformance/suite.ts";

/** Options for each variant, with take-backs and the options that change the rules most. */
export const TABLES = [
  { preset: "classic", rounds: 5, takeBack: true },
  { players: 2, rounds: 3 },
  { preset: "hand-and-foot", rounds: 1, takeBack: true, cleanToGoOut: 1, dirtyToGoOut: 1 },
  { preset: "hand-and-foot", players: 3, rounds: 1, wildBooks: true, addToBooks: true, redThrees: "penalty" },
  { preset: "american", rounds: 4, takeBack: true },
];

/** Returns every move of a randomly played match, with the public events before it. */
export function playRandomMatch(input, seed: string | number = "played", moveLimit = Infinity) {
  const options = canasta.optionsSchema.parse(input);
  const random = new Stream(createKey(seed), "player");
  const moves = [];
  let step = canasta.setup(options, createKey(seed));
  let [seen, memory] = [[], blankMemory];
  while (!step.state.outcome && moves.length < moveLimit) {
    const { state } = step;
    const publicEvents = step.events.map((event) => canasta.viewEvent(event, null));
    [seen, memory] = [[...seen, ...publicEvents], publicEvents.reduce(remember, memory)];
    const [seat] = canasta.toAct(state);
    const action = fixture.pickLegalAction(state, seat, random);
    step = canasta.apply(state, seat, action);
    moves.push({ options, state, seat, view: canasta.view(state, seat), action, after: step, seen, memory });
  }
  return moves;
}
