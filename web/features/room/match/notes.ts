import type { MatchNote } from "../../../../src/protocol/server-frames.ts";
import { displayName } from "../../../../src/protocol/text.ts";
import type { GameEntry } from "../../../kit/game/contract.ts";
import { describeSettings } from "../settings.ts";
import { t } from "./locales/index.ts";

/** Describes a change of occupant or settings in one sentence. */
export function describeNote(note: MatchNote, entry: GameEntry): string {
  if (note.type === "settings")
    return t("changedSettings", {
      hasHost: note.by !== undefined,
      host: note.by ?? "",
      settings: describeSettings(entry, note).join(" · "),
    });
  const name = displayName(note);
  if (note.type === "seated") return t("tookSeat", { name, seat: note.seat + 1 });
  const departure =
    note.type === "left"
      ? t("hasLeft", { name })
      : t("wasRemoved", { hasHost: Boolean(note.by), host: note.by ?? "", name });
  return entry.leaving === "bot-takes-over" ? `${departure} ${t("botTakesOver")}` : departure;
}
