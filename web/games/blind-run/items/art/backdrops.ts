import { at, range } from "../../../../../src/engine/lists.ts";
import { createPaint, type Drawing, traceBox, traceDisc, traceStar } from "./drawing.ts";

/** Each backdrop fills the window from x = -13 to 13 and y = -16 to 15. */
const WINDOW = traceBox(-13, -16, 26, 31);
const HUES = [4, 200, 48, 280, 140, 24, 222, 76, 326, 172, 250, 104, 348, 186, 36];

const traceGrid = (columnCount: number, rowCount: number, traceCell: (x: number, y: number) => string): string =>
  range(columnCount * rowCount)
    .map((index) => traceCell(index % columnCount, Math.floor(index / columnCount)))
    .join("");

/** The patterns must be distinguishable at thumbnail size, with their centre covered by an emblem. */
const PATTERNS: readonly string[] = [
  "M0 0-13-16h8zM0 0 5-16h8zM0 0 13-6V6zM0 0 13 15H5zM0 0-5 15h-8zM0 0-13 6V-6z",
  traceGrid(4, 1, (x) => traceBox(7.4 * x - 13, -16, 3.8, 31)),
  traceGrid(4, 5, (x, y) => ((x + y) % 2 ? traceBox(6.5 * x - 13, 6.2 * y - 16, 6.5, 6.2) : "")),
  "M-13 15V4Q-6-1 0 4t13 0v11z",
  traceGrid(4, 5, (x, y) => traceDisc(6.8 * x - 10.2, 6.3 * y - 13.1, 1.9)),
  "M13-16v31h-26z",
  traceGrid(1, 4, (_, y) => traceBox(-13, 8.8 * y - 16, 26, 4.6)),
  "M-13-16H0L-13-.5zM13-16H0L13-.5zM-13 15H0L-13-.5zM13 15H0L13-.5z",
  `${traceBox(-13, -16, 13, 15.5)}${traceBox(0, -0.5, 13, 15.5)}`,
  traceGrid(3, 3, (x, y) => traceStar(9.4 * x - 9.4, 11.9 * y - 12.4, 3.6, 4)),
];

/** Each `index` below 150 has a unique pair of hue and pattern. Consecutive indexes share neither. */
export function drawBackdrop(index: number): Drawing {
  const hue = at(HUES, index % HUES.length);
  const cycle = Math.floor(index / HUES.length);
  const pattern = at(PATTERNS, ((index % HUES.length) + cycle) % PATTERNS.length);
  return [
    createPaint(`hsl(${hue} 78% 80%)`)(WINDOW),
    createPaint(`hsl(${hue} 62% 58%)`).flat(pattern),
    createPaint("#fffaf08c").flat(traceDisc(0, -0.5, 11.5)),
  ];
}
