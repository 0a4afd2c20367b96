import type { JSX } from "preact";
import type { ClubClient } from "../../../src/client/club-client.ts";
import { countWhere } from "../../../src/engine/lists.ts";
import type { ClubTable } from "../../../src/protocol/club-responses.ts";
import { findGameEntry } from "../../kit/game/registry.ts";
import { formatList } from "../../kit/i18n/format.ts";
import { t as shell } from "../../kit/page/locales/index.ts";
import { runIfStillOnPage } from "../../kit/routing/navigation.ts";
import { Button } from "../../kit/ui/button.tsx";
import { getGameTitle, listGameChoices } from "./games.ts";
import styles from "./layout.module.css";
import { t } from "./locales/index.ts";
import { Row } from "./parts.tsx";
import { enterRoom } from "./rooms.ts";

interface TableListProps {
  readonly tables: readonly ClubTable[];
  readonly me: string | undefined;
  readonly onEnter?: typeof enterRoom;
}

function TableRow({
  table,
  me,
  onEnter = enterRoom,
}: Omit<TableListProps, "tables"> & { table: ClubTable }): JSX.Element {
  const { code, game, name, status, locked, seats } = table;
  const names = seats.flatMap((seat) => (seat ? [seat.bot ? shell("bot") : seat.name] : []));
  const freeSeatCount = status === "lobby" ? countWhere(seats, (seat) => !seat) : 0;
  const isMine = me !== undefined && seats.some((seat) => seat?.player === me);
  const details = [
    name && getGameTitle(game),
    freeSeatCount > 0 ? t("freeSeats", { count: freeSeatCount }) : shell(`statuses.${status}`),
    formatList(names),
  ];
  const watch = !isMine && freeSeatCount === 0;
  return (
    <Row title={name ?? getGameTitle(game)} note={details.filter(Boolean).join(" · ")}>
      {locked && !isMine ? (
        <span class="tag">{t("locked")}</span>
      ) : (
        <Button
          small
          kind={watch ? "plain" : "primary"}
          icon={watch ? "eye" : undefined}
          onClick={() => onEnter(code, { watch })}
        >
          {isMine ? t("backToTable") : watch ? shell("watch") : t("sitDown")}
        </Button>
      )}
    </Row>
  );
}

/** Lists tables in the lobby first, then by room code, so that rows keep their position between updates. */
export function TableList({ tables, ...props }: TableListProps): JSX.Element {
  const visible = tables
    .filter(({ status, seats }) => status !== "finished" && seats.length !== 1)
    .sort((a, b) => a.status.localeCompare(b.status) || a.code.localeCompare(b.code));
  if (visible.length === 0) return <p class="soft">{t("noTables")}</p>;
  return (
    <ul class={styles.list}>
      {visible.map((table) => (
        <TableRow key={table.code} table={table} {...props} />
      ))}
    </ul>
  );
}

/** Creates a table with the club's house rules. If those are single-player, `withFriends` overrides them. */
async function createTable(client: ClubClient, game: string): Promise<string> {
  const entry = findGameEntry(game);
  const { options, sides } = await client.resolveOptions({ game });
  const multiplayerOverride = sides.flat().length === 1 && { options: Object.assign({}, options, entry?.withFriends) };
  return (await client.openTable({ game, ...multiplayerOverride, settings: entry?.friendsSettings })).code;
}

export function openTable(client: ClubClient, game: string): Promise<void> {
  return runIfStillOnPage(createTable(client, game), enterRoom);
}

export function OpenTableButtons({ busy, onOpen }: { busy: boolean; onOpen: (game: string) => void }): JSX.Element {
  return (
    <div class="row even">
      {listGameChoices().map(({ value, label }) => (
        <Button key={value} small icon="plus" disabled={busy} onClick={() => onOpen(value)}>
          {t("newTable", { game: label })}
        </Button>
      ))}
    </div>
  );
}
