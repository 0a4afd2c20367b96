import { canasta } from "../../src/engine/canasta/index.ts";
import { type Card, getCardRank, isWild } from "../../src/engine/canasta/rules/index.ts";
import type { CanastaState } from "../../src/engine/canasta/state.ts";

const parseCards = (text = "") => text.split(" ").filter(Boolean) as Card[];

export interface PositionSpec {
  options?: object;
  players?: 2 | 3 | 4;
  phase?: "draw" | "play" | "answer";
  turn?: number;
  hand: string;
  /** Bottom card first. */
  pile?: string;
  /** In the order of drawing. */
  stock?: string;
  /** By side, such as "KH KS 2C, 5H 5D 5S". */
  melds?: string[];
  redThrees?: string[];
  totals?: number[];
  /** By seat: the foot, or bonus cards. */
  faceDown?: string[];
}

/** Returns a state in which seat `turn` is to move. */
export function createPosition({ players = 4, phase = "draw", turn = 0, ...layout }: PositionSpec): CanastaState {
  const { state } = canasta.setup(canasta.optionsSchema.parse({ players, ...layout.options }), "ab".repeat(32));
  const sides = state.sides.map((_, side) => ({
    total: layout.totals?.[side] ?? 0,
    redThrees: parseCards(layout.redThrees?.[side]),
    melds: (layout.melds?.[side]?.split(",") ?? [])
      .map(parseCards)
      .filter((meld) => meld.length > 0)
      .map((meld) => ({ rank: getCardRank(meld.find((card) => !isWild(card)) ?? "JK"), cards: meld })),
  }));
  return {
    ...state,
    turn,
    phase,
    sides,
    hands: state.hands.with(0, parseCards(layout.hand)),
    pile: parseCards(layout.pile ?? "4C"),
    stock: [...state.stock.slice(0, 30), ...parseCards(layout.stock).reverse()],
    ...(layout.faceDown && { faceDown: layout.faceDown.map(parseCards) }),
    oldMelds: sides[turn % sides.length]?.melds.length ?? 0,
  };
}

/** Returns a state with 30 cards in hand and 12 melds on each side, which is more than one pack allows. */
export function createCrowdedPosition(players: 2 | 3 | 4 = 4): CanastaState {
  const melds =
    "4H 4S 4D, 5H 5S 2C, 6H 6S 6D 6C 2H JK, 7H 7S 7D 7C, 8H 8S 8D 8C 8H 8S 8D, 9H 9S 9D 9C 9H, " +
    "TH TS TD TC 2S 2D JK, JH JS JD, QH QS QD QC QS QH, KH KS 2D 2S JK, AH AS AD AC, 3S 3C 3S";
  return createPosition({
    players,
    phase: "play",
    hand: "3S 3C 4C 4D 5C 5D 5S 6H 6S 7H 7S 8C 9S 9D 9C TH TS TD JC JH JS QD QC KD KC KH AH AS 2H JK",
    pile: "2C 5H 9D",
    melds: [melds, melds, melds],
    redThrees: ["3H 3D 3H", "3D"],
    totals: [8435, -1250, 3005],
  });
}

/** Returns a Hand and Foot state with 30 cards in hand, a foot, and 20 melds on each side. */
export function createCrowdedHandAndFoot(): CanastaState {
  const books = [..."456789TJQK"].map(
    (rank, index) => `${rank}H ${rank}S ${rank}D ${rank}C ${rank}H ${index % 2 ? "2C JK" : `${rank}S ${rank}D`}`,
  );
  const unfinished = [..."45678TJQKA"].map(
    (rank, index) => `${rank}H ${rank}S ${rank}D ${["", "2H", `${rank}C 2S 2D`][index % 3]}`,
  );
  const melds = [...books, ...unfinished].join(",");
  return createPosition({
    options: { preset: "hand-and-foot", takeBack: true },
    phase: "play",
    hand: "3S 3C 4C 4D 5C 5D 5S 6H 6S 7H 7S 8C 9S 9D 9C TH TS TD JC JH JS QD QC KD KC KH AH AS 2H JK",
    pile: "2C 5H 9D 4C 6S 7H 8C 9S TD JD",
    melds: [melds, melds],
    redThrees: ["3H 3D 3H 3D 3H", "3D"],
    totals: [8435, 11250],
  });
}
