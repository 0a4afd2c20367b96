import type { ComponentChildren, JSX } from "preact";
import { formatNumber } from "../i18n/format.ts";
import { joinClasses } from "../ui/classes.ts";
import styles from "./score-sheet.module.css";
import { getTeamStyle } from "./team-style.ts";
import "./tokens.css";

export interface ScoreColumn {
  /** One line for each name. */
  readonly names: readonly string[];
  /** The index of the team colour that underlines the heading. */
  readonly team?: number;
}

export interface ScoreCell {
  /** A number is formatted by `Points`. Anything else is rendered as it is. */
  readonly value: ComponentChildren;
  /** Small print that explains the value, such as "2 × 500". */
  readonly detail?: string | undefined;
}

/** A labelled row with one cell for each column, or `content` that spans the sheet. */
export type ScoreRow =
  | {
      readonly key: string | number;
      readonly label: ComponentChildren;
      readonly kind?: "subtotal" | "total" | "note";
      readonly cells: readonly ScoreCell[];
    }
  | { readonly key: string | number; readonly content: ComponentChildren };

export interface ScoreSheetProps {
  readonly caption?: ComponentChildren;
  /** Leave them out for a list of labels and values. */
  readonly columns?: readonly ScoreColumn[];
  /** The header of the column of row labels. It is shown only with `columns`. */
  readonly labelHeader?: string;
  readonly rows: readonly ScoreRow[];
  readonly class?: string | undefined;
}

/**
 * A score in the reader's number format. A negative one is red and has a true minus sign.
 *
 * @example
 * <Points value={-1250} /> // −1,250
 */
export function Points({ value }: { readonly value: number }): JSX.Element {
  return (
    <b class={joinClasses(value < 0 && styles.negative)}>{`${value < 0 ? "−" : ""}${formatNumber(Math.abs(value))}`}</b>
  );
}

function Cell({ value, detail }: ScoreCell): JSX.Element {
  return (
    <td>
      <span class={styles.cell}>
        {typeof value === "number" ? <Points value={value} /> : value}
        {detail && <small>{detail}</small>}
      </span>
    </td>
  );
}

/**
 * A table of scores with row and column headers. The game supplies every value, including the totals.
 *
 * @example
 * <ScoreSheet
 *   caption="Round 2"
 *   columns={[{ names: ["Ada"] }, { names: ["Mei"] }]}
 *   rows={[{ key: "total", label: "Total", kind: "total", cells: [{ value: 26 }, { value: 0 }] }]}
 * />
 */
export function ScoreSheet({ caption, columns, labelHeader, rows, class: className }: ScoreSheetProps): JSX.Element {
  const columnCount = columns?.length ?? 1;
  return (
    <table class={joinClasses(styles.sheet, className)} style={{ "--columns": columnCount }} data-part="score-sheet">
      {caption && <caption>{caption}</caption>}
      {columns && (
        <thead>
          <tr>
            {labelHeader ? (
              <th scope="col" class={styles.labelHeader}>
                {labelHeader}
              </th>
            ) : (
              <td />
            )}
            {columns.map(({ names, team }, index) => (
              <th key={index} scope="col" style={team === undefined ? undefined : getTeamStyle(team)}>
                {names.map((name, line) => (
                  <bdi key={line}>{name}</bdi>
                ))}
              </th>
            ))}
          </tr>
        </thead>
      )}
      <tbody>
        {rows.map((row) =>
          "content" in row ? (
            <tr key={row.key}>
              <td colSpan={columnCount + 1}>{row.content}</td>
            </tr>
          ) : (
            <tr key={row.key} data-kind={row.kind}>
              <th scope="row">{row.label}</th>
              {row.cells.map((cell, index) => (
                <Cell key={index} {...cell} />
              ))}
            </tr>
          ),
        )}
      </tbody>
    </table>
  );
}
