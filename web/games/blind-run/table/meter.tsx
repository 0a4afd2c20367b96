import type { JSX } from "preact";
import { previewHand } from "../../../../src/engine/blind-run/rules/index.ts";
import { joinClasses } from "../../../kit/ui/classes.ts";
import { t } from "../locales/index.ts";
import { AnimatedNumber } from "./animated-number.tsx";
import styles from "./meter.module.css";
import { getHandName } from "./names.ts";
import { useTable } from "./table-context.ts";
import type { Playback } from "./use-scoring-playback.ts";

/** The hand type with its chips and mult: a preview for the selected cards, then the running values during scoring. */
export function Meter({ playedHand, scoring }: Pick<Playback, "playedHand" | "scoring">): JSX.Element {
  const { view, canAct, selectedIds } = useTable();
  const hand = playedHand ? playedHand.hand : previewHand(view, selectedIds);
  const values = scoring?.meter.value ?? hand;
  const hidden = !hand && (selectedIds.length > 0 || playedHand !== undefined);
  const blank = hidden ? "?" : 0;
  const meetsTarget = scoring && values && values.chips * values.mult >= scoring.requiredScore;
  return (
    <div
      class={joinClasses(styles.meter, !hand && styles.idle, meetsTarget && styles.meetsTarget)}
      data-anchor="meter"
      aria-live={scoring ? "off" : "polite"}
      aria-atomic
    >
      <p class={styles.handName} data-testid="hand-name">
        {hand && getHandName(hand.hand)} {hand && <small>{t("level", { level: hand.level })}</small>}
        {!hand && (hidden ? t("round.unknownHand") : canAct && t("round.choose"))}
      </p>
      <p class={styles.product} data-testid="chips-and-mult">
        <span class={styles.factor} data-anchor="chips">
          <AnimatedNumber value={values?.chips ?? blank} /> <small>{t("chips")}</small>
        </span>
        <span class={styles.times}> × </span>
        <span class={styles.factor} data-anchor="mult">
          <AnimatedNumber value={values?.mult ?? blank} /> <small>{t("mult")}</small>
        </span>
      </p>
    </div>
  );
}
