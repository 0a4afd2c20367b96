import type { JSX } from "preact";
import { useCallback, useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { CanastaAction } from "../../../../src/engine/canasta/rules/index.ts";
import { buildView } from "../../../../src/engine/canasta/view.ts";
import { range } from "../../../../src/engine/lists.ts";
import { TableFrame } from "../../../kit/game/table-frame.tsx";
import { getOccupantName } from "../../../kit/room/players.ts";
import { navigate } from "../../../kit/routing/navigation.ts";
import { Button } from "../../../kit/ui/button.tsx";
import { joinClasses } from "../../../kit/ui/classes.ts";
import { Dialog } from "../../../kit/ui/dialog.tsx";
import { announce, showToast } from "../../../kit/ui/notices.tsx";
import { scaleDuration } from "../../../kit/ui/preferences.ts";
import { setLastRules } from "../last-rules.ts";
import { table } from "../table/index.ts";
import { Table } from "../table/table.tsx";
import type { CanastaPosition } from "../table/types.ts";
import styles from "./lesson.module.css";
import { t } from "./locales/index.ts";
import { advanceLesson, LEARNER, type Progress, startLesson } from "./progress.ts";
import { CHAPTERS, LESSON_OPTIONS, type LessonStep, SCRIPT } from "./script.ts";

/** The extra delay of each scripted move, which leaves time to read the instructions. */
const EXTRA_MS = 500;

function getPosition({ state, past }: Progress): CanastaPosition {
  const seats = range(LESSON_OPTIONS.players).map((seat) => ({
    name: seat === LEARNER ? t("learner") : getOccupantName({ kind: "bot", name: `Bot ${seat + 1}` }),
    bot: seat !== LEARNER,
    online: true,
    standIn: false,
  }));
  return {
    options: LESSON_OPTIONS,
    view: buildView(state, LEARNER),
    history: past.filter((event) => event.type === "roundScored"),
    seat: LEARNER,
    seats,
    toAct: state.outcome ? [] : [state.turn],
    outcome: state.outcome,
  };
}

function Instructions({ step }: { readonly step: LessonStep | undefined }): JSX.Element {
  return (
    <aside class={joinClasses("paper", styles.teacher)}>
      <ol>
        {CHAPTERS.map((chapter) => (
          <li key={chapter} aria-current={chapter === step?.chapter ? "step" : undefined}>
            {t(`chapters.${chapter}`)}
          </li>
        ))}
      </ol>
      <p aria-live="polite">{step ? t(`remarks.${step.remark}`) : t("scored")}</p>
    </aside>
  );
}

function Finish({ onAgain }: { readonly onAgain: () => void }): JSX.Element {
  const actions = (
    <>
      <Button onClick={onAgain}>{t("again")}</Button>
      <Button autofocus kind="primary" onClick={() => navigate("/")}>
        {t("play")}
      </Button>
    </>
  );
  return (
    <Dialog title={t("finished")} onClose={() => navigate("/")} actions={actions}>
      <div class="stack">
        {[t("tips.1"), t("tips.2"), t("tips.3")].map((tip) => (
          <p key={tip}>{tip}</p>
        ))}
      </div>
    </Dialog>
  );
}

function Lesson({ onAgain }: { readonly onAgain: () => void }): JSX.Element {
  const [progress, setProgress] = useState(startLesson);
  const [finished, setFinished] = useState(false);
  const { state, events, past, stepCount } = progress;
  const position = useMemo(() => getPosition(progress), [progress]);
  const step = SCRIPT[stepCount];
  const isLearnerTurn = state.turn === LEARNER;
  const describeEvents = (stepEvents: typeof events): string[] =>
    stepEvents.flatMap((event) => table.describe(event, position) ?? []);

  useLayoutEffect(() => {
    if (events.length > 0) announce(describeEvents(events).join(" "));
    if (!step || isLearnerTurn) return;
    const timer = setTimeout(
      () => setProgress(advanceLesson(progress, [step.move]) ?? progress),
      scaleDuration(table.showMs(events, position) + EXTRA_MS),
    );
    return () => clearTimeout(timer);
  }, [progress]);
  // The table calls `hold` only for the score sheet, so its release ends the lesson.
  const hold = useCallback(() => () => setFinished(true), []);

  const sendMoves = async (moves: CanastaAction | readonly CanastaAction[]): Promise<boolean> => {
    const next = advanceLesson(progress, [moves].flat());
    if (next) setProgress(next);
    else showToast(t("notNow"));
    return next !== undefined;
  };
  return (
    <div class={styles.lesson}>
      <Instructions step={step} />
      <div class={styles.lessonTable}>
        <Table
          {...position}
          events={events}
          resync={stepCount === 0}
          readOnly={false}
          behind={false}
          pending={false}
          timers={[]}
          log={describeEvents(past)}
          hint={undefined}
          askHint={undefined}
          lessonMove={isLearnerTurn && step ? step.move : null}
          send={sendMoves}
          hold={hold}
        />
      </div>
      {finished && <Finish onAgain={onAgain} />}
    </div>
  );
}

/** A guided first game on a fixed deal. It runs in the page, with no room. */
export function Page(): JSX.Element {
  const [attempt, setAttempt] = useState(0);
  useEffect(() => setLastRules({ lessonOffered: true }), []);
  const leave = (
    <a class="button button-quiet button-small" href="/">
      {t("leave")}
    </a>
  );
  return (
    <TableFrame title={t("title")} heading={t("title")} note="" lead={leave} tools={null}>
      <Lesson key={attempt} onAgain={() => setAttempt(attempt + 1)} />
    </TableFrame>
  );
}
