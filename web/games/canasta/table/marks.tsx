import type { JSX } from "preact";
import { STAR } from "../../../kit/cards/shapes.ts";
import styles from "./melds.module.css";

/** The symbol of a wild card. */
export function Star({
  class: className = styles.star,
  style,
}: Pick<JSX.IntrinsicElements["svg"], "class" | "style">): JSX.Element {
  return (
    <svg class={className} style={style} viewBox="-11 -11 22 22" aria-hidden="true">
      <path d={STAR} />
    </svg>
  );
}

export function Snowflake(): JSX.Element {
  return (
    <svg class="icon" viewBox="-12 -12 24 24" aria-hidden="true">
      {[0, 60, 120].map((angle) => (
        <path key={angle} d="M0-10V10M-3-9l3 3 3-3M-3 9l3-3 3 3" transform={`rotate(${angle})`} stroke-width="1.6" />
      ))}
    </svg>
  );
}

export function Footprint({ filled = true }: { readonly filled?: boolean }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path
        d="M12 8c5 0 5 5 3 8-1 2 1 6-3 6s-2-4-2.5-6S6 8 12 8"
        fill={filled ? "currentColor" : "none"}
        stroke-width="1.4"
      />
      <path d="M8.5 4.5h.1m3.9-1h.1M16 4.5h.1m2.4 2.5h.1" stroke-width="2.8" />
    </svg>
  );
}
