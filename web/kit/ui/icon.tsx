import type { JSX } from "preact";

const RING = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18";

/** Stroke paths in a 24 × 24 box. */
const STROKES = {
  back: "m14.5 5-7 7 7 7",
  bell: "M4 17c2-2 2-4 2-7a6 6 0 0 1 12 0c0 3 0 5 2 7zm6 3.5h4",
  bot: "M6 8h12a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2m6 0V4M9 12v2m6-2v2",
  cards: "M10 4h9v14h-9zM7 6.5 3 8l4.5 13 5-1",
  chart: "M4 4v16h16M7 15l4-6 4 4 5-7",
  chat: "M5 4h14a2 2 0 0 1 2 2v9a2 2 0 0 1-2 2h-8l-5 4v-4H5a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2",
  check: "m5 12.5 4.5 4.5L19 7",
  clock: `${RING}m0 4v5l3 2`,
  close: "m6 6 12 12M18 6 6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  crown: "M5 18 3 7l5.5 4L12 5l3.5 6L21 7l-2 11z",
  download: "M12 4v11m-5-5 5 5 5-5M5 20h14",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0m10-2.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5",
  flag: "M5 21V4h13l-3 4.5 3 4.5H5",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4",
  home: "m3 11 9-8 9 8M6 9v11h12V9",
  info: `${RING}m0 8v6m0-9.5v.1`,
  leave: "M10 4H5v16h5m5-12 4 4-4 4m4-4H10",
  list: "M9 6h11M9 12h11M9 18h11M4 6h.1M4 12h.1M4 18h.1",
  lock: "M5 11h14v9H5zm3 0V8a4 4 0 0 1 8 0v3",
  menu: "M4 6h16M4 12h16M4 18h16",
  next: "m9.5 5 7 7-7 7",
  offline: `${RING}M6 6l12 12`,
  pause: "M8 5v14m8-14v14",
  pencil: "m4 20 1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  people: "M9 4a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7M2.5 20c0-7 13-7 13 0M16 4.5c3 1 3 5 0 6m2.5 4.5c2 1 3 2.5 3 5",
  phone: "M7 3h10v18H7zm4 14.5h2",
  play: "M7 4.5v15L19 12z",
  plus: "M12 5v14M5 12h14",
  qr: "M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h2v2m4-2v.1M14 20h.1M18 20h2v-2",
  rules: "M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  settings: "M4 7h8m4 0h4M4 17h4m4 0h8M14 4.5v5m-4 5v5",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  shield: "m12 3 8 3c0 8-3 12-8 15-5-3-8-7-8-15zm-3.5 8.5L11 14l4.5-5",
  shuffle: "M3 7c9 0 7 10 17 10M3 17C12 17 10 7 20 7m-2.5-3 3 3-3 3m0 4 3 3-3 3",
  sort: "M7 4v16m-3.5-3.5L7 20l3.5-3.5M14 6h7m-7 6h5m-5 6h3",
  undo: "M8 5 4 9l4 4M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  warning: "m12 3 10 17H2zm0 7v4m0 3v.1",
} as const;

export type IconName = keyof typeof STROKES;

/** Hidden from screen readers: its parent must have the accessible name. */
export function Icon({ name }: { readonly name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={STROKES[name]} />
    </svg>
  );
}
