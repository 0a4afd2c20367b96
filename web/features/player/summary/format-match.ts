import type { HistoryEntry } from "../../../../src/protocol/players.ts";
import { findGameEntry, getGameText } from "../../../kit/game/registry.ts";
import { formatList, formatNumber } from "../../../kit/i18n/format.ts";
import { getOccupantName } from "../../../kit/room/players.ts";
import { t } from "./locales/index.ts";

/** Returns `sides` with the player's own side first. */
function sortSides({ sides, seat }: HistoryEntry): HistoryEntry["sides"] {
  return sides.toSorted((a, b) => Number(b.includes(seat)) - Number(a.includes(seat)));
}

export function getGameTitle({ game }: HistoryEntry): string {
  const entry = findGameEntry(game);
  return entry ? getGameText(entry).title : game;
}

export function formatParticipants(entry: HistoryEntry): string {
  const [ownSeats = [], ...others] = sortSides(entry);
  const formatNames = (seats: readonly number[]): string =>
    formatList(
      seats.flatMap((seat) => entry.players.findLast((player) => player.seat === seat) ?? []).map(getOccupantName),
    );
  const partners = formatNames(ownSeats.filter((seat) => seat !== entry.seat));
  const rivals = formatNames(others.flat());
  return [partners && t("with", { names: partners }), rivals && t("against", { names: rivals })]
    .filter(Boolean)
    .join(" · ");
}

export function formatScores(entry: HistoryEntry): string {
  return sortSides(entry)
    .map(([seat = 0]) => formatNumber(entry.scores[seat] ?? 0))
    .join(" : ");
}

export function formatResult({ won, winners, sides, marks }: HistoryEntry): string {
  if (marks.includes("removed")) return t("results.removed");
  if (won) return t("results.won");
  return winners.length === 0 && sides.length > 1 ? t("results.drawn") : t("results.lost");
}
