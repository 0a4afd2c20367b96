import { expect } from "vitest";
import { FAMILIES } from "../../../src/bots/canasta/families.ts";
import { canasta } from "../../../src/engine/canasta/index.ts";
import {
  blankMemory,
  CARDS,
  canAskPartner,
  checkAction,
  getCardRank,
  getMeldCards,
  getRuleSet,
  isRedThree,
  isWild,
  NATURAL_RANKS,
} from "../../../src/engine/canasta/rules/index.ts";
import { range } from "../../../src/engine/lists.ts";
import { createKey, type Fixture } from "../suite.ts";

function pickRandomGroups(view, random) {
  const hand = random.shuffled(view.hand);
  return range(1 + random.int(2)).map((index) => {
    const rank =
      index === 0 && view.pile.top && random.int(2) ? getCardRank(view.pile.top) : random.pick(NATURAL_RANKS);
    const wilds = hand.filter(isWild).slice(0, random.int(3));
    return { rank, cards: [...hand.filter((card) => getCardRank(card) === rank), ...wilds] };
  });
}

function pickAnyAction(state, seat, random) {
  const view = canasta.view(state, seat);
  return random.pick([
    () => ({ type: "draw" }),
    () => ({ type: "takePile", melds: pickRandomGroups(view, random) }),
    () => ({ type: "meld", melds: pickRandomGroups(view, random) }),
    () => ({ type: "discard", card: random.pick(view.hand.length > 0 && random.int(4) ? view.hand : CARDS) }),
    () => ({ type: "askPartner" }),
    () => ({ type: "answer", yes: random.int(2) === 0 }),
    () => random.pick([{ type: "takeBack" }, { type: "takeBack" }, { type: "layThree" }, { type: "specialHand" }]),
  ])();
}

export default {
  options: [
    { target: 3000 },
    { preset: "classic", target: 3000 },
    { players: 3, target: 2500 },
    { preset: "classic", players: 2 },
    { target: 2000, handSize: 22, drawCount: 3, canastasToGoOut: 3, askPartner: false },
    { preset: "classic", rounds: 2, takeBack: true },
    { preset: "hand-and-foot", roundMinimums: [50, 120] },
    {
      preset: "hand-and-foot",
      players: 2,
      rounds: 1,
      wildBooks: true,
      addToBooks: true,
      redThrees: "penalty",
      takeBack: true,
    },
    { preset: "american", rounds: 3, takeBack: true },
  ],

  pickAnyAction,

  // The easy bot ensures that the match ends; legal random actions reach states that a bot would not.
  pickLegalAction(state, seat, random) {
    const view = canasta.view(state, seat);
    if (view.phase === "answer") return { type: "answer", yes: random.int(2) === 0 };
    if (canAskPartner(view, state.options)) return { type: "askPartner" };
    const action = pickAnyAction(state, seat, random);
    const { easy } = FAMILIES[state.options.preset].levels;
    return checkAction(view, state.options, action) ? easy(view, state.options, blankMemory) : action;
  },

  // Also reshuffles every foot and the covered pile cards, except those that the view reveals: cards that freeze the
  // pile, and `beneath`.
  reshuffleHidden(state, viewer, random) {
    const beneath = canasta.view(state, viewer).pile.beneath;
    const isHidden = (card, index) => !beneath && index < state.pile.length - 1 && !isWild(card) && !isRedThree(card);
    const others = state.hands.filter((_, seat) => seat !== viewer).flat();
    const unseen = [...(state.faceDown ?? []).flat(), ...state.stock];
    const pool = random.shuffled([...state.pile.filter(isHidden), ...others, ...unseen]);
    const takeNext = (suits) => pool.splice(pool.findIndex(suits), 1)[0];
    const pile = state.pile.map((card, index) =>
      isHidden(card, index) ? takeNext((other) => !isWild(other) && !isRedThree(other)) : card,
    );
    const hands = state.hands.map((hand, seat) =>
      seat === viewer ? hand : hand.map(() => takeNext((card) => !isRedThree(card))),
    );
    const faceDown = state.faceDown?.map(({ length }) => pool.splice(0, length));
    return { ...state, key: createKey(random.int(1e9)), pile, hands, ...(faceDown && { faceDown }), stock: pool };
  },

  checkCards(_before, { options, hands, faceDown = [], stock, pile, sides }) {
    const { dealing, threes } = getRuleSet(options);
    const table = sides.flatMap((side) => [
      ...getMeldCards(side.melds),
      ...side.redThrees,
      ...(side.blackThrees ?? []),
    ]);
    expect([hands, faceDown, stock, pile, table].flat(2).sort().join()).toBe(dealing.pack.toSorted().join());
    expect(threes === "automatic" && hands.flat().some(isRedThree)).toBe(false);
  },
} satisfies Fixture;
