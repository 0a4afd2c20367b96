import type { Viewer } from "../../game.ts";
import { at, range } from "../../lists.ts";
import type { Card } from "./cards.ts";
import type { CanastaOptions } from "./options.ts";
import { getRuleSet } from "./sets/index.ts";
import type { CanastaEvent, CanastaView, SideScore } from "./types.ts";

/**
 * Reconstructs the view at the end of a round, before scoring. No snapshot contains it, because the next deal happens
 * in the same step. `open` includes every hand, as in a replay. Returns undefined for events stored by release 1.0.
 */
export function closingView(
  { sheet, closing }: Extract<CanastaEvent, { type: "roundScored" }>,
  viewer: Viewer,
  options: CanastaOptions,
  open = false,
): CanastaView | undefined {
  if (!closing) return undefined;
  const rules = getRuleSet(options);
  const getSideScore = (seat: number): SideScore => at(sheet.sides, seat % sheet.sides.length);
  const getCardsBySeat = (part: "hands" | "feet"): (readonly Card[])[] =>
    range(options.players).map((seat) => getSideScore(seat)[part]?.[getSideScore(seat).seats.indexOf(seat)] ?? []);
  const [hands, feet] = [getCardsBySeat("hands"), getCardsBySeat("feet")];
  const closed = rules.pile.freezes && viewer !== null && getSideScore(viewer).melds.length === 0;
  return {
    ...closing,
    seat: viewer,
    round: sheet.round,
    phase: "play",
    hand: viewer === null ? [] : at(hands, viewer),
    handCounts: hands.map((hand) => hand.length),
    pile: { ...closing.pile, frozenForYou: closing.pile.frozen || closed },
    sides: sheet.sides.map(({ seats, total, score, melds, redThrees, blackThrees }) => ({
      seats,
      total: total - score,
      minimum: rules.opening.minimum(total - score, sheet.round),
      melds,
      redThrees,
      ...(blackThrees && { blackThrees }),
    })),
    ...(rules.dealing.foot && { footCounts: feet.map((foot) => foot.length) }),
    ...(open && { hands }),
    ...(open && rules.dealing.foot && { faceDown: feet }),
  };
}
