import { CARD_ASPECT_RATIO, MIN_TARGET_PX, type Size } from "../cards/dimensions.ts";

/** Lengths are in pixels. Cards overlap: `step` is the visible width of each, and `rowStep` the visible height. */
export interface HandLayout {
  readonly cardWidth: number;
  readonly columns: number;
  readonly step: number;
  readonly rowStep: number;
  /** True if the rows overflow the box even at `MIN_STEP`. */
  readonly scrolls: boolean;
}

/** The space above the first row, in pixels, into which a selected card rises. */
export const LIFT = 8;
const MAX_CARD_WIDTH = 128;
/** The narrowest strip of a card, in pixels, whose rank is legible. */
const MIN_STEP = 24;
const MAX_ROWS = 8;
/** Fewer rows are easier to read, so an extra row must widen the cards by this factor. */
const MIN_GAIN_PER_ROW = 1.2;
/** The size of the large index, in card widths. */
const INDEX = { across: 0.38, down: 0.72 };
/** The visible height of the last row, in card widths. The rest is clipped by the edge of the screen. */
const LAST_ROW = CARD_ASPECT_RATIO - 0.12;

function layOutRows(cardCount: number, rowCount: number, { width, height }: Size): HandLayout {
  const columns = Math.max(1, Math.ceil(cardCount / rowCount));
  const maxWidth = Math.min(
    MAX_CARD_WIDTH,
    width / 4.2,
    height / (LAST_ROW + (rowCount - 1) * INDEX.down),
    width / (1 + (columns - 1) * INDEX.across),
    width - (columns - 1) * MIN_TARGET_PX,
  );
  const cardWidth = Math.max(MIN_TARGET_PX, Math.floor(maxWidth));
  const maxStep = Math.max(cardWidth * (rowCount > 1 ? 0.9 : 0.7), MIN_TARGET_PX);
  const evenRowStep = (height - cardWidth * LAST_ROW) / Math.max(1, rowCount - 1);
  return {
    cardWidth,
    columns,
    step: Math.min(maxStep, (width - cardWidth) / Math.max(1, columns - 1)),
    rowStep: Math.min(cardWidth * 1.1, Math.max(evenRowStep, Math.min(MIN_TARGET_PX, height / rowCount))),
    scrolls: false,
  };
}

function getTargetSize({ step, rowStep }: HandLayout): number {
  return Math.min(step, rowStep, MIN_TARGET_PX);
}

function isBetterLayout(candidate: HandLayout, best: HandLayout): boolean {
  const gain = getTargetSize(candidate) - getTargetSize(best);
  return gain === 0 ? candidate.cardWidth > best.cardWidth * MIN_GAIN_PER_ROW : gain > 0;
}

/**
 * Returns the layout with the widest cards that keeps each target at `MIN_TARGET_PX`, or else the one with the largest
 * targets.
 *
 * @example
 * layOutHand(13, { width: 352, height: 184 }).columns; // 7
 */
export function layOutHand(cardCount: number, box: Size): HandLayout {
  const available = { width: box.width, height: box.height - LIFT };
  const best = Array.from({ length: MAX_ROWS }, (_, index) => layOutRows(cardCount, index + 1, available)).reduce(
    (current, candidate) => (isBetterLayout(candidate, current) ? candidate : current),
  );
  if (getTargetSize(best) >= MIN_STEP) return best;
  const columns = Math.max(1, Math.floor(box.width / MIN_TARGET_PX));
  // Half a row at the bottom shows that the hand scrolls.
  const rowStep = available.height / Math.max(1.5, Math.floor(available.height / MIN_TARGET_PX) - 0.5);
  return { cardWidth: MIN_TARGET_PX, columns, step: MIN_TARGET_PX, rowStep, scrolls: true };
}
