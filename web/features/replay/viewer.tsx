import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { range } from "../../../src/engine/lists.ts";
import { getGameText } from "../../kit/game/registry.ts";
import { TableFrame } from "../../kit/game/table-frame.tsx";
import { formatList } from "../../kit/i18n/format.ts";
import { t as tPage } from "../../kit/page/locales/index.ts";
import { getOccupantName } from "../../kit/room/players.ts";
import { navigate } from "../../kit/routing/navigation.ts";
import { Button } from "../../kit/ui/button.tsx";
import { Dialog, InlineDialogContext } from "../../kit/ui/dialog.tsx";
import { Choice, Toggle } from "../../kit/ui/fields.tsx";
import { announce, showToast } from "../../kit/ui/notices.tsx";
import { getLastLines, TABLE_LOG_LINES } from "../room/match/log.ts";
import { LogDialog } from "../room/match/log-dialog.tsx";
import { Strip } from "../room/strip.tsx";
import { getCaption, getLogLinesAt, getNotesAt, getPlayersAt, isEventful, type ReplayContext } from "./captions.ts";
import { ErrorBoundary } from "./error-boundary.tsx";
import { t } from "./locales/index.ts";
import { PlaybackControls } from "./playback-controls.tsx";
import type { MatchAddress } from "./record-check.tsx";
import { ResultDialog } from "./result-dialog.tsx";
import { t as tReview } from "./review/locales/index.ts";
import { type ReplayTarget, ReviewDialog } from "./review/review-dialog.tsx";
import { ReviewRunner } from "./review/reviews.ts";
import type { Viewpoint } from "./timeline.ts";
import { parsePositionFromUrl, usePositionInUrl } from "./url-position.ts";
import { usePlayhead } from "./use-playhead.ts";

const MENU_LOG_LINES = 60;
const rejectAction = async (): Promise<boolean> => false;

export interface ViewerOptions {
  /** The seat of the initial viewpoint. */
  readonly seat?: number | null;
  readonly back?: { readonly to: string; readonly label: string };
  /** The expected room code and match number. Defaults to the record's own. */
  readonly address?: MatchAddress;
  /** True if the record is not on the server, and so has no shareable URL. */
  readonly local?: boolean;
  /** Opens the result dialog initially. */
  readonly checkFirst?: boolean;
}

export function Viewer({
  replayContext,
  ...options
}: ViewerOptions & { readonly replayContext: ReplayContext }): JSX.Element {
  const { record, entry, table, timeline, intervals } = replayContext;
  const { back = { to: "/", label: tPage("home") }, address = { code: record.code, match: record.match } } = options;
  const [start] = useState(() => parsePositionFromUrl(timeline.length - 1, record.seats.length, options.seat ?? 0));
  const [viewpoint, setViewpoint] = useState<Viewpoint>(start);
  const [panel, setPanel] = useState<"viewpoint" | "log" | "result" | "review" | undefined>(
    options.checkFirst || !timeline.replayable ? "result" : start.review && entry.loadReview ? "review" : undefined,
  );
  const reviews = useMemo(() => new ReviewRunner(record), [record]);
  useEffect(() => () => reviews.stop(), [reviews]);
  const [target, setTarget] = useState<ReplayTarget>();
  const onClose = (): void => setPanel(undefined);

  const playhead = usePlayhead({
    length: timeline.length,
    start: start.move,
    isEventful: (move) => isEventful(replayContext, move, viewpoint),
    showMs(move) {
      const { events, ...position } = timeline.getFrame(move, viewpoint);
      return table.showMs(events, { ...position, seats: getPlayersAt(replayContext, move) });
    },
  });
  const { index } = playhead;
  usePositionInUrl({ ...viewpoint, move: index });
  const frame = useMemo(() => timeline.getFrame(index, viewpoint), [timeline, index, viewpoint]);
  const [viewpointChangedAt, setViewpointChangedAt] = useState(start.move);
  const changeViewpoint = (change: Partial<Viewpoint>): void => {
    setViewpoint({ ...viewpoint, ...change });
    setViewpointChangedAt(index);
  };
  const showTarget = (picked: ReplayTarget): void => {
    setViewpoint({ seat: picked.seat, open: false });
    setViewpointChangedAt(picked.move);
    playhead.seek(picked.move);
    setTarget(picked);
    onClose();
  };
  const advice = target?.move === index && target.seat === viewpoint.seat ? target.advice : undefined;
  useEffect(() => {
    if (playhead.jumped) return;
    const notes = getNotesAt(replayContext, index);
    if (notes.length > 0) showToast(notes.join(" "));
    announce(getLogLinesAt(replayContext, index, viewpoint).slice(notes.length).join(" "));
  }, [index]);
  const getLogLines = (count: number): string[] =>
    timeline.replayable
      ? getLastLines(range(index + 1), count, (move) => getLogLinesAt(replayContext, move, viewpoint))
      : [];
  const formatOccupants = (seat: number): string =>
    formatList(intervals.flatMap((interval) => (interval.seat === seat ? [getOccupantName(interval.occupant)] : [])));

  const { title } = getGameText(entry);
  const tools = (
    <>
      {timeline.replayable && (
        <Button kind="quiet" icon="eye" label={t("viewpoint")} onClick={() => setPanel("viewpoint")} />
      )}
      {timeline.replayable && <Button kind="quiet" icon="list" label={tPage("log")} onClick={() => setPanel("log")} />}
      {timeline.replayable && entry.loadReview && (
        <Button kind="quiet" icon="chart" label={tReview("review")} onClick={() => setPanel("review")} />
      )}
      <Button kind="quiet" icon="crown" label={tPage("result")} onClick={() => setPanel("result")} />
    </>
  );
  return (
    <>
      <TableFrame
        title={`${tPage("replay")} · ${title}`}
        heading={title}
        note={tPage("replay")}
        lead={<Button kind="quiet" icon="back" label={back.label} onClick={() => navigate(back.to)} />}
        tools={tools}
        strips={advice && <Strip icon="hint" text={t("betterHere", { move: advice.text })} />}
        footer={
          timeline.replayable && (
            <PlaybackControls playhead={playhead} length={timeline.length} caption={getCaption(replayContext, index)} />
          )
        }
      >
        <ErrorBoundary key={viewpoint.seat}>
          <InlineDialogContext.Provider value={true}>
            <table.Table
              {...frame}
              seats={getPlayersAt(replayContext, frame.outcome ? Infinity : index)}
              resync={playhead.jumped || viewpointChangedAt === index}
              readOnly
              behind={false}
              pending={false}
              timers={[]}
              log={getLogLines(TABLE_LOG_LINES)}
              hint={advice?.action}
              askHint={undefined}
              send={rejectAction}
              hold={playhead.hold}
            />
          </InlineDialogContext.Provider>
        </ErrorBoundary>
      </TableFrame>
      {panel === "review" && (
        <ReviewDialog
          replayContext={replayContext}
          reviews={reviews}
          seat={viewpoint.seat}
          onShow={showTarget}
          onClose={onClose}
        />
      )}
      {panel === "log" && <LogDialog lines={getLogLines(MENU_LOG_LINES)} onClose={onClose} />}
      {panel === "viewpoint" && (
        <Dialog title={t("viewpoint")} onClose={onClose}>
          <div class="stack">
            <Choice
              label={t("seenBy")}
              value={viewpoint.seat}
              choices={record.seats.map((_, value) => ({ value, label: formatOccupants(value) }))}
              onChange={(seat) => changeViewpoint({ seat })}
            />
            <Toggle label={t("openHands")} value={viewpoint.open} onChange={(open) => changeViewpoint({ open })} />
          </div>
        </Dialog>
      )}
      {panel === "result" && (
        <ResultDialog
          {...address}
          replayContext={replayContext}
          seat={viewpoint.seat}
          linkable={!options.local}
          onClose={onClose}
        />
      )}
    </>
  );
}
