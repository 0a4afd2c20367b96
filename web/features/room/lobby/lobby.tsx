import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { range } from "../../../../src/engine/lists.ts";
import { isCorrespondenceClock } from "../../../../src/protocol/limits.ts";
import type { RoomInfo } from "../../../../src/protocol/server-frames.ts";
import type { GameLobby } from "../../../kit/game/contract.ts";
import { getGameText } from "../../../kit/game/registry.ts";
import { RuleList, RulesDialog } from "../../../kit/game/rules-dialog.tsx";
import { formatDateTime } from "../../../kit/i18n/format.ts";
import { t as tCommon } from "../../../kit/page/locales/index.ts";
import { LoadingScreen, Screen } from "../../../kit/page/screen.tsx";
import { ShareLink } from "../../../kit/page/share.tsx";
import { lazy } from "../../../kit/routing/lazy.tsx";
import { getRoomPath } from "../../../kit/routing/paths.ts";
import { useModule } from "../../../kit/routing/use-module.ts";
import { Slot } from "../../../kit/slot.tsx";
import { Button } from "../../../kit/ui/button.tsx";
import { joinClasses } from "../../../kit/ui/classes.ts";
import { Dialog } from "../../../kit/ui/dialog.tsx";
import { Icon } from "../../../kit/ui/icon.tsx";
import { Chat } from "../chat/chat.tsx";
import { t } from "../locales/index.ts";
import { LockToggle } from "../lock-toggle.tsx";
import { LeaveDialog, MoveSeatDialog, NameRoomDialog, PeopleDialog } from "../people/index.ts";
import type { RoomProps } from "../room-props.ts";
import { describeSettings } from "../settings.ts";
import styles from "./lobby.module.css";
import { Seats } from "./seats.tsx";
import { StartBar } from "./start-bar.tsx";

type Panel = "invite" | "name" | "options" | "rules" | "people" | "move" | "leave";

const SeatRequests = lazy(async () => (await import("../seat-requests.tsx")).SeatRequests);
const OptionsDialog = lazy(async () => (await import("../settings/options-dialog.tsx")).OptionsDialog);

/** Describes the room's `sameDealAs` and `oneMatch` settings. */
function describeArrangement({ sameDealAs, oneMatch }: RoomInfo): string[] {
  return [
    ...(sameDealAs ? [t("sameDealAs", { match: sameDealAs.match, room: sameDealAs.room })] : []),
    ...(oneMatch ? [t("oneMatch")] : []),
  ];
}

function Commitment({ latest: { room, you } }: RoomProps): JSX.Element | null {
  if (!room.commitment) return null;
  return (
    <details class={styles.commitment}>
      <summary>
        <Icon name="shield" />
        <span>{t("sealed")}</span>
        <code>{room.commitment.slice(0, 8)}</code>
      </summary>
      <p>
        {t("sealedHelp")} {you.stirred && t("stirred")}
      </p>
      <code>{room.commitment}</code>
    </details>
  );
}

function EarlierMatches({ session, latest: { room } }: RoomProps): JSX.Element | null {
  if (room.match === 1) return null;
  return (
    <section class="sheet paper stack">
      <h2>{t("earlierMatches")}</h2>
      <div class="row">
        {range(room.match - 1).map((index) => (
          <a
            key={index}
            class="button button-plain button-small"
            href={session.transport.getReplayPath(room.code, index + 1)}
          >
            <Icon name="play" />
            {t("matchNumber", { match: index + 1 })}
          </a>
        ))}
      </div>
    </section>
  );
}

export function Lobby(props: RoomProps): JSX.Element {
  const { entry, latest, session, state } = props;
  const { room, you, options } = latest;
  const lobby = useModule<GameLobby>(() => entry.loadLobby());
  const [panel, setPanel] = useState<Panel | undefined>(state.storedRoom.wish === "options" ? "options" : undefined);
  useEffect(() => session.updateStoredRoom({ wish: undefined }), []);
  const full = !room.seats.includes(null);
  useEffect(() => {
    // Prefetches the table once the seats are full. A failure is reported when the table is needed.
    if (full) entry.loadTable().catch(() => undefined);
  }, [full]);
  if (!lobby) return <LoadingScreen />;
  const { title } = getGameText(entry);
  const { shared } = session.transport;
  const canConfigure = you.host && !latest.settings.fixed;
  const dialog = { ...props, onClose: () => setPanel(undefined) };
  const tools = shared && (
    <>
      <Button kind="quiet" icon="people" label={t("people")} onClick={() => setPanel("people")} />
      <Chat {...props} />
    </>
  );
  return (
    <Screen title={room.name ?? `${title} ${room.code}`} class={styles.lobby} tools={tools}>
      <div class={styles.lobbyTable}>
        <div class={styles.lobbyHeading}>
          <h1 dir="auto">{room.name ?? title}</h1>
          {canConfigure && shared && (
            <Button kind="quiet" icon="pencil" label={t("nameRoom")} onClick={() => setPanel("name")} />
          )}
        </div>
        {!shared && <small class={styles.lobbyKept}>{t("localGame")}</small>}
        {shared && room.keptUntil && (
          <small class={styles.lobbyKept}>
            {[room.name && title, t("keptUntil", { time: formatDateTime(room.keptUntil) })].filter(Boolean).join(" · ")}
          </small>
        )}
        {room.club && <Slot name="clubLink" club={room.club} code={room.code} />}
        {latest.watchers.length > 0 && <SeatRequests {...props} />}
        <Seats {...props} />
      </div>
      <div class={joinClasses("stack", styles.lobbySheets)}>
        {room.seats.length > 1 && shared && !room.sealed && (
          <section class="sheet paper stack">
            <h2>{tCommon("inviteFriends")}</h2>
            <ShareLink path={getRoomPath(room.code)} label={tCommon("inviteLink")} />
            <LockToggle {...props} />
          </section>
        )}
        <section class="sheet paper stack">
          <h2>{tCommon("houseRules")}</h2>
          <RuleList
            lines={[
              ...lobby.summarize(options, !latest.room.commitment),
              ...describeSettings(entry, latest.settings),
              ...describeArrangement(room),
            ]}
          />
          <div class="row even">
            {canConfigure && (
              <Button small icon="settings" onClick={() => setPanel("options")}>
                {tCommon("changeRules")}
              </Button>
            )}
            <Button small icon="rules" onClick={() => setPanel("rules")}>
              {tCommon("howToPlay")}
            </Button>
          </div>
          {shared && you.seat !== null && isCorrespondenceClock(latest.settings.turnSeconds) && (
            <Slot name="turnAlerts" owner={room.seats[you.seat]?.player} />
          )}
        </section>
        <EarlierMatches {...props} />
        <Commitment {...props} />
        <div class="row even">
          {(you.seat !== null || you.host) && shared && (
            <Button small kind="quiet" icon="phone" onClick={() => setPanel("move")}>
              {t("moveSeat")}
            </Button>
          )}
          <Button small kind="quiet" icon="leave" onClick={() => setPanel("leave")}>
            {t("leave")}
          </Button>
        </div>
      </div>
      <StartBar {...props} onInvite={() => setPanel("invite")} />
      {panel === "invite" && (
        <Dialog title={tCommon("inviteFriends")} onClose={dialog.onClose}>
          <ShareLink withCode path={getRoomPath(room.code)} label={tCommon("inviteLink")} />
        </Dialog>
      )}
      {panel === "options" && canConfigure && <OptionsDialog {...dialog} lobby={lobby} />}
      {panel === "name" && canConfigure && <NameRoomDialog {...dialog} />}
      {panel === "rules" && <RulesDialog entry={entry} options={options} onClose={dialog.onClose} />}
      {panel === "people" && <PeopleDialog {...dialog} />}
      {panel === "move" && <MoveSeatDialog {...dialog} />}
      {panel === "leave" && <LeaveDialog {...dialog} />}
    </Screen>
  );
}
