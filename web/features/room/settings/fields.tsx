import type { JSX } from "preact";
import { LIMITS } from "../../../../src/protocol/limits.ts";
import { formatDuration } from "../../../kit/i18n/format.ts";
import { Select, Toggle } from "../../../kit/ui/fields.tsx";
import type { RoomProps } from "../room-props.ts";
import { t } from "./locales/index.ts";

const DAY = 86_400;
const TURN_SECONDS = [30, 60, 120, 300, 3600, DAY, 3 * DAY, LIMITS.longestTurnSeconds];

/** The settings that the host can change in any game, in the lobby or during a match. */
export function SettingsFields({ session, latest, entry }: RoomProps): JSX.Element {
  const { turnSeconds, hints } = latest.settings;
  // A room created through the API can have any `turnSeconds`.
  const clocks = [...new Set([null, ...TURN_SECONDS, turnSeconds])].sort((a, b) => (a ?? 0) - (b ?? 0));
  return (
    <>
      {entry.takesTurns && (
        <Select
          label={t("turnClock")}
          help={t("turnClockHelp")}
          value={turnSeconds}
          choices={clocks.map((value) => ({ value, label: value === null ? t("off") : formatDuration(value) }))}
          onChange={(value) => session.command({ type: "setSettings", settings: { turnSeconds: value } })}
        />
      )}
      <Toggle
        label={t("allowHints")}
        help={t("allowHintsHelp")}
        value={hints}
        onChange={(value) => session.command({ type: "setSettings", settings: { hints: value } })}
      />
    </>
  );
}
