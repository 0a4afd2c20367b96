import type { ComponentChildren, JSX } from "preact";
import { Main } from "../page/screen.tsx";
import styles from "./table-frame.module.css";

interface TableFrameProps {
  /** The document title. */
  readonly title: string;
  readonly heading: string;
  /** Rendered beside `heading`, in a smaller font. */
  readonly note: string;
  /** `lead` is the bar's first button, and `tools` follow the heading. */
  readonly lead: ComponentChildren;
  readonly tools: ComponentChildren;
  /** Rendered between the bar and the table. */
  readonly strips?: ComponentChildren;
  readonly footer?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** The full-window layout of live matches and replays: a toolbar, and a size container for the game's table. */
export function TableFrame({
  title,
  heading,
  note,
  lead,
  tools,
  strips,
  footer,
  children,
}: TableFrameProps): JSX.Element {
  return (
    <div class={styles.tableFrame}>
      <header class={styles.tableBar} data-part="table-bar">
        {lead}
        <h1>
          {heading} <small>{note}</small>
        </h1>
        {tools}
      </header>
      <div class={styles.strips}>{strips}</div>
      <Main title={title} class={styles.tableBox} testId="table">
        {children}
      </Main>
      {footer}
    </div>
  );
}
