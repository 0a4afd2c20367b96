import { type Edition, RARITIES, type Rarity } from "../../../../../src/engine/blind-run/rules/index.ts";
import { at, range } from "../../../../../src/engine/lists.ts";
import {
  blue,
  brass,
  createPaint,
  type Drawing,
  dusk,
  green,
  ink,
  ivory,
  mirrorX,
  type Paint,
  placeAt,
  plum,
  red,
  repeatInRow,
  rotateBy,
  skin,
  sky,
  steel,
  traceBox,
  traceDisc,
  traceStar,
} from "./drawing.ts";
import { FINISHES } from "./modifiers.ts";
import { drawSparkle, foolsCap } from "./motifs.ts";

/** A card is 30 by 42 and a medal 32 by 32, both centred on the origin. */
const FACE = traceBox(-14.6, -20.6, 29.2, 41.2, 3);
const PANEL = traceBox(-13, -19, 26, 38, 1.8);

const night = createPaint("#1b2a55");
const parchment = createPaint("#eadfc2");

const RARITY_PAINTS: Readonly<Record<Rarity, Paint>> = {
  common: createPaint("#e9dcb8"),
  uncommon: createPaint("#2f8f86"),
  rare: createPaint("#9b2431"),
  legendary: ink,
};

/** The border and the gems show a joker's rarity, and `sign` its effect category. */
export function drawJokerFrame(rarity: Rarity, backdrop: Drawing, sign: Drawing, emblem: Drawing): Drawing {
  const gems = RARITIES.indexOf(rarity) + 1;
  return [
    RARITY_PAINTS[rarity](FACE),
    rarity === "legendary" ? brass.line(traceBox(-13.9, -19.9, 27.8, 39.8, 2.4), 1.2) : [],
    backdrop,
    placeAt(0, -18.1, 1, repeatInRow(gems, 3.6, 0, brass("M0-1.8 1.5 0 0 1.8-1.5 0z"))),
    placeAt(0, -0.5, 1.1, emblem),
    placeAt(0, 16.9, 0.28, sign),
  ];
}

export const jokerBack = [
  red(FACE),
  brass.line(PANEL),
  repeatInRow(2, 0, 28, repeatInRow(3, 7, 0, drawSparkle(0, 0, 2.5))),
  brass(traceDisc(0, 0, 9.5)),
  placeAt(0, -0.5, 0.65, foolsCap),
];

export function drawStarFrame(emblem: Drawing): Drawing {
  return [
    ivory(FACE),
    night.flat(PANEL),
    repeatInRow(2, 0, 32, repeatInRow(5, 4.5, 0, brass.flat(traceStar(0, 0, 1.4, 4)))),
    placeAt(0, 0, 0.98, emblem),
  ];
}

export function drawTrickFrame(emblem: Drawing): Drawing {
  return [
    plum(FACE),
    createPaint("#ecdcf0").flat(PANEL),
    mirrorX(plum("M0-19h13v9Q4-11 0-19"), brass.line("M2-18q3 5 10 6", 0.5)),
    plum(traceBox(-13, 15, 26, 4)),
    placeAt(0, 17, 1, repeatInRow(5, 5, 0, brass.flat(traceDisc(0, 0, 1)))),
    placeAt(0, 1.5, 0.98, emblem),
  ];
}

export function drawPhantomFrame(emblem: Drawing): Drawing {
  return [
    sky(FACE),
    dusk.flat(PANEL),
    repeatInRow(2, 0, 33, sky.line("M-10 0q2.5-2 5 0t5 0 5 0 5 0", 0.6)),
    placeAt(0, 0, 0.95, emblem),
  ];
}

/** Draws a luggage label, in gold if `isUpgrade`. */
export function drawPerkFrame(isUpgrade: boolean, emblem: Drawing): Drawing {
  return [
    (isUpgrade ? brass : ivory)("M-14.6 20.6v-34l7-7.2H7.6l7 7.2v34z"),
    createPaint("#dcebd3").flat(traceBox(-13, -11.5, 26, 26, 1)),
    red(traceDisc(0, -16, 2.8)),
    ink(traceDisc(0, -16, 0.8)),
    placeAt(0, 17.4, 1, repeatInRow(isUpgrade ? 2 : 1, 5.5, 0, red.flat(traceStar(0, 0, 2.5)))),
    placeAt(0, 1.5, 0.98, emblem),
  ];
}

/** `size` counts from 1, and shows as that many stars. */
export function drawPackFrame(paper: Paint, size: number, emblem: Drawing): Drawing {
  return [
    paper("M-14.6-17l3.5-3.6h25.7V17l-3.5 3.6h-25.7z"),
    createPaint("#00000040")("M-14.6-17l3.5-3.6h25.7V17l-3.5 3.6V-17z"),
    ink.line("M11.1-17l3.5-3.6M-5-17a3.2 3 0 0 0 6.4 0"),
    placeAt(
      -1.7,
      -1,
      1,
      (size > 1 ? brass : ivory)(traceStar(0, 0, 12, 6 * size + 4, 0.88)),
      parchment(traceDisc(0, 0, 9.8)),
      placeAt(0, 0, 0.72, emblem),
    ),
    placeAt(-1.7, 15.5, 1, repeatInRow(size, 7, 0, ivory(traceStar(0, 0, 3.4)))),
  ];
}

export function drawDeckFrame(paper: Paint, emblem: Drawing): Drawing {
  return [
    ivory(FACE),
    paper.flat(PANEL),
    repeatInRow(2, 0, 31, repeatInRow(5, 4.8, 0, ivory.line("M0-2 2.4 0 0 2-2.4 0z", 0.5))),
    parchment(traceDisc(0, 0, 11.5)),
    placeAt(0, 0, 0.78, emblem),
  ];
}

export function drawBossFrame(isFinisher: boolean, emblem: Drawing): Drawing {
  return [
    isFinisher ? brass(traceStar(0, 0, 15.8, 16, 0.88)) : red(traceDisc(0, 0, 15.5)),
    (isFinisher ? ink : brass).line(traceDisc(0, 0, 13.3), 1.2),
    createPaint("#f3e2cc")(traceDisc(0, 0, 12.6)),
    placeAt(0, 0, 0.88, emblem),
  ];
}

export function drawTokenFrame(emblem: Drawing): Drawing {
  return [
    rotateBy(22.5, brass(traceStar(0, 0, 16.6, 4, 1)), createPaint("#f7e9c0")(traceStar(0, 0, 14.6, 4, 1))),
    placeAt(0, 0, 0.92, emblem),
  ];
}

export function drawPlaqueFrame(emblem: Drawing): Drawing {
  return [ivory(traceBox(-15, -15, 30, 30, 4)), placeAt(0, 0, 1.1, emblem)];
}

const RIMS: Readonly<Record<Edition, readonly Paint[]>> = {
  foil: [steel, ivory],
  holographic: [skin, sky, ivory],
  polychrome: [red, brass, green, blue, plum],
  negative: [ink, plum],
};

/** Draws beads on both edges of a card, a highlight and the edition's badge, without covering the emblem. */
export function drawEditionOverlay(edition: Edition): Drawing {
  const beads = range(10).map((index) =>
    at(RIMS[edition], index % RIMS[edition].length)(traceBox(12, 4 * index - 20, 2.6, 4, 1)),
  );
  return [
    createPaint("#ffffff40").flat("M-13-6 2-20h7L-13 1zM-13 4l25-24v2L-13 6z"),
    mirrorX(beads),
    placeAt(9.5, -15.5, 0.45, FINISHES[edition]),
  ];
}
