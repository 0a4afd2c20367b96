import { range } from "../../../../../src/engine/lists.ts";
import { SUIT_SHAPES } from "../../../../kit/cards/shapes.ts";
import {
  brass,
  type Drawing,
  green,
  ink,
  ivory,
  mirrorX,
  type Paint,
  placeAt,
  red,
  repeatAround,
  repeatInRow,
  rotateBy,
  steel,
  traceBox,
  traceDisc,
  traceOval,
  traceStar,
  wood,
} from "./drawing.ts";

export const { S: SPADE, H: HEART, D: DIAMOND, C: CLUB } = SUIT_SHAPES;

export const spade = ink.flat(SPADE);
export const heart = red.flat(HEART);
export const diamond = red.flat(DIAMOND);
export const club = ink.flat(CLUB);
export const fourSuits = [
  placeAt(-5, -5, 0.4, spade),
  placeAt(5, -5, 0.4, heart),
  placeAt(-5, 5, 0.4, diamond),
  placeAt(5, 5, 0.4, club),
];

export function drawCard(paper: Paint, ...face: Drawing[]): Drawing {
  return [paper(traceBox(-7, -10, 14, 20, 2)), face];
}

export const cardBack = drawCard(red, ivory.line(`${traceBox(-4.5, -7.5, 9, 15)}M0-4 3 0 0 4-3 0z`));
export const ace = drawCard(ivory, red.line("M-3 4 0-5 3 4M-2 2h4", 1.5));

/** Draws `count` copies of `cardDrawing`, rotated about their bottom edge. */
export function drawFan(count: number, cardDrawing: Drawing): Drawing {
  return placeAt(
    0,
    11,
    1,
    range(count).map((index) => rotateBy((index - (count - 1) / 2) * 20, placeAt(0, -12, 0.7, cardDrawing))),
  );
}

export const dollar = "M3-3c-2-3-8 0-4 2l2 1c5 3-2 6-4 3M0-6V6";
export const coin = [brass(traceDisc(0, 0, 10)), wood.line(traceDisc(0, 0, 7.5), 0.5), ink.line(dollar, 1)];
export const coins = repeatInRow(4, 0, -3, brass("M-7-1v2c0 4 14 4 14 0v-2", traceOval(0, -1, 7, 2.5)));

export function drawChip(clay: Paint, notches = 6): Drawing {
  return [
    clay(traceDisc(0, 0, 10)),
    repeatAround(notches, ivory.flat(traceBox(-1.5, -9.5, 3, 3))),
    ivory(traceDisc(0, 0, 5)),
  ];
}

export const crown = [brass("M-8 6-10-5l6 4 4-7 4 7 6-4L8 6z"), red(traceBox(-8, 4, 16, 3, 1))];
export const foolsCap = [
  green("M-4 7Q-5-4 0-9 5-4 4 7"),
  mirrorX(red("M0 7C1-4 9-7 10 0 7-1 6 3 7 7"), brass(traceDisc(10, 1, 1.6))),
  brass(traceDisc(0, -9, 1.6), traceBox(-8, 6, 16, 3, 1)),
];
export const flame = [
  red("M0-10C2-5 7-2 7 3A7 7 0 0 1-7 3q0-3 2-6l2 2q0-5 3-9z"),
  brass.flat("M0-1c6 6 3 9 0 9s-6-3 0-9"),
];
export const topHat = [ink("M-6 6-7-8H7L6 6z", traceOval(0, 6, 10, 2)), red.flat(traceBox(-6, 1, 12, 3))];
export const wand = [ink.rod("M-9 9 6-6", 1), ivory.rod("M4-4 7-7", 1)];
export const glove = [
  ivory.rod("M-4 1-6-7M-1 0v-9M2 0l1-8M4 2l3-7M-3 5-9 1", 2),
  ivory.flat(traceDisc(0, 2.5, 5)),
  red(traceBox(-4, 7, 9, 4, 1)),
];
export const eye = [ivory("M-11 0Q0-12 11 0 0 12-11 0z"), green(traceDisc(0, 0, 4.5)), ink(traceDisc(0, 0, 1.5))];
export const key = [brass.rod(`${traceDisc(0, -6, 4)}M0-2v12h4M0 6h3`, 1.6)];
export const bell = [
  ink(traceDisc(0, 8, 2)),
  wood(traceBox(-1.5, -11, 3, 5, 1)),
  brass("M-9 7c4-4 1-14 9-14S5 3 9 7z"),
  ink.line("M-7 4H7"),
];
export const telescope = [
  wood.rod("M-5 10 0 1l5 9", 1),
  rotateBy(-25, brass(traceBox(-11, -3, 7, 3)), red(traceBox(-5, -4, 10, 5)), brass(traceBox(5, -5, 5, 7, 1))),
];
export const basket = [
  ivory(traceStar(1, -6, 5, 7, 0.7)),
  wood("M-8-4H8L6 10H-6z"),
  brass.line("M-7 0H7M-6 5H6M-3-3l1 12M3-3 2 9"),
];
export const moneyBag = [
  wood("M-3-5-5-10H5L3-5C12 2 12 10 0 10S-12 2-3-5z"),
  brass.rod("M-3-5h6", 1),
  placeAt(0, 3, 0.8, ivory.line(dollar, 1.2)),
];
export const fourLeaves = [
  green.rod("M0 0q1 8 6 11", 0.8),
  rotateBy(45, repeatAround(4, placeAt(0, -5, 0.58, green(HEART)))),
];
export const ingot = [
  brass("M-11 6-7-5H7l4 11z"),
  ink.line("M-7-5l2 4H5l2-4M-5-1-7 6M5-1l2 7"),
  ivory(traceStar(6, -6, 4, 4, 0.3)),
];
export const boulder = [steel("M-10 8-9-1-3-8 5-7l5 7v8z"), ink.line("M-3-8-1-1l-8 0M-1-1l4 4 7-3M3 3v5")];
export const ghost = [
  ivory("M-7 10V-2c0-11 14-11 14 0v12L3.5 7 0 10-3.5 7z"),
  mirrorX(ink.flat(traceOval(2.7, -2, 1.2, 2))),
];
export const arrow = "M-9-2h9v-4l9 6-9 6V2h-9z";
export const again = [ivory.rod("M7 4A8 8 0 1 1 6-5", 1.8), ivory("M2-2l8-7v8z")];
export const slash = red.rod(`${traceDisc(0, 0, 10)}M-7-7 7 7`, 1.2);

export function drawSparkle(x: number, y: number, radius = 3): Drawing {
  return brass(traceStar(x, y, radius, 4, 0.35));
}

export function drawSeal(wax: Paint, stamp: string): Drawing {
  return [wax(traceStar(0, 0, 11, 12, 0.86)), ivory.line(traceDisc(0, 0, 7)), ivory.line(stamp, 1.4)];
}

export function drawGem(stone: Paint): Drawing {
  return [stone("M-10-2-5-8H5l5 6L0 10z"), ivory.line("M-9-2H9M0-7-4-2 0 8 4-2z", 0.6)];
}

export function drawBook(cover: Paint, ...title: Drawing[]): Drawing {
  return [
    ivory(traceBox(-8, 4, 16, 6, 2)),
    cover("M-8 8V-8q0-2 2-2H8V7H-6z"),
    ink.line("M-5-10V7"),
    placeAt(1.5, -1.5, 0.5, title),
  ];
}
