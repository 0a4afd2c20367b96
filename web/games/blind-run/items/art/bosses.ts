import {
  blue,
  brass,
  type Drawing,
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
  traceOval,
  wood,
} from "./drawing.ts";
import {
  ace,
  cardBack,
  club,
  coin,
  crown,
  DIAMOND,
  diamond,
  eye,
  foolsCap,
  glove,
  HEART,
  key,
  moneyBag,
  spade,
} from "./motifs.ts";

export const BOSS_EMBLEMS = {
  "the-hook": [placeAt(4, -3, 0.7, rotateBy(20, cardBack)), placeAt(-3, 2, 0.85, rotateBy(30, glove))],
  "the-club": [placeAt(-2, 2, 0.8, club), wood.rod("M9 10 6-9"), steel("M7-10Q-4-13-10-4-3-8 7-6z")],
  "the-goad": [steel("M-8 9V-3c0-11 16-11 16 0V9z"), placeAt(0, -1, 0.65, spade), green(traceBox(-10, 8, 20, 3, 1))],
  "the-head": [placeAt(0, 0, 1.2, red(HEART)), ivory.rod("M0-6-3-1 2 2 0 8", 1)],
  "the-window": [
    wood("M-3-5-5-10H5L3-5C12 2 12 10 0 10S-12 2-3-5z"),
    placeAt(0, 3, 0.65, ivory.rod(DIAMOND, 1), diamond),
    ink.line("M-3-5h6", 1.5),
  ],
  "the-psychic": [repeatInRow(4, 4.5, 0, ink.line("M0-8V8", 2)), red.rod("M-10 5 10-5")],
  "the-manacle": rotateBy(40, key),
  "the-pillar": [
    wood(traceBox(-8, -10, 16, 20, 1)),
    repeatInRow(3, 0, 6, ivory(traceBox(-6, -2.5, 12, 5)), ink.line("M-2 0h4", 1.3)),
  ],
  "the-house": [
    steel("M-9 10V-2c0-12 18-12 18 0v12z"),
    wood("M-6 10V-2c0-8 12-8 12 0v12z"),
    ink(traceBox(-3, -3, 6, 2)),
    brass(traceDisc(3, 4, 1.3)),
  ],
  "the-wall": [ink.line(traceDisc(0, -7, 3), 2), ink("M-10 8-6-4H6l4 12z"), ivory.line("M-4-1 4 5M4-1-4 5", 1.5)],
  "the-wheel": [
    repeatInRow(2, 14, 0, wood("M-4 8-2.5 0h5L4 8z")),
    wood("M-4-1-2.5-10h5L4-1z"),
    red(traceDisc(0, 5.5, 2.2)),
  ],
  "the-arm": [
    wood(traceBox(-10, -8, 20, 16, 1)),
    ink(traceBox(-7.5, -5.5, 15, 11)),
    ivory.line("M-5-3-2 0 0-2 5 3M5-1v4H1", 1.2),
  ],
  "the-fish": [
    ivory(traceBox(-6, 1, 6, 9)),
    brass(traceBox(-9, 9, 12, 2, 1)),
    wood.rod("M-3-7 10-3", 0.9),
    steel("M-9-1-3-11 3-1z"),
  ],
  "the-water": [
    steel.rod("M-5 0v-4c0-7 10-7 10 0v4", 2),
    brass(traceBox(-8, -1, 16, 11, 2)),
    ink("M-1 7l.5-3a1.5 1.5 0 1 1 1 0L1 7z"),
  ],
  "the-mouth": repeatInRow(3, 0, 6, brass("M-8-1 0-5l8 4v4L0-1l-8 4z")),
  "the-needle": [
    steel(traceBox(-11, -6, 16, 3.5)),
    ink.line("M3-6l2-3M-1 0c-1 5 5 4 5 0", 1.2),
    wood("M-6-3H3l2-3C10-4 12 6 9 8 2 10 7 1 1 0h-6z"),
  ],
  "the-flint": rotateBy(
    -20,
    wood.rod("M3-4h8", 2.5),
    steel("M-10-6H4V6q-7 2-14 0z"),
    ivory.line("M-8 4q5 1 10 0"),
    ink(traceDisc(-7, -3, 0.8)),
  ),
  "the-mark": [skin(traceDisc(0, 3, 7)), placeAt(0, -6, 0.6, crown), ink(traceBox(-9, 0, 18, 4)), ink.line("M-2 7h4")],
  "the-eye": [eye, ink.line("M-8-10 8-7M7 5q3 3 1 6", 1.4), brass.line(traceDisc(0, 0, 7), 1.2)],
  "the-tooth": [
    ink(traceBox(-9, 0, 4, 10)),
    placeAt(
      -7,
      1,
      1,
      rotateBy(-28, ivory(traceBox(-3, -2, 22, 4, 1)), red.flat(traceBox(3, -1.6, 4, 3.2), traceBox(11, -1.6, 4, 3.2))),
    ),
    placeAt(5, 6, 0.43, coin),
  ],
  "the-plant": [
    wood.rod("M-8-10v21", 1),
    red("M-7-9C-1-12 4-5 10-8V2C4 5-1-2-7 1z"),
    placeAt(3, 7, 0.45, rotateBy(150, crown)),
  ],
  "the-serpent": [repeatInRow(3, 7, 0, placeAt(0, -5, 0.42, cardBack)), steel("M-10 2C-9 13 9 13 10 2z")],
  "the-ox": moneyBag,
  "amber-acorn": [
    steel(traceOval(1, 9, 2.5, 1.5)),
    sky(traceOval(-1, 5, 4.5, 2.3)),
    steel(traceOval(1, 1, 6.5, 2.6)),
    sky(traceOval(-1, -3, 8.5, 3)),
    steel(traceOval(0, -7, 10, 3)),
  ],
  "verdant-leaf": [
    placeAt(0, 3, 0.6, foolsCap),
    ink.line(`M-9 9V0c0-11 18-11 18 0v9M-4 9V0q0-7 4-8 4 1 4 8v9M-9-1H9${traceDisc(0, -10, 1.5)}`, 1),
    wood(traceBox(-10, 8, 20, 3, 1)),
  ],
  "violet-vessel": [
    plum("M-11 3C-11-7 2-5 4 1q3 0 3-3L4-6l4 1 3-3q2 17-10 17-12 0-12-6z"),
    ivory("M-11 4H2Q0 9-5 8z"),
    ivory.flat(traceDisc(-3, 1, 1)),
    blue.line("M-4-5q0-6-4-4M-4-5q0-6 4-4", 1.2),
  ],
  "crimson-heart": [
    red(traceDisc(0, 0, 10)),
    ivory.line("M0 0a1.5 1.5 0 0 1 3 0 3 3 0 0 1-6 0 4.5 4.5 0 0 1 9 0 6 6 0 0 1-12 0 7.2 7.2 0 0 1 12-5.5", 1.4),
  ],
  "cerulean-bell": [wood.rod("M-8-7H8M0-10v6"), mirrorX(ink.line("M7-6 4 1", 0.6)), placeAt(0, 5.5, 0.62, ace)],
};

function drawRollerBlind(cloth: Paint, drop: number): Drawing {
  return [
    ivory(traceBox(-9, -9, 18, 20, 1)),
    ink.line("M0-9v20M-9 4H9"),
    cloth(traceBox(-9, -9, 18, drop + 1), traceDisc(0, drop - 6, 1.5)),
    wood(traceBox(-11, -11, 22, 3.5, 1.5)),
  ];
}

export const BLINDS = {
  small: drawRollerBlind(blue, 7),
  big: drawRollerBlind(brass, 14),
};
