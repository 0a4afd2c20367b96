import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { useAsync } from "../../kit/data/use-async.ts";
import { findGameEntry, getGameText } from "../../kit/game/registry.ts";
import { formatDateTime } from "../../kit/i18n/format.ts";
import styles from "../../kit/page/home-section.module.css";
import { HomeRow, HomeSection } from "../../kit/page/home-section.tsx";
import { t as shell } from "../../kit/page/locales/index.ts";
import { Button } from "../../kit/ui/button.tsx";
import { Confirm } from "../../kit/ui/dialog.tsx";
import { Toggle } from "../../kit/ui/fields.tsx";
import type { LocalRoom } from "./host/database.ts";
import { installPrompt } from "./install.ts";
import { t } from "./locales/index.ts";
import { localPlay, updateLocalPlay } from "./preferences.ts";

const COLLAPSED_ROW_COUNT = 2;

async function loadRooms(): Promise<readonly LocalRoom[]> {
  return localPlay.peek().used ? (await import("./host/database.ts")).listLocalRooms() : [];
}

function RoomRow({ code, summary, changedAt, onDelete }: LocalRoom & { readonly onDelete: () => void }): JSX.Element {
  const [confirming, setConfirming] = useState(false);
  const entry = findGameEntry(summary.game);
  const title = entry ? getGameText(entry).title : summary.game;
  const deleteRoom = async (): Promise<void> => {
    await (await import("./transport.ts")).localTransport.discard?.(code);
    onDelete();
  };
  const note = formatDateTime(new Date(changedAt).toISOString());
  return (
    <HomeRow to={`/local/${code}`} title={title} note={note} tag={shell(`statuses.${summary.status}`)}>
      <Button kind="quiet" icon="close" label={t("deleteGame", { title })} onClick={() => setConfirming(true)} />
      {confirming && (
        <Confirm
          danger
          title={t("deleteQuestion")}
          confirm={t("delete")}
          onConfirm={deleteRoom}
          onClose={() => setConfirming(false)}
        >
          {t("deleteHelp")}
        </Confirm>
      )}
    </HomeRow>
  );
}

/** The home page's list of local rooms, unfinished ones first. */
export function LocalGames(): JSX.Element | null {
  const [all, setAll] = useState(false);
  const { value: rooms = [], retry: reloadRooms } = useAsync(loadRooms);
  const isOver = ({ summary }: LocalRoom): number => Number(summary.status === "finished");
  const listed = rooms.toSorted((a, b) => isOver(a) - isOver(b));
  if (listed.length === 0) return null;
  const more = !all && listed.length > COLLAPSED_ROW_COUNT && (
    <Button small kind="quiet" onClick={() => setAll(true)}>
      {shell("showAll", { count: listed.length })}
    </Button>
  );
  return (
    <HomeSection title={t("yourGames")} more={more}>
      {listed.slice(0, all ? undefined : COLLAPSED_ROW_COUNT).map((room) => (
        <RoomRow key={room.code} {...room} onDelete={reloadRooms} />
      ))}
    </HomeSection>
  );
}

export function OfflineSettings(): JSX.Element {
  const titleId = useId();
  const install = installPrompt.value;
  return (
    <section class={styles.homeSection} aria-labelledby={titleId}>
      <div>
        <h2 id={titleId}>{t("playOffline")}</h2>
        {install && (
          <Button small kind="quiet" icon="download" onClick={install}>
            {t("install")}
          </Button>
        )}
      </div>
      <Toggle
        label={t("always")}
        help={t("alwaysHelp")}
        value={localPlay.value.always}
        onChange={(always) => updateLocalPlay({ always })}
      />
    </section>
  );
}
