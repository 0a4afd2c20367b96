import { useEffect } from "preact/hooks";
import { replaceUrl } from "../../kit/routing/navigation.ts";
import type { Viewpoint } from "./timeline.ts";

/** Browsers throttle `history.replaceState`. */
const DEBOUNCE_MS = 350;

interface ReplayPosition extends Viewpoint {
  readonly move: number;
}

/** Parses the query string, clamping `move` and `seat` to their valid ranges. */
export function parsePositionFromUrl(
  moves: number,
  seats: number,
  ownSeat: number,
): ReplayPosition & { readonly review: boolean } {
  const query = new URLSearchParams(location.search);
  const readInteger = (name: string, fallback: number, max: number): number => {
    const text = query.get(name) ?? "";
    return Math.min(/^\d+$/.test(text) ? Number(text) : fallback, max);
  };
  return {
    move: readInteger("move", 0, moves),
    seat: readInteger("seat", ownSeat, seats - 1),
    open: query.has("open"),
    review: query.has("review"),
  };
}

/** Writes the position to the query string, so that a reload or a shared link restores it. */
export function usePositionInUrl({ move, seat, open }: ReplayPosition): void {
  useEffect(() => {
    const updateUrl = (): void => {
      const query = new URLSearchParams(location.search);
      if (move > 0) query.delete("review");
      query.set("move", String(move));
      query.set("seat", String(seat));
      if (open) query.set("open", "1");
      else query.delete("open");
      if (move > 0 || location.search.includes("move=")) replaceUrl(`${location.pathname}?${query}`);
    };
    const timer = setTimeout(updateUrl, DEBOUNCE_MS);
    return () => clearTimeout(timer);
  }, [move, seat, open]);
}
