import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { formatDateTime } from "../../../kit/i18n/format.ts";
import { getHostName } from "../../../kit/room/players.ts";
import { Button } from "../../../kit/ui/button.tsx";
import { t } from "../locales/index.ts";
import { AbsentDialog } from "../people/index.ts";
import type { RoomProps } from "../room-props.ts";
import { startMatch } from "../starting.ts";
import styles from "./start-bar.module.css";

function describeStartCondition(latest: RoomProps["latest"]): string {
  const { startBy, startWhenFull } = latest.room;
  if (startBy) return t("startsBy", { time: formatDateTime(startBy) });
  if (startWhenFull) return t("startsWhenFull");
  return latest.room.host === null && latest.room.watchingHost === undefined
    ? t("waitingForPlayers")
    : t("waitingForHost", { hasHost: getHostName(latest) !== undefined, host: getHostName(latest) ?? "" });
}

export function StartBar({ onInvite, ...props }: RoomProps & { readonly onInvite: () => void }): JSX.Element {
  const { session, latest } = props;
  const { room, you, settings } = latest;
  const [step, setStep] = useState<"asking" | "starting">();
  const free = room.seats.filter((seat) => !seat).length;
  const canStart = you.host && !room.startBy && !(settings.fixed && free > 0);
  const handleStart = (): void => {
    const allHere = room.seats.every((seat) => seat?.online !== false);
    setStep(allHere ? "starting" : "asking");
    if (allHere) void startMatch(session).finally(() => setStep(undefined));
  };
  return (
    <div class={styles.startBar}>
      {free > 0 && session.transport.shared && (
        <Button class={styles.startInvite} icon="share" onClick={onInvite}>
          {t("invite")}
        </Button>
      )}
      {canStart ? (
        <Button kind="primary" disabled={step === "starting"} onClick={handleStart}>
          {free > 0 ? t("startWithBots", { bots: free }) : t("start")}
        </Button>
      ) : (
        <p role="status">{you.host && !room.startBy ? t("waitingForPlayers") : describeStartCondition(latest)}</p>
      )}
      {step === "asking" && <AbsentDialog {...props} onClose={() => setStep(undefined)} />}
    </div>
  );
}
