import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { TableTalk } from "../game/contract.ts";
import { Button } from "../ui/button.tsx";
import { joinClasses } from "../ui/classes.ts";
import { ToolButton } from "./actions.tsx";
import { t } from "./locales/index.ts";
import styles from "./phrase-tray.module.css";

export interface PhraseTrayProps {
  readonly talk: TableTalk;
  readonly class?: string | undefined;
}

/**
 * A button that opens the room's quick phrases: upwards on an upright phone, and downwards elsewhere.
 *
 * @example
 * {props.talk && <PhraseTray talk={props.talk} />}
 */
export function PhraseTray({ talk, class: className }: PhraseTrayProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const box = useRef<HTMLDivElement>(null);
  const closeTray = (): void => {
    box.current?.querySelector("button")?.focus();
    setOpen(false);
  };
  useEffect(() => {
    if (!isOpen) return;
    const listeners = new AbortController();
    const handlePointerDown = ({ target }: Event): void => {
      if (target instanceof Node && !box.current?.contains(target)) setOpen(false);
    };
    const handleKeyDown = (event: KeyboardEvent): void => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      closeTray();
    };
    addEventListener("pointerdown", handlePointerDown, { signal: listeners.signal });
    addEventListener("keydown", handleKeyDown, { signal: listeners.signal, capture: true });
    return () => listeners.abort();
  }, [isOpen]);
  const sendPhrase = (id: string): void => {
    talk.say(id);
    closeTray();
  };
  return (
    <div ref={box} class={joinClasses(styles.tray, className)} data-part="phrase-tray">
      <ToolButton wide icon="chat" caption={t("say")} pressed={isOpen} onClick={() => setOpen(!isOpen)} />
      {isOpen && (
        <div class={joinClasses("paper", styles.phrases)} data-part="phrases">
          {talk.phrases.map(({ id, text }) => (
            <Button key={id} small onClick={() => sendPhrase(id)}>
              {text}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}
