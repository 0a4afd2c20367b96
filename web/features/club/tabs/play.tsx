import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { getInvitePath, HOUSE } from "../../../../src/protocol/club-links.ts";
import { t as shell } from "../../../kit/page/locales/index.ts";
import { ShareLink } from "../../../kit/page/share.tsx";
import { Button } from "../../../kit/ui/button.tsx";
import type { ClubProps } from "../club-provider.tsx";
import { EventList } from "../events/event-list.tsx";
import { NewEventDialog } from "../events/new-event.tsx";
import styles from "../layout.module.css";
import { t } from "../locales/index.ts";
import { Sheet } from "../parts.tsx";
import { useClubAction } from "../requests.ts";
import { OpenTableButtons, openTable, TableList } from "../table-list.tsx";

const MAX_VISIBLE_MEMBERS = 60;

function Events(props: ClubProps): JSX.Element | null {
  const { club } = props;
  const [isCreating, setCreating] = useState(false);
  const isOrganiser = club.role === "organiser";
  const visible = club.events.filter(({ status }, index) => status !== "finished" || index === 0);
  if (visible.length === 0 && !isOrganiser) return null;
  return (
    <Sheet title={t("events")}>
      {visible.length > 0 ? <EventList club={club.id} events={visible} /> : <p class="soft">{t("eventsPitch")}</p>}
      {isOrganiser && (
        <Button kind="primary" icon="flag" onClick={() => setCreating(true)}>
          {t("newEvent")}
        </Button>
      )}
      {isCreating && <NewEventDialog {...props} onClose={() => setCreating(false)} />}
    </Sheet>
  );
}

function OnlineMembers({ club }: ClubProps): JSX.Element {
  const onlineMembers = club.members.filter((member) => member.here);
  return (
    <Sheet title={t("hereNow", { count: onlineMembers.length })}>
      <ul class={styles.chips}>
        {onlineMembers.slice(0, MAX_VISIBLE_MEMBERS).map(({ id, name }) => (
          <li key={id} class={styles.online} dir="auto">
            {name}
          </li>
        ))}
        {onlineMembers.length > MAX_VISIBLE_MEMBERS && <li>+{onlineMembers.length - MAX_VISIBLE_MEMBERS}</li>}
      </ul>
    </Sheet>
  );
}

export function PlayTab(props: ClubProps): JSX.Element {
  const { club, client, me } = props;
  const [busy, run] = useClubAction();
  const invitation = club.invite && (
    <Sheet title={shell("inviteFriends")}>
      <p class="soft">{t("inviteHelp")}</p>
      <ShareLink path={getInvitePath(club.id, club.invite)} label={shell("inviteLink")} />
    </Sheet>
  );
  const isNew = club.members.length === 1;
  return (
    <div class={styles.columns}>
      <div class="stack">
        {isNew && invitation}
        <Events {...props} />
        <Sheet title={t("tables")}>
          <TableList tables={club.tables} me={me.id} />
          {club.role && club.canOpenTables && (
            <OpenTableButtons busy={busy} onOpen={(game) => run(() => openTable(client, game))} />
          )}
        </Sheet>
      </div>
      {club.id !== HOUSE && (
        <div class="stack">
          <OnlineMembers {...props} />
          {!isNew && invitation}
        </div>
      )}
    </div>
  );
}
