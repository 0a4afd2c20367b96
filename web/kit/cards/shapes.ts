import type { Rank, Suit } from "../../../src/engine/cards/faces.ts";

/** Filled shapes, about 20 units across and centred on the origin. */
export const SUIT_SHAPES: Readonly<Record<Suit, string>> = {
  S: "M0-10.5C3-6 9.5-2.6 9.5 2.2 9.5 5 7.4 6.8 5 6.8 3.3 6.8 1.9 6 1 4.6 1.2 7.2 2 9 3.6 10.2H-3.6C-2 9-1.2 7.2-1 4.6-1.9 6-3.3 6.8-5 6.8-7.4 6.8-9.5 5-9.5 2.2-9.5-2.6-3-6 0-10.5Z",
  H: "M0 10C-3 5-10 1-10-4.2-10-7.6-7.5-9.5-5-9.5-2.6-9.5-.8-8 0-5.6.8-8 2.6-9.5 5-9.5 7.5-9.5 10-7.6 10-4.2 10 1 3 5 0 10Z",
  D: "M0-11Q3.8-4.8 8.8 0 3.8 4.8 0 11-3.8 4.8-8.8 0-3.8-4.8 0-11Z",
  C: "M0-10.3a4.6 4.6 0 0 1 2.9 8.2A4.6 4.6 0 1 1 1 3.9c.2 3 1 5 2.6 6.3h-7.2C-2 8.9-1.2 6.9-1 3.9a4.6 4.6 0 1 1-1.9-6A4.6 4.6 0 0 1 0-10.3Z",
};

export const STAR = "M0-10.5 3-3.6 10.5-2.9 4.8 2.1 6.5 9.5 0 5.6-6.5 9.5-4.8 2.1-10.5-2.9-3-3.6Z";

/** Stroke paths in a 16 × 26 box. Paths, unlike a font, have the same weight on every device. */
export const RANK_STROKES: Readonly<Record<Rank, string>> = {
  2: "M1 6.5C1-2 15-2 15 7c0 7-13 10-14 19h14.5",
  3: "M1.5 0h13L7 10c11.5-.5 11 16.3.3 16.3-3.3 0-5.5-1.6-6.6-3.8",
  4: "M12 26V0L0 18.5h16.5",
  5: "M14.5 0H3L1.8 11.5C7 7.5 15.5 9.5 15.5 17.7 15.5 27 4.5 28.8.8 22.5",
  6: "M12 0C5 2 .5 9 .5 18a7.5 8.2 0 0 0 15 0 7.5 8.2 0 0 0-15 0",
  7: "M.5 0h15C10 8 6.5 16 5.5 26",
  8: "M8 11.7a6.3 6 0 0 0 0-12 6.3 6 0 0 0 0 12 7.5 7.3 0 0 0 0 14.6 7.5 7.3 0 0 0 0-14.6",
  9: "M4 26c7-2 11.5-9 11.5-18A7.5 8.2 0 0 0 .5 8a7.5 8.2 0 0 0 15 0",
  T: "M-1 0v26M6.5 6.5c0-9 11-9 11 0v13c0 9-11 9-11 0Z",
  J: "M7 0h7v18.5c0 10-13 10.5-13 1",
  Q: "M0 8.5C0-3 16-3 16 8.5v9C16 29 0 29 0 17.5ZM9 19l7.5 9",
  K: "M1 0v26M15 0 1 16m5.5-5.5L16 26",
  A: "M0 26 8 0l8 26M3 18.5h10",
};

type Point = readonly [x: number, y: number];

const createPipPair = (y: number): Point[] => [
  [-1, y],
  [1, y],
];
const CORNERS = [...createPipPair(-1), ...createPipPair(1)];
const SIX = [...CORNERS, ...createPipPair(0)];
const EIGHT = [...CORNERS, ...createPipPair(-1 / 3), ...createPipPair(1 / 3)];

/** The pip positions of each number card, from -1 to 1 on both axes. */
export const PIP_POSITIONS: Readonly<Partial<Record<Rank, readonly Point[]>>> = {
  2: [
    [0, -0.8],
    [0, 0.8],
  ],
  3: [
    [0, -1],
    [0, 0],
    [0, 1],
  ],
  4: CORNERS,
  5: [...CORNERS, [0, 0]],
  6: SIX,
  7: [...SIX, [0, -0.5]],
  8: [...SIX, [0, -0.5], [0, 0.5]],
  9: [...EIGHT, [0, 0]],
  T: [...EIGHT, [0, -2 / 3], [0, 2 / 3]],
};
