import type { GameTable, Position } from "../../../kit/game/contract.ts";
import { formatList } from "../../../kit/i18n/format.ts";
import { t } from "./locales/index.ts";

/** Returns the result's title from the viewer's perspective. A player who left is never named as a winner. */
export function getHeadline(table: GameTable, position: Position): string {
  const { seat, seats, outcome } = position;
  const winners = outcome?.winners.filter((winner) => !seats[winner]?.left) ?? [];
  if (winners.length === 0 && outcome?.winners.length) return t("gameOver");
  const gameHeadline = table.headline?.(position);
  if (gameHeadline) return gameHeadline;
  if (winners.length === 0) return seats.length === 1 ? t("gameOver") : t("draw");
  if (seat !== null && winners.includes(seat)) return t("youWin");
  return t("theyWin", { names: formatList(winners.map((winner) => seats[winner]?.name ?? "")), count: winners.length });
}
