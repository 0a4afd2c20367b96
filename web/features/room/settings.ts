import type { Settings } from "../../../src/protocol/client-frames.ts";
import type { GameEntry } from "../../kit/game/contract.ts";
import { formatDuration } from "../../kit/i18n/format.ts";
import { t } from "./locales/index.ts";

/** Describes the room's settings, in lines that follow the game's house rules. */
export function describeSettings(entry: GameEntry, { turnSeconds, hints, fixed }: Settings): string[] {
  const clock = turnSeconds === null ? t("noClock") : t("clockOf", { time: formatDuration(turnSeconds) });
  return [...(entry.takesTurns ? [clock] : []), hints ? t("hintsOn") : t("hintsOff"), ...(fixed ? [t("fixed")] : [])];
}
