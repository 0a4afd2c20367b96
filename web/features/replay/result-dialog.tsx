import type { JSX } from "preact";
import { formatDateTime } from "../../kit/i18n/format.ts";
import { t as tPage } from "../../kit/page/locales/index.ts";
import { ShareLink } from "../../kit/page/share.tsx";
import { getOccupantName } from "../../kit/room/players.ts";
import { DownloadLink } from "../room/ending/download-link.tsx";
import { EndDialog } from "../room/ending/end-dialog.tsx";
import { getHeadline } from "../room/ending/headline.ts";
import { getCaption, getPlayersAt, type ReplayContext } from "./captions.ts";
import { ErrorBoundary } from "./error-boundary.tsx";
import { t } from "./locales/index.ts";
import { type MatchAddress, RecordCheck } from "./record-check.tsx";
import styles from "./replay.module.css";
import type { SeatInterval } from "./seat-intervals.ts";

function IntervalLine({ seat, occupant, moves, playedFor, ended }: SeatInterval): JSX.Element {
  const details = [
    t("movesMade", { count: moves.length, first: moves[0] ?? 0, last: moves.at(-1) ?? 0 }),
    playedFor > 0 && t("ofThemPlayedFor", { count: playedFor }),
    occupant.hints && t("hintsTaken", { count: occupant.hints }),
    ended && t(`gone.${ended}`),
  ];
  return (
    <li>
      {tPage("seatNumber", { seat: seat + 1 })} <b>{getOccupantName(occupant)}</b>{" "}
      <small>{details.filter(Boolean).join(" · ")}</small>
    </li>
  );
}

interface ResultProps extends MatchAddress {
  readonly replayContext: ReplayContext;
  readonly seat: number | null;
  /** Whether the current URL opens this replay for other users. */
  readonly linkable: boolean;
  readonly onClose: () => void;
}

export function ResultDialog({ replayContext, seat, linkable, onClose, ...address }: ResultProps): JSX.Element {
  const { record, table, timeline, intervals } = replayContext;
  const frame = timeline.getFrame(timeline.length - 1, { seat, open: true });
  const ending = { ...frame, seat: null, playedFor: undefined, seats: getPlayersAt(replayContext, Infinity) };
  const about = [record.name, record.endedAt && formatDateTime(record.endedAt)].filter(Boolean).join(" · ");
  const resigned = record.actions.at(-1)?.action.type === "resign";
  return (
    // The title names a winner only if replaying the actions confirms the outcome.
    <EndDialog
      title={timeline.replayable && ending.outcome ? getHeadline(table, ending) : tPage("result")}
      onClose={onClose}
    >
      <div class="stack">
        {about && <p class="soft">{about}</p>}
        {resigned && <p>{getCaption(replayContext, record.actions.length)}</p>}
        <RecordCheck {...address} record={record} />
        {!timeline.replayable && <p>{t("finalOnly")}</p>}
        {ending.outcome && (
          <ErrorBoundary>
            <table.Summary {...ending} />
          </ErrorBoundary>
        )}
        <h3>{t("whoPlayed")}</h3>
        <ul class={styles.occupants}>
          {intervals
            .toSorted((a, b) => a.seat - b.seat)
            .map((interval) => (
              <IntervalLine key={interval} {...interval} />
            ))}
        </ul>
        {linkable && <ShareLink path={location.pathname + location.search} label={t("replayLink")} />}
        <DownloadLink record={record} />
      </div>
    </EndDialog>
  );
}
