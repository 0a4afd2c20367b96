/** The cell of one seat in a `SeatRing` on a large table. `row` and `column` are 1-based grid lines. */
export interface SeatPosition {
  readonly seat: number;
  readonly edge: "left" | "top" | "right";
  readonly row: number;
  readonly column: number;
}

export interface SeatLayout {
  /** The number of seats along the top edge. */
  readonly topCount: number;
  /** The number of seats along each of the left and right edges. */
  readonly sideCount: number;
  /** Every seat but `nearSeat`, clockwise from its left. */
  readonly positions: readonly SeatPosition[];
}

const MIN_SEATS = 2;
const MAX_SEATS = 8;

/**
 * Distributes the seats other than `nearSeat` symmetrically along the left, top and right edges.
 *
 * @throws RangeError if `seatCount` is not an integer from 2 to 8.
 * @example
 * layOutSeats(4, 2).positions.map(({ seat, edge }) => [seat, edge]); // [[3, "left"], [0, "top"], [1, "right"]]
 */
export function layOutSeats(seatCount: number, nearSeat: number): SeatLayout {
  if (!Number.isInteger(seatCount) || seatCount < MIN_SEATS || seatCount > MAX_SEATS) {
    throw new RangeError(`seatCount must be an integer from ${MIN_SEATS} to ${MAX_SEATS}, but is ${seatCount}`);
  }
  const otherCount = seatCount - 1;
  const sideCount = otherCount >= 6 ? 2 : Math.min(1, otherCount - 1);
  const topCount = otherCount - 2 * sideCount;
  const positions = Array.from({ length: otherCount }, (_, index): SeatPosition => {
    const seat = (nearSeat + 1 + index) % seatCount;
    if (index < sideCount) return { seat, edge: "left", row: 1 + sideCount - index, column: 1 };
    if (index < sideCount + topCount) return { seat, edge: "top", row: 1, column: 2 + index - sideCount };
    return { seat, edge: "right", row: 2 + index - sideCount - topCount, column: 2 + Math.max(1, topCount) };
  });
  return { topCount, sideCount, positions };
}
