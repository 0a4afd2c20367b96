import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LoadMoreButton } from "../../../kit/data/load-more-button.tsx";
import { useServerList } from "../../../kit/data/queries.ts";
import { getGames, getGameText } from "../../../kit/game/registry.ts";
import { createPlayerClient } from "../../../kit/session/client.ts";
import { Choice } from "../../../kit/ui/fields.tsx";
import { Icon } from "../../../kit/ui/icon.tsx";
import { t } from "../locales/index.ts";
import { Pending, type PlayerProps, ProfileScreen } from "../profile-screen.tsx";
import { hasSingleCredential, useAccess } from "../queries.ts";
import { formatPlayerError } from "../requests.ts";
import styles from "./history.module.css";
import { MatchRow } from "./match-row.tsx";

function Matches({ me, game }: PlayerProps & { readonly game: string | undefined }): JSX.Element {
  const matches = useServerList({
    key: ["history", game],
    fetch: (signal, after) => createPlayerClient(me, signal).matches({ game, after }),
  });
  if (!matches.value) return <Pending request={matches} />;
  if (matches.items.length === 0) return <p class="empty soft">{t("noMatches")}</p>;
  return (
    <>
      <ol class={styles.matches} aria-label={t("tabs.history")}>
        {matches.items.map((entry) => (
          <MatchRow key={entry.id} entry={entry} />
        ))}
      </ol>
      <LoadMoreButton list={matches} formatError={formatPlayerError}>
        {t("older")}
      </LoadMoreButton>
    </>
  );
}

/** Warns a player whose only credential is this browser's key. */
function RecoveryHint({ me }: PlayerProps): JSX.Element | null {
  const access = useAccess(me, "on-demand").value;
  if (!access || !hasSingleCredential(access)) return null;
  return (
    <a href="/me/devices" class={styles.hint}>
      <Icon name="shield" />
      {t("onlyHere")}
    </a>
  );
}

function History(playerProps: PlayerProps): JSX.Element {
  const [game, setGame] = useState<string>();
  const choices = [
    { value: undefined, label: t("allGames") },
    ...getGames().map((entry) => ({ value: entry.id, label: getGameText(entry).title })),
  ];
  return (
    <>
      <div class={styles.filter}>
        <Choice label={t("game")} value={game} choices={choices} onChange={setGame} />
      </div>
      <Matches key={game} {...playerProps} game={game} />
      <RecoveryHint {...playerProps} />
    </>
  );
}

export function Page(): JSX.Element {
  return <ProfileScreen tab="history" Body={History} />;
}
