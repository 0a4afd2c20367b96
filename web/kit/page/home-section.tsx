import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { joinClasses } from "../ui/classes.ts";
import styles from "./home-section.module.css";

interface HomeSectionProps {
  readonly title: string;
  /** A link or a small button beside the title. */
  readonly more?: ComponentChildren;
  /** `HomeRow` elements. */
  readonly children: ComponentChildren;
}

export function HomeSection({ title, more, children }: HomeSectionProps): JSX.Element {
  const titleId = useId();
  return (
    <section class={styles.homeSection} aria-labelledby={titleId}>
      <div>
        <h2 id={titleId}>{title}</h2>
        {more}
      </div>
      <ul>{children}</ul>
    </section>
  );
}

interface HomeRowProps {
  readonly to: string;
  readonly title: string;
  readonly note?: string;
  readonly tag?: string;
  /** Highlights `tag`, for a row that needs the player's action. */
  readonly bright?: boolean;
  /** A button at the row's end. */
  readonly children?: ComponentChildren;
}

export function HomeRow({ to, title, note, tag, bright, children }: HomeRowProps): JSX.Element {
  return (
    <li>
      <a href={to}>
        <strong>{title}</strong>
        {tag && <span class={joinClasses("tag", bright && "tag-bright")}>{tag}</span>}
        {note && <small>{note}</small>}
      </a>
      {children}
    </li>
  );
}
