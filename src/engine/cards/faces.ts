export const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "T", "J", "Q", "K", "A"] as const;
export const SUITS = ["S", "H", "D", "C"] as const;
export const JOKER = "JK";

export type Rank = (typeof RANKS)[number];
export type Suit = (typeof SUITS)[number];
/** One of the 52 cards, as rank and suit: `KH`, `TS`. */
export type Face = `${Rank}${Suit}`;
export type Joker = typeof JOKER;

export function createFace(rank: Rank, suit: Suit): Face {
  return `${rank}${suit}`;
}

export const FACES: readonly Face[] = SUITS.flatMap((suit) => RANKS.map((rank) => createFace(rank, suit)));

const PARTS = new Map<string, { rank: Rank; suit: Suit }>(
  SUITS.flatMap((suit) => RANKS.map((rank) => [createFace(rank, suit), { rank, suit }])),
);

function parseFace(face: Face): { rank: Rank; suit: Suit } {
  const parts = PARTS.get(face);
  if (!parts) throw new RangeError(`Invalid card face "${face}"`);
  return parts;
}

export function getRank(face: Face): Rank {
  return parseFace(face).rank;
}

export function getSuit(face: Face): Suit {
  return parseFace(face).suit;
}

export const FACE_RANKS: readonly Rank[] = ["J", "Q", "K"];
