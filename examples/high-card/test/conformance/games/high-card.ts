import { expect } from "vitest";
import { FACES } from "../../../src/engine/cards/faces.ts";

export default {
  options: [{}, { tricks: 13 }],
  pickLegalAction: (state, seat, random) => ({ type: "play", card: random.pick(state.hands[seat]) }),
  pickAnyAction: (_state, _seat, random) => ({ type: "play", card: random.pick(FACES) }),
  reshuffleHidden(state, viewer, random) {
    const unseen = random.shuffled(FACES.filter((card) => !state.hands[viewer]?.includes(card)));
    return {
      ...state,
      hands: state.hands.map((hand, seat) => (seat === viewer ? hand : unseen.splice(0, hand.length))),
    };
  },
  checkCards(before, after, [played]) {
    expect([...after.hands.flat(), played.card].sort()).toEqual(before.hands.flat().sort());
  },
};
