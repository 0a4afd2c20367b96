import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { CLUB_LIMITS } from "../../../src/protocol/club-limits.ts";
import type { Page } from "../../../src/protocol/pages.ts";
import { cleanText, countGraphemes } from "../../../src/protocol/text.ts";
import { LoadMoreButton } from "../../kit/data/load-more-button.tsx";
import type { ServerList } from "../../kit/data/queries.ts";
import { t as shell } from "../../kit/page/locales/index.ts";
import { Button } from "../../kit/ui/button.tsx";
import { joinClasses } from "../../kit/ui/classes.ts";
import layoutStyles from "./layout.module.css";
import { t } from "./locales/index.ts";
import rankingStyles from "./ranking.module.css";
import { formatClubError } from "./requests.ts";

interface SheetProps {
  readonly title: string;
  /** Buttons rendered beside `title`. */
  readonly tools?: ComponentChildren;
  readonly class?: string;
  readonly children: ComponentChildren;
}

export function Sheet({ title, tools, children, ...rest }: SheetProps): JSX.Element {
  const id = useId();
  return (
    <section class={joinClasses("sheet paper stack", rest.class)} aria-labelledby={id}>
      <div class={layoutStyles.sheetHead}>
        <h2 id={id}>{title}</h2>
        {tools && <div class="row">{tools}</div>}
      </div>
      {children}
    </section>
  );
}

interface RowProps {
  readonly title: ComponentChildren;
  readonly note?: ComponentChildren;
  /** Trailing buttons and tags. */
  readonly children?: ComponentChildren;
}

/** A list item with a title, an optional note and trailing controls. */
export function Row({ title, note, children }: RowProps): JSX.Element {
  return (
    <li>
      <div>
        <strong>{title}</strong>
        {note && <small>{note}</small>}
      </div>
      {children}
    </li>
  );
}

interface PagedListProps {
  readonly pages: ServerList<Page<unknown>>;
  readonly empty: string;
  readonly children: ComponentChildren;
}

/** Renders `children` once `pages` has items, followed by a button for the next page. */
export function PagedList({ pages, empty, children }: PagedListProps): JSX.Element {
  const { value: firstPage, items, error, retry } = pages;
  if (!firstPage && !error) return <p class="soft waiting">{shell("loading")}</p>;
  if (!firstPage) {
    return (
      <div class="stack" role="alert">
        <p>{formatClubError(error)}</p>
        <Button onClick={retry}>{shell("tryAgain")}</Button>
      </div>
    );
  }
  if (items.length === 0) return <p class="soft">{empty}</p>;
  return (
    <>
      {children}
      <LoadMoreButton small list={pages} formatError={formatClubError}>
        {t("showMore")}
      </LoadMoreButton>
    </>
  );
}

interface RankingProps {
  readonly label: string;
  /** Column headings that follow the rank and name columns. */
  readonly columns: readonly string[];
  readonly rows: readonly {
    readonly rank: number;
    readonly player: string;
    readonly name: ComponentChildren;
    readonly cells: readonly ComponentChildren[];
  }[];
  readonly me?: string;
}

export function Ranking({ label, columns, rows, me }: RankingProps): JSX.Element {
  return (
    <table class={rankingStyles.ranking} aria-label={label}>
      <thead>
        <tr>
          <th scope="col">
            <span aria-hidden="true">#</span>
            <span class="sr-only">{t("rank")}</span>
          </th>
          {[t("player"), ...columns].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ rank, player, name, cells }) => (
          <tr key={player} aria-current={player === me || undefined}>
            <td>{rank}</td>
            <th scope="row">{name}</th>
            {columns.map((heading, index) => (
              <td key={heading}>{cells[index]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface TextFieldProps {
  readonly label: string;
  readonly value: string;
  readonly placeholder?: string;
  readonly error?: string;
  readonly onChange: (value: string) => void;
}

export function TextField({ label, error: problem, onChange, ...input }: TextFieldProps): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        {...input}
        id={id}
        type="text"
        autocomplete="off"
        aria-invalid={problem !== undefined}
        aria-describedby={`${id}-problem`}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      <p id={`${id}-problem`} class="problem" role="alert">
        {problem}
      </p>
    </div>
  );
}

export function validateLength(input: string, limit: number): string | undefined {
  return countGraphemes(cleanText(input)) > limit ? t("tooLong", { limit }) : undefined;
}

export function validateClubName(input: string): string | undefined {
  return cleanText(input) ? validateLength(input, CLUB_LIMITS.nameLength) : t("clubNameNeeded");
}

export function formatPlayerName(name: string | null | undefined): string {
  return name ?? t("formerPlayer");
}
