import type { JSX } from "preact";
import { t as tError } from "../../kit/network/locales/index.ts";
import { Toggle } from "../../kit/ui/fields.tsx";
import { t } from "./locales/index.ts";
import type { RoomProps } from "./room-props.ts";

export function LockToggle({ session, latest: { room, you } }: RoomProps): JSX.Element {
  if (!you.host) return <>{room.locked && <p class="soft">{tError("closings.locked")}</p>}</>;
  return (
    <Toggle
      label={t("lockRoom")}
      help={t("lockHelp")}
      value={room.locked}
      onChange={(locked) => session.command({ type: "lock", locked })}
    />
  );
}
