import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Seat, Tagged } from "../../../../src/engine/game.ts";
import { at } from "../../../../src/engine/lists.ts";
import { findCostliestMistakes, getCertainty, type Mistake } from "../../../../src/records/review.ts";
import type { GameReview } from "../../../kit/game/contract.ts";
import { formatPercent } from "../../../kit/i18n/format.ts";
import { t as tPage } from "../../../kit/page/locales/index.ts";
import { getOccupantName } from "../../../kit/room/players.ts";
import { useModule } from "../../../kit/routing/use-module.ts";
import { Button } from "../../../kit/ui/button.tsx";
import { Dialog } from "../../../kit/ui/dialog.tsx";
import { Choice } from "../../../kit/ui/fields.tsx";
import { getPlayersAt, type ReplayContext } from "../captions.ts";
import type { SeatInterval } from "../seat-intervals.ts";
import { t } from "./locales/index.ts";
import styles from "./review.module.css";
import { getDecisionIndexes, type ReviewRunner } from "./reviews.ts";
import { SwingChart } from "./swing-chart.tsx";

const MAX_MISTAKES = 3;

/** A replay position: after `move` moves, seen from `seat`, optionally with a better action to highlight. */
export interface ReplayTarget {
  readonly seat: Seat;
  readonly move: number;
  readonly advice?: { readonly action: Tagged; readonly text: string };
}

interface ReviewProps {
  readonly replayContext: ReplayContext;
  readonly reviews: ReviewRunner;
  readonly onShow: (sight: ReplayTarget) => void;
}

interface MistakeProps extends ReviewProps {
  readonly mistake: Mistake;
  readonly rank: number;
  readonly seat: Seat;
  readonly gameReview: GameReview;
}

function MistakeCard({
  replayContext,
  mistake: { move, better },
  rank: index,
  seat,
  gameReview,
  onShow,
}: MistakeProps): JSX.Element {
  const position = {
    ...replayContext.timeline.getFrame(move - 1, { seat, open: false }),
    seats: getPlayersAt(replayContext, move),
  };
  const text = gameReview.nameMove(better.action, position);
  const certainty = getCertainty(better);
  return (
    <li class={styles.mistake}>
      <h4>
        <b class={styles.mistakeRank}>{index}</b> {t("moveCost", { move, cost: formatPercent(better.cost) })}
      </h4>
      <dl>
        <dt>{t("played")}</dt>
        <dd>{gameReview.nameMove(at(replayContext.record.actions, move - 1).action, position)}</dd>
        <dt>{t("better")}</dt>
        <dd class={styles.mistakeBetter}>{text}</dd>
      </dl>
      <p>{gameReview.explain(better.reason, position)}</p>
      <div class="row">
        <small>
          <b>{t(`certainties.${certainty}`)}</b> {t("giveOrTake", { margin: formatPercent(better.margin) })}
        </small>
        <Button
          small
          icon="eye"
          onClick={() => onShow({ seat, move: move - 1, advice: { action: better.action, text } })}
        >
          {t("showMe")}
        </Button>
      </div>
    </li>
  );
}

function IntervalReview({ interval, ...props }: ReviewProps & { readonly interval: SeatInterval }): JSX.Element {
  const { replayContext, reviews, onShow } = props;
  const { record, entry } = replayContext;
  const { seat } = interval;
  const gameReview = useModule(async () => entry.loadReview?.());
  const { status, evaluations, total } = reviews.getProgress(interval).value;
  const mistakes = status === "done" ? findCostliestMistakes(evaluations, MAX_MISTAKES) : [];
  const { winners } = record.outcome;
  const isDraw = winners.length === 0 && record.seats.length > 1;
  const result = status === "done" && !interval.ended && !isDraw ? Number(winners.includes(seat)) : undefined;
  return (
    <>
      <SwingChart
        evaluations={evaluations}
        length={record.actions.length}
        result={result}
        mistakes={mistakes}
        onPick={(move) => onShow({ seat, move })}
      />
      {status === "running" && (
        <label class={styles.reviewProgress}>
          {t("judging", { done: evaluations.length, total })}
          <progress max={total} value={evaluations.length} />
        </label>
      )}
      {status === "failed" && (
        <div class="row" role="alert">
          <p class="problem">{t("failed")}</p>
          <Button small onClick={() => reviews.retry(interval)}>
            {tPage("tryAgain")}
          </Button>
        </div>
      )}
      <h3 aria-live="polite">
        {status === "done" && (mistakes.length > 0 ? t("costliest") : t("noMistakes", { total }))}
      </h3>
      <ol class={styles.mistakes}>
        {gameReview &&
          mistakes.map((mistake, index) => (
            <MistakeCard key={mistake.move} {...props} {...{ mistake, seat, gameReview }} rank={index + 1} />
          ))}
      </ol>
      <small>
        {t("method")} {gameReview?.limits?.(record.options)}
      </small>
    </>
  );
}

export function ReviewDialog({
  seat,
  onClose,
  ...props
}: ReviewProps & { readonly seat: Seat | null; readonly onClose: () => void }): JSX.Element {
  const { record, intervals } = props.replayContext;
  const humanIntervals = intervals.filter(
    (interval) => interval.occupant.kind === "human" && getDecisionIndexes(record, interval).length > 0,
  );
  const [interval, setSelectedInterval] = useState(
    humanIntervals.findLast((one) => one.seat === seat) ?? humanIntervals[0],
  );
  return (
    <Dialog
      wide
      title={interval ? t("reviewOf", { name: getOccupantName(interval.occupant) }) : t("review")}
      onClose={onClose}
    >
      <div class="stack">
        {humanIntervals.length > 1 && (
          <Choice
            label={t("whose")}
            value={interval}
            choices={humanIntervals.map((value) => ({ value, label: getOccupantName(value.occupant) }))}
            onChange={setSelectedInterval}
          />
        )}
        {interval ? <IntervalReview key={interval} {...props} interval={interval} /> : <p>{t("nothingToJudge")}</p>}
      </div>
    </Dialog>
  );
}
