import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { joinClasses } from "./classes.ts";
import styles from "./notices.module.css";

interface Notice {
  readonly id: number;
  readonly text: string;
  readonly kind: "spoken" | "info" | "problem";
}

const notices = signal<readonly Notice[]>([]);
/** A modal dialog makes outside live regions inert, so each dialog mounts a `Notices`, and only the newest renders. */
const outlets = signal<readonly symbol[]>([]);
let lastId = 0;

function addNotice(text: string, kind: Notice["kind"]): void {
  const notice = { id: ++lastId, text, kind };
  const retained = kind === "spoken" ? notices.peek() : notices.peek().filter((other) => other.kind === "spoken");
  notices.value = [...retained, notice];
  const removeNotice = (): void => {
    notices.value = notices.value.filter((other) => other !== notice);
  };
  setTimeout(removeNotice, 3000 + text.length * 50);
}

/** Announces `text` to screen readers only. */
export function announce(text: string): void {
  addNotice(text, "spoken");
}

/** Shows and announces `text` for a few seconds, replacing the previous toast. */
export function showToast(text: string, kind: "info" | "problem" = "info"): void {
  addNotice(text, kind);
}

export function Notices(): JSX.Element {
  const [outlet] = useState(() => Symbol());
  useLayoutEffect(() => {
    outlets.value = [...outlets.value, outlet];
    return () => {
      outlets.value = outlets.value.filter((other) => other !== outlet);
      notices.value = notices.value.filter(({ kind }) => kind !== "spoken");
    };
  }, [outlet]);
  const isActive = outlets.value.at(-1) === outlet;
  return (
    <div class={styles.notices} data-part="notices" aria-live="polite">
      {isActive &&
        notices.value.map(({ id, text, kind }) => (
          <p
            key={id}
            class={kind === "spoken" ? "sr-only" : joinClasses(styles.toast, kind === "problem" && styles.problem)}
            data-toast={kind === "spoken" ? undefined : kind}
          >
            {text}
          </p>
        ))}
    </div>
  );
}
