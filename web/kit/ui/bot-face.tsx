import type { JSX } from "preact";

interface FaceStyle {
  readonly background: string;
  readonly metal: string;
  /** The corner radius of the head. */
  readonly cornerRadius: number;
  /** The path of the hat or tie. `accessoryColour` fills it. */
  readonly accessory: string;
  readonly accessoryColour: string;
  /** The path of spectacles, brows or a moustache. */
  readonly details: string;
}

const WITH_BOW: FaceStyle = {
  background: "#f3d9a4",
  metal: "#d9e2e6",
  cornerRadius: 13,
  accessory: "M32 14 21 7v13zl11-7v13z",
  accessoryColour: "#c8384a",
  details: "M20 27l-2-2m26 2 2-2",
};

const FACE_STYLES: readonly FaceStyle[] = [
  WITH_BOW,
  {
    background: "#bcd8ea",
    metal: "#e0a878",
    cornerRadius: 7,
    accessory: "M21 15c0-14 22-14 22 0h7v4H14v-4z",
    accessoryColour: "#2c3140",
    details: "M32 40c-3 3-7 3-10 1m10-1c3 3 7 3 10 1",
  },
  {
    background: "#f2c4c0",
    metal: "#bfe0d2",
    cornerRadius: 15,
    accessory: "M32 2a4 4 0 0 1 1.3 7.8V14h-2.6V9.8A4 4 0 0 1 32 2M18 53q14 9 28 0v5q-14 8-28 0z",
    accessoryColour: "#8a3fa8",
    details: "M30.5 32a6 6 0 1 0 0 .1m3 0a6 6 0 1 0 0-.1h-3",
  },
  {
    background: "#cfe3b4",
    metal: "#ecd079",
    cornerRadius: 9,
    accessory: "M16 19c0-14 30-15 32-4l8 4zM32 57l-9-5v10zl9-5v10z",
    accessoryColour: "#2f5f9e",
    details: "M20 25h8m8 0h8",
  },
];

/** A robot's face that fills a square. It varies with `seat`. */
export function BotFace({ seat }: { readonly seat: number }): JSX.Element {
  const { background, metal, cornerRadius, accessory, accessoryColour, details } =
    FACE_STYLES[seat % FACE_STYLES.length] ?? WITH_BOW;
  return (
    <svg width="80%" viewBox="0 0 64 64" aria-hidden="true">
      <circle cx="32" cy="32" r="32" fill={background} />
      <g stroke="#2a2320" stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round" fill={metal}>
        <path d="M9 28h46v10H9zM26 48h12v8l9 3q-15 8-30 0l9-3z" />
        <rect x="14" y="15" width="36" height="35" rx={cornerRadius} />
        <path d={accessory} fill={accessoryColour} />
        <path d="M24.5 31v2m15-2v2" stroke-width="5" />
        <path d={`M27 44q5 4 10 0${details}`} fill="none" />
      </g>
      <path d="M25.3 30h.1m14.9 0h.1" stroke="#fff" stroke-width="1.6" stroke-linecap="round" />
    </svg>
  );
}
