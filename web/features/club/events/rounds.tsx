import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { FORMATS } from "../../../../src/domain/club/formats/index.ts";
import { range } from "../../../../src/engine/lists.ts";
import type { EventTableView, EventView } from "../../../../src/protocol/club-responses.ts";
import { formatDateTime, formatList } from "../../../kit/i18n/format.ts";
import { t as shell } from "../../../kit/page/locales/index.ts";
import { getReplayPath } from "../../../kit/routing/paths.ts";
import { Button } from "../../../kit/ui/button.tsx";
import { Icon } from "../../../kit/ui/icon.tsx";
import { t } from "../locales/index.ts";
import { formatPlayerName, Sheet } from "../parts.tsx";
import styles from "../results.module.css";
import { enterRoom } from "../rooms.ts";
import { Sides } from "../sides.tsx";
import { CorrectionDialog } from "./correction.tsx";
import type { EventProps } from "./event-tools.tsx";

function listSeatNames({ names }: EventView, { players }: EventTableView, seats: readonly number[]): string[] {
  return seats.map((seat) => players[seat]).map((player) => (player ? formatPlayerName(names[player]) : shell("bot")));
}

function Table({ table, ...props }: EventProps & { readonly table: EventTableView }): JSX.Element {
  const { club, event, me } = props;
  const { code, status, result } = table;
  const [correcting, setCorrecting] = useState(false);
  const sides = event.sides.map((seats) => ({
    names: listSeatNames(event, table, seats),
    won: seats.some((seat) => result?.winners.includes(seat)),
    score: result?.scores[seats[0] ?? 0],
  }));
  const canWatch = status === "playing" && !FORMATS[event.format].sharesDeals && !table.players.includes(me.id);
  const tableLabel = t("roundAndTable", { round: table.round, table: table.table });
  return (
    <li>
      <div class={styles.tableHead}>
        <strong>{t("tableNumber", { table: table.table })}</strong>
        <small>{table.corrected ? t("corrected") : t(`tableStatuses.${status}`)}</small>
        {canWatch && (
          <Button small kind="quiet" icon="eye" onClick={() => enterRoom(code, { watch: true })}>
            {shell("watch")}
          </Button>
        )}
        {table.replay && (
          <a href={getReplayPath(code, 1)} class="button button-quiet button-small">
            <Icon name="play" />
            {shell("replay")}
          </a>
        )}
        {club.role === "organiser" && (
          <Button
            kind="quiet"
            icon="pencil"
            label={t("editResult", { table: tableLabel })}
            onClick={() => setCorrecting(true)}
          />
        )}
      </div>
      <Sides game={event.game} sides={sides} />
      {result && result.noShows.length > 0 && (
        <small>{t("didNotCome", { names: formatList(listSeatNames(event, table, result.noShows)) })}</small>
      )}
      {correcting && (
        <CorrectionDialog
          {...props}
          table={table}
          sides={sides.map(({ names }) => names.join(" & "))}
          onClose={() => setCorrecting(false)}
        />
      )}
    </li>
  );
}

/** Lists the rounds in descending order. */
export function Rounds(props: EventProps): JSX.Element {
  const { round: latest, tables, byes, names, startsBy } = props.event;
  return (
    <>
      {range(latest).map((offset) => {
        const round = latest - offset;
        const played = tables.filter((table) => table.round === round);
        const byeNames = byes.flatMap((bye) => (bye.round === round ? formatPlayerName(names[bye.player]) : []));
        return (
          <Sheet key={round} title={t("roundNumber", { round })}>
            <ul class={styles.tables}>
              {played.map((table) => (
                <Table key={table.code} {...props} table={table} />
              ))}
            </ul>
            {byeNames.length > 0 && <small>{t("sittingOut", { names: formatList(byeNames) })}</small>}
            {startsBy && played.some(({ status }) => status === "waiting") && (
              <small>{t("startsBy", { time: formatDateTime(startsBy) })}</small>
            )}
          </Sheet>
        );
      })}
    </>
  );
}
