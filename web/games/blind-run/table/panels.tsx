import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { joinClasses } from "../../../kit/ui/classes.ts";
import { Icon } from "../../../kit/ui/icon.tsx";
import { useSize } from "../../../kit/ui/use-size.ts";
import styles from "./panels.module.css";
import stageStyles from "./stage.module.css";
import stampStyles from "./stamp.module.css";

/** A scroll indicator is shown when more than this many pixels are hidden below. */
const OVERFLOW_THRESHOLD_PX = 16;

interface PanelProps {
  readonly title: string;
  readonly note?: string | undefined;
  /** Receives the focus when the focused element is removed. */
  readonly focusFallback?: boolean;
  readonly children?: ComponentChildren;
}

/** The scrollable centre of the table between rounds, with a heading. */
export function ScrollPanel({ title, note, focusFallback, children }: PanelProps): JSX.Element {
  const id = useId();
  const ref = useRef<HTMLElement>(null);
  const [hasOverflow, setHasOverflow] = useState(false);
  const updateOverflow = (): void => {
    const { scrollHeight = 0, scrollTop = 0, clientHeight = 0 } = ref.current ?? {};
    setHasOverflow(scrollHeight - scrollTop - clientHeight > OVERFLOW_THRESHOLD_PX);
  };
  useSize(ref);
  useLayoutEffect(updateOverflow);
  return (
    <section
      ref={ref}
      onScroll={updateOverflow}
      class={joinClasses(stageStyles.stage, styles.scrollPanel)}
      data-testid="stage"
      aria-labelledby={id}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
      tabIndex={0}
      data-start={focusFallback}
    >
      <h2 id={id}>
        {title} {note && <small>{note}</small>}
      </h2>
      {children}
      {hasOverflow && (
        <span class={styles.scrollIndicator}>
          <Icon name="next" />
        </span>
      )}
    </section>
  );
}

/** A centred panel with a result or a status. */
export function ResultPanel({
  title,
  crowned,
  children,
}: Pick<PanelProps, "title" | "children"> & { readonly crowned?: boolean }): JSX.Element {
  const id = useId();
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class={stageStyles.stage} data-testid="stage" aria-labelledby={id} tabIndex={0}>
      <div class={joinClasses("paper", styles.resultPanel)} data-part="result-panel">
        {crowned && (
          <span class={joinClasses(styles.crown, stampStyles.stamp)}>
            <Icon name="crown" />
          </span>
        )}
        <h2 id={id}>{title}</h2>
        {children}
      </div>
    </section>
  );
}
