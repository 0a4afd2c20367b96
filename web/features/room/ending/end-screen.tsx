import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { MatchRecord } from "../../../../src/protocol/record.ts";
import { displayName } from "../../../../src/protocol/text.ts";
import { useAsync } from "../../../kit/data/use-async.ts";
import type { Ending, Position } from "../../../kit/game/contract.ts";
import { formatError, isRefusal } from "../../../kit/network/errors.ts";
import { t as tCommon } from "../../../kit/page/locales/index.ts";
import { Slot } from "../../../kit/slot.tsx";
import { Button } from "../../../kit/ui/button.tsx";
import { joinClasses } from "../../../kit/ui/classes.ts";
import { Icon } from "../../../kit/ui/icon.tsx";
import { playSound } from "../../../kit/ui/sound.ts";
import type { MatchProps } from "../match/use-moves.ts";
import { CheckStatus } from "./check-status.tsx";
import { DownloadLink } from "./download-link.tsx";
import { EndDialog } from "./end-dialog.tsx";
import styles from "./end-screen.module.css";
import { getHeadline } from "./headline.ts";
import { t } from "./locales/index.ts";
import { NextMatch } from "./next-match.tsx";

interface EndScreenProps extends MatchProps {
  readonly position: Position;
  readonly match: number;
  readonly onClose: () => void;
}

/** Fills in the names of players who left after the match ended: the snapshot drops them, and the record does not. */
function applyRecordNames(position: Position, { seats, notes = [] }: MatchRecord): Position {
  const findLastOccupant = (seat: number): { name: string; twin?: number } | undefined =>
    notes.flatMap((note) => (note.type === "seated" && note.seat === seat ? note : [])).at(-1) ?? seats[seat];
  const namedSeats = position.seats.map((player, seat) => {
    const occupant = player.name === tCommon("someoneGone") && findLastOccupant(seat);
    return occupant ? { ...player, name: displayName(occupant) } : player;
  });
  return { ...position, seats: namedSeats };
}

/** The match's result. All its actions are visible without scrolling. */
export function EndScreen({ position: pacedPosition, match, onClose, ...props }: EndScreenProps): JSX.Element {
  const { table, session } = props;
  const { code, transport } = session;
  const recordRequest = useRef<Promise<MatchRecord>>(undefined);
  const fetchRecord = (): Promise<MatchRecord> => {
    recordRequest.current ??= transport.fetchRecord(code, match).catch((error: unknown) => {
      recordRequest.current = undefined;
      throw error;
    });
    return recordRequest.current;
  };
  const { value: record, error, retry } = useAsync(fetchRecord);
  const position = record ? applyRecordNames(pacedPosition, record) : pacedPosition;
  const sealed = isRefusal(error, "sealed");
  const won = position.seat !== null && position.outcome?.winners.includes(position.seat);
  useEffect(() => playSound(won || position.seat === null ? "win" : "lose"), []);
  const ending: Ending = {
    ...position,
    live: { code, match, shared: transport.shared, record: fetchRecord, fetchRecord: transport.fetchRecord },
  };
  const actions = (
    <>
      <div class={joinClasses("row even", styles.endNext)}>
        <NextMatch {...props} />
        {props.latest.room.club && <Slot name="clubLink" club={props.latest.room.club} code={code} ended />}
      </div>
      <div class={joinClasses("row even", styles.endMore)}>
        {table.EndActions && <table.EndActions {...ending} />}
        {!sealed && (
          <a class="button button-quiet button-small" href={transport.getReplayPath(code, match)}>
            <Icon name="play" />
            {tCommon("replay")}
          </a>
        )}
        {!sealed && position.seat !== null && props.entry.loadReview && (
          <a
            class="button button-quiet button-small"
            href={`${transport.getReplayPath(code, match)}?seat=${position.seat}&review=1`}
          >
            <Icon name="chart" />
            {t("review")}
          </a>
        )}
        {record && <DownloadLink record={record} />}
        <a class="button button-quiet button-small" href="/">
          <Icon name="home" />
          {tCommon("home")}
        </a>
      </div>
    </>
  );
  return (
    <EndDialog isWin={won} title={getHeadline(table, position)} onClose={onClose} actions={actions}>
      <div class="stack">
        {position.outcome?.reason === "resigned" && position.seats.length > 1 && <p>{t("byResignation")}</p>}
        {record?.participants?.map(
          ({ status, kind, ...participant }, index) =>
            kind === "human" &&
            status !== "played" &&
            status !== "resigned" && <p key={index}>{t("departure", { name: displayName(participant), status })}</p>,
        )}
        <table.Summary {...ending} />
        <div role="status">
          {record ? (
            <Slot name="recordCheck" record={record} code={code} match={match} />
          ) : (
            <CheckStatus>
              <p>{error ? formatError(error) : t("checking")}</p>
              {error !== undefined && !sealed && (
                <Button small onClick={retry}>
                  {tCommon("tryAgain")}
                </Button>
              )}
            </CheckStatus>
          )}
        </div>
      </div>
    </EndDialog>
  );
}
