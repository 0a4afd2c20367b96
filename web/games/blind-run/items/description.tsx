import type { ComponentChildren, JSX } from "preact";
import { SUITS } from "../../../../src/engine/cards/faces.ts";
import { SuitSymbol } from "../../../kit/cards/card.tsx";
import styles from "./items.module.css";
import "./tokens.css";
import type { TextSegment, Tone } from "./markup.ts";

const TONE_CLASSES: Readonly<Partial<Record<Tone, string>>> = {
  chips: styles.chips,
  mult: styles.mult,
  xmult: styles.xmult,
  money: styles.money,
};

function renderSegment({ text, tone }: TextSegment): ComponentChildren {
  const suit = SUITS.find((each) => each === tone);
  if (!suit) return tone ? <b class={TONE_CLASSES[tone]}>{text}</b> : text;
  return (
    <b class={`${styles.suit} suit-${suit}`}>
      <SuitSymbol suit={suit} />
      {text}
    </b>
  );
}

export function Description({ parts }: { readonly parts: readonly TextSegment[] }): JSX.Element {
  return <span class={styles.text}>{parts.map(renderSegment)}</span>;
}
