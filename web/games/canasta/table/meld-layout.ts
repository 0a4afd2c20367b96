import { range } from "../../../../src/engine/lists.ts";
import { CARD_ASPECT_RATIO, type Size } from "../../../kit/cards/dimensions.ts";

/**
 * Lengths are in pixels. Each meld has a cell, in which its cards spread `across` or `down`, or collapse to a `tile`.
 */
export interface MeldLayout {
  readonly shape: "across" | "down" | "tile";
  readonly columns: number;
  readonly cell: Size;
  readonly cardWidth: number;
  /** The maximum total offset of a meld's covered cards. */
  readonly spread: number;
  readonly scrolls: boolean;
}

const MAX_CARD_WIDTH = 96;
/** Below this width, a tile is more legible than a card. */
const MIN_CARD_WIDTH = 40;
/** In card widths: the gap between melds, the height of the tally, and the range of `spread`. */
const GAP = 0.14;
const TALLY = 0.16;
const SPREAD = { across: { min: 0.4, max: 1.2 }, down: { min: 0.9, max: 2.1 } };
const MAX_ROWS = 8;

function layOutCells(columns: number, { width, height }: Size, maxCardWidth = MAX_CARD_WIDTH): MeldLayout {
  const candidates = (across: number, down: number): number =>
    Math.floor(Math.min(maxCardWidth, width / (1 + GAP + across), height / (CARD_ASPECT_RATIO + TALLY + down)));
  const [across, down] = [candidates(SPREAD.across.min, 0), candidates(0, SPREAD.down.min)];
  const cardWidth = Math.max(across, down);
  const whole = { columns, cardWidth, scrolls: false };
  if (cardWidth < MIN_CARD_WIDTH) {
    const tile = Math.min(width - 3, height * 1.05, MIN_CARD_WIDTH * 1.5);
    return {
      ...whole,
      shape: "tile",
      cardWidth: tile,
      cell: { width: Math.min(width, tile * 1.5), height },
      spread: 0,
    };
  }
  const shape = down >= across ? "down" : "across";
  const free = shape === "down" ? height - cardWidth * (CARD_ASPECT_RATIO + TALLY) : width - cardWidth * (1 + GAP);
  const spread = Math.min(free, cardWidth * SPREAD[shape].max);
  const used = cardWidth * (1 + 2 * GAP) + (shape === "across" ? spread : 0);
  return { ...whole, shape, spread, cell: { width: Math.min(width, used), height } };
}

/**
 * Returns the layout with the largest cards that fits `count` melds in `box`, in cells of at least `minSize` each way.
 */
export function layOutMelds(count: number, box: Size, minSize: number): MeldLayout {
  const getLayoutScore = ({ shape, cardWidth }: MeldLayout): number => (shape === "tile" ? cardWidth / 2 : cardWidth);
  // Capped, because on a phone the first few melds would be much larger than the pile.
  const maxCardWidth = Math.min(MAX_CARD_WIDTH, Math.max(box.width / 5.5, minSize * 1.5));
  const fitting = range(MAX_ROWS).flatMap((index) => {
    const columns = Math.max(1, Math.ceil(count / (index + 1)));
    const cell = { width: box.width / columns, height: box.height / (index + 1) };
    return Math.min(cell.width, cell.height) >= minSize ? [layOutCells(columns, cell, maxCardWidth)] : [];
  });
  if (fitting.length > 0)
    return fitting.reduce((best, next) => (getLayoutScore(next) > getLayoutScore(best) ? next : best));
  const columns = Math.max(1, Math.floor(box.width / minSize));
  return { ...layOutCells(columns, { width: box.width / columns, height: minSize }), scrolls: true };
}

/** In card widths: the strip that shows a covered card's whole index. */
const STRIP = { across: 0.3, down: 0.5 };
/** In pixels: the narrowest card with a legible index, and the widest visible edge of a card that shows none. */
const LEGIBLE_CARD = 38;
const BARE_EDGE = 7;

/** Returns the offset between a meld's `count` cards, in pixels, and the scale of their indexes, or 0 if none fits. */
export function layOutFan({ shape, spread, cardWidth }: MeldLayout, count: number): { step: number; scale: number } {
  if (shape === "tile") return { step: 0, scale: 0 };
  const available = spread / Math.max(1, count - 1);
  const scale = Math.min(1, available / (cardWidth * STRIP[shape]));
  return scale * cardWidth >= LEGIBLE_CARD
    ? { step: scale * cardWidth * STRIP[shape], scale }
    : { step: Math.min(available, BARE_EDGE), scale: 0 };
}
