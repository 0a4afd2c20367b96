import type { ComponentChildren, JSX } from "preact";
import {
  type Card,
  compareCards,
  getScoreItems,
  type ScoreSheet as RoundScores,
  type ScoreLines,
  type SideScore,
  sumPoints,
} from "../../../../src/engine/canasta/rules/index.ts";
import { at } from "../../../../src/engine/lists.ts";
import {
  Points,
  type ScoreCell,
  type ScoreColumn,
  type ScoreRow,
  ScoreSheet,
} from "../../../kit/table/score-sheet.tsx";
import { CardFan } from "../playing-card.tsx";
import { describeEnding } from "./describe.ts";
import { t } from "./locales/index.ts";
import { getSeatName, getSideName, getTeam, usesBooks } from "./names.ts";
import styles from "./score.module.css";
import { describeScoreLine } from "./score-reasons.ts";
import type { CanastaPosition } from "./types.ts";

interface RoundSheetProps {
  readonly position: CanastaPosition;
  readonly sheet: RoundScores;
}

export function getScoreColumns(position: CanastaPosition): ScoreColumn[] {
  return position.view.sides.map(({ seats }, side) => ({
    names: seats.map((seat) => getSeatName(position, seat)),
    team: getTeam(position.view, side),
  }));
}

function CardGroup(props: {
  readonly cards: readonly Card[];
  readonly children: ComponentChildren;
}): JSX.Element | null {
  return props.cards.length === 0 ? null : (
    <li>
      <CardFan cards={props.cards.toSorted(compareCards)} />
      <span>{props.children}</span>
    </li>
  );
}

function CountedCards({
  position,
  side,
}: {
  readonly position: CanastaPosition;
  readonly side: SideScore;
}): JSX.Element {
  const { seats, melds, lines, hands, feet = [] } = side;
  const getHolderName = (index: number): string => getSeatName(position, at(seats, index));
  return (
    <div class={styles.counted}>
      <h3>{getSideName(position, seats)}</h3>
      <ul>
        {melds.map(({ cards }, id) => (
          <CardGroup key={id} cards={cards}>
            <Points value={Math.sign(lines.melds) * sumPoints(cards)} />
          </CardGroup>
        ))}
        <CardGroup cards={side.redThrees}>
          <Points value={lines.redThrees} />
        </CardGroup>
        <CardGroup cards={side.blackThrees ?? []}>
          <Points value={lines.blackThrees ?? 0} />
        </CardGroup>
      </ul>
      <ul>
        {hands.map((cards, index) => (
          <CardGroup key={index} cards={cards}>
            {t("score.heldBy", { name: getHolderName(index) })}
          </CardGroup>
        ))}
        {feet.map((cards, index) => (
          <CardGroup key={`foot ${index}`} cards={cards}>
            {t("score.footOf", { name: getHolderName(index) })}
          </CardGroup>
        ))}
      </ul>
    </div>
  );
}

function getLineName(line: keyof ScoreLines, { view }: CanastaPosition): string {
  return (usesBooks(view) && t.find(`score.bookLines.${line}`)) || t(`score.lines.${line}`);
}

/** Returns a row for each line in which some side scored. */
function getLineRows({ position, sheet }: RoundSheetProps): ScoreRow[] {
  const lines = new Set(sheet.sides.flatMap((side) => getScoreItems(side).map(({ id }) => id)));
  return [...lines].flatMap((line) => {
    const cells = sheet.sides.map((side): ScoreCell => {
      const detail = describeScoreLine(line, side, sheet, position);
      return { value: detail ? (side.lines[line] ?? 0) : "–", detail };
    });
    return cells.some(({ detail }) => detail) ? [{ key: line, label: getLineName(line, position), cells }] : [];
  });
}

function getTotalRows({ position: { view }, sheet: { sides, round } }: RoundSheetProps): ScoreRow[] {
  const earlier: ScoreRow = {
    key: "earlier",
    label: t("score.before"),
    cells: sides.map(({ score, total }) => ({ value: total - score })),
  };
  const nextMinimum: ScoreRow = {
    key: "nextMinimum",
    kind: "note",
    label: t("score.nextMinimum"),
    cells: view.sides.map(({ minimum }) => ({ value: minimum })),
  };
  return [
    {
      key: "round",
      kind: "subtotal",
      label: t("score.thisRound"),
      cells: sides.map(({ score }) => ({ value: score })),
    },
    ...(round > 1 ? [earlier] : []),
    { key: "total", kind: "total", label: t("score.total"), cells: sides.map(({ total }) => ({ value: total })) },
    ...(round + 1 === view.round ? [nextMinimum] : []),
  ];
}

/** The scores of one round, line by line, and the cards that were counted. */
export function RoundSheet(props: RoundSheetProps): JSX.Element {
  const { position, sheet } = props;
  return (
    <div class={styles.sheet}>
      <ScoreSheet
        caption={describeEnding(sheet, position)}
        columns={getScoreColumns(position)}
        rows={[...getLineRows(props), ...getTotalRows(props)]}
      />
      <details>
        <summary>{t("score.showCards")}</summary>
        {sheet.sides.map((side) => (
          <CountedCards key={side.seats[0]} position={position} side={side} />
        ))}
        <p class="soft">{t("score.values")}</p>
      </details>
    </div>
  );
}
