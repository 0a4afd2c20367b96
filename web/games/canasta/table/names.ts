import { type CanastaView, getSide } from "../../../../src/engine/canasta/rules/index.ts";
import type { Seat } from "../../../../src/engine/game.ts";
import { t } from "./locales/index.ts";
import type { CanastaPosition } from "./types.ts";

export function getSeatName({ seats }: CanastaPosition, seat: Seat): string {
  return seats[seat]?.name ?? "";
}

export function getSideName(position: CanastaPosition, seats: readonly Seat[]): string {
  return t("side.name", { names: seats.map((seat) => getSeatName(position, seat)).join(t("side.nameSeparator")) });
}

/** Returns the viewer's seat, or seat 0 for a watcher. */
export function getNearSeat(view: CanastaView): Seat {
  return view.seat ?? 0;
}

export function getSideIndex(view: CanastaView, seat: Seat): number {
  return view.sides.indexOf(getSide(view, seat));
}

/** Returns the index of the team colour for `side`, counted from the near side. */
export function getTeam(view: CanastaView, side: number): number {
  const { length } = view.sides;
  return (side - getSideIndex(view, getNearSeat(view)) + length) % length;
}

/** Returns true for Hand and Foot, which calls a canasta a book, and its kinds clean and dirty. */
export function usesBooks(view: CanastaView): boolean {
  return view.footCounts !== undefined;
}
