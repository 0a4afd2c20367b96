import type { JSX } from "preact";
import type { LastHand, TraceStep } from "../../../../src/engine/blind-run/rules/index.ts";
import { getCardName } from "../../../kit/cards/names.ts";
import { ScoreSheet } from "../../../kit/table/score-sheet.tsx";
import { joinClasses } from "../../../kit/ui/classes.ts";
import itemStyles from "../items/items.module.css";
import { t } from "../locales/index.ts";
import {
  formatEffect,
  formatLabelled,
  getHandName,
  getItemTitle,
  getModifiers,
  getSourceItem,
  isPiece,
  joinLabels,
} from "./names.ts";
import { formatScore, formatSum } from "./numbers.ts";
import { RunCard } from "./run-card.tsx";
import styles from "./run-info.module.css";
import { useTable } from "./table-context.ts";

/** Returns the name of a step's source, followed by the edition, enhancement or seal that caused the effect, if any. */
function describeStepSource({ source, by }: TraceStep, { hand, cards, held, jokers }: LastHand): string {
  if (source.kind === "hand") return getHandName(hand);
  if (!isPiece(source)) return getItemTitle(getSourceItem(source));
  const piece = [...cards, ...held, ...jokers].find(({ id }) => id === source.id);
  if (!piece) return source.kind === "card" ? getCardName(null) : t("piece.hiddenJoker");
  const part = getModifiers(piece).find(({ kind }) => kind === by);
  if ("card" in piece && piece.enhancement === "stone")
    return joinLabels([
      getItemTitle({ kind: "enhancement", id: "stone" }),
      by !== "enhancement" && part && getItemTitle(part),
    ]);
  const name = "joker" in piece ? getItemTitle({ kind: "joker", id: piece.joker }) : getCardName(piece.card);
  return joinLabels([name, part && getItemTitle(part)]);
}

/** The scoring trace of the run's latest hand, one row for each step. */
export function ScoreBreakdown(): JSX.Element {
  const last = useTable().lastHand;
  if (!last) return <p class="soft">{t("none")}</p>;
  return (
    <>
      <div class={styles.cardRow} aria-hidden="true">
        {last.cards.map((card) => (
          <span key={card.id} class={joinClasses(!last.scoring.includes(card.id) && styles.dimmed)}>
            <RunCard card={card} />
          </span>
        ))}
      </div>
      <ScoreSheet
        class={joinClasses(styles.infoSheet, styles.breakdown)}
        caption={formatLabelled(getHandName(last.hand), formatSum(last))}
        labelHeader={t("round.cause")}
        columns={[t("round.effect"), t("chips"), t("mult")].map((name) => ({ names: [name] }))}
        rows={last.trace.map((step, index) => ({
          key: index,
          label: describeStepSource(step, last),
          cells: [
            { value: formatEffect(step.effect) },
            { value: <b class={itemStyles.chips}>{formatScore(step.chips)}</b> },
            { value: <b class={itemStyles.mult}>{formatScore(step.mult)}</b> },
          ],
        }))}
      />
    </>
  );
}
