import {
  brass,
  green,
  ink,
  ivory,
  mirrorX,
  placeAt,
  red,
  repeatAround,
  repeatInRow,
  rotateBy,
  sky,
  steel,
  traceBox,
  traceDisc,
  traceOval,
  traceStar,
  wood,
} from "./drawing.ts";
import { ace, cardBack, coin, coins, crown, DIAMOND, dollar, drawSparkle, telescope } from "./motifs.ts";

const skittle = [ivory("M-2 9c-4-8 1-10 1-13-4-7 6-7 2 0 0 3 5 5 1 13z"), red.line("M-1.5-2h3", 1.3)];

/** Jokers that earn or save money. */
export const MONEY_JOKERS = {
  "credit-card": [
    ivory("M-10-9H4v20l-3-2-3 2-3-2-5 2z"),
    ink.line("M-7-5h7M-7-2h5"),
    red.line("M-7 4h5", 1.4),
    red("M2 3Q2-7 11-11 11-1 2 3z"),
    ink.line("M0 7 7-5"),
  ],
  "delayed-gratification": [
    green(traceBox(-5, 3, 4, 5, 1), traceBox(4, 3, 4, 5, 1), traceOval(-8.5, 0, 3, 2.5)),
    wood("M-7 4C-7-10 11-10 11 4z"),
    brass.line("M0-3h4l2 3-2 3H0l-2-3zM-2 0h-3M6 0h3M0-3l-1-2M4-3l1-2"),
    ink.flat(traceDisc(-9, -0.5, 0.6)),
  ],
  "business-card": [
    sky("M-5-5q-3 1-3 4v9q0 3 3 3H5q3 0 3-3v-9q0-3-3-4z"),
    placeAt(0, -8, 0.35, coin),
    steel(traceBox(-6, -6, 12, 2.5, 1)),
    placeAt(0, 5, 0.7, coins),
  ],
  egg: rotateBy(
    18,
    green("M-5 11V0q0-3 3-4v-6h4v6q3 1 3 4v11z"),
    red(traceBox(-2.5, -11, 5, 4)),
    ivory(traceBox(-5, 1, 10, 7)),
    brass(traceStar(0, 4.5, 2.7)),
  ),
  "faceless-joker": [
    rotateBy(
      -20,
      wood("M-8-9h9V0q9 1 9 6H-8z"),
      ink("M-8 6h18v2H-1l-2-1v2h-5z"),
      brass.line("M-2-6h3M-2-3h3M-1 1l2-1"),
    ),
    placeAt(8, -8, 0.35, rotateBy(25, crown)),
  ],
  "to-do-list": [
    brass(traceDisc(0, -5, 2)),
    steel("M-10 6C-10-8 10-8 10 6z"),
    ivory(traceBox(-12, 6, 24, 2.5, 1)),
    ivory.line("M-6 3q0-4 4-5", 1.2),
    ink.line("M-7-5q-2-2 0-4M7-5q2-2 0-4"),
  ],
  "cloud-9": [
    placeAt(0, -1, 1, repeatInRow(2, 13, 0, skittle)),
    placeAt(0, 0, 1.15, skittle),
    red(traceDisc(7, 8, 3.5)),
  ],
  rocket: [
    green.rod("M0 11C5 4-5-1 1-8", 1.2),
    green("M1 7q3-6 10-4-4 7-10 4zM-1 2q-9 2-10-5 7-1 10 5zM0-3q3-5 8-3Q5-1 0-3z"),
    placeAt(0, -8, 0.35, coin),
  ],
  "gift-card": rotateBy(
    35,
    ink.line("M0-7c-7-7 3-7 0 0"),
    ivory("M-6 10V-4l6-6 6 6v14z"),
    red(traceDisc(0, -5.5, 1.3)),
    placeAt(0, 3, 0.85, green.line(dollar, 1.4)),
  ),
  "reserved-parking": [
    ink(traceBox(-10, -10, 20, 15)),
    placeAt(0, 0, 0.45, crown),
    mirrorX(red("M0-10h10V4H7Q8-3 0-10")),
    brass("M-11 4h22L8 11H-8z"),
    ink.line("M-5 6v3M0 6v3M5 6v3"),
  ],
  "mail-in-rebate": [
    placeAt(-3, -4, 0.5, rotateBy(-20, cardBack)),
    placeAt(3, -4, 0.5, rotateBy(15, ace)),
    wood.rod("M5 3l6-5M5 4l1 6", 0.9),
    green("M-10-2H8L5 5H-6z"),
    brass(traceDisc(-6, 7, 3.5)),
    ink(traceDisc(-6, 7, 0.5)),
  ],
  "to-the-moon": [
    mirrorX(ink(traceBox(5, 8, 3, 3))),
    green(traceBox(-10, -10, 20, 19, 2)),
    brass.line(traceBox(-7.5, -7.5, 15, 14)),
    placeAt(0, -0.5, 1, repeatAround(3, brass.rod("M0-4.5v9", 0.6)), steel(traceDisc(0, 0, 2.7))),
  ],
  "golden-joker": [
    ivory(traceBox(-4, -11, 8, 6)),
    placeAt(0, -8, 0.4, ink.line(dollar)),
    brass("M-10 5-7-5H7l3 10z"),
    repeatInRow(2, 0, 3.5, repeatInRow(4, 3.5, 0, red.flat(traceDisc(0, 0, 1.1)))),
    wood(traceBox(-11, 5, 22, 5, 1)),
    ivory(traceDisc(0, 7.5, 1)),
  ],
  "trading-card": [
    ink.line("M-11-9H9q3-2 0-3M-7-9v7M7-9v7M0-9V3", 1.3),
    brass(traceDisc(-7, -1, 4), traceDisc(7, -1, 4), traceDisc(0, 6.5, 4)),
  ],
  "golden-ticket": [
    brass("M0-7C12-14 10 0 7 4 5 14 3 10 2 5q-2-3-4 0c-1 5-3 9-5-1C-10 0-12-14 0-7z"),
    ivory.line("M-6-2q-1-4 2-4", 1.2),
    ivory(traceStar(8, -8, 4, 4, 0.3)),
  ],
  "rough-gem": [
    brass.rod(traceDisc(0, 4.5, 5.5), 1.8),
    placeAt(0, -5.5, 0.7, red(DIAMOND), ivory.line("M-3 0 0-4")),
    drawSparkle(8, -8),
    drawSparkle(-8, -5, 2),
  ],
  matador: [
    wood.rod("M0-11V8q-2 4-5 0", 0.8),
    red("M-11 1C-10-12 10-12 11 1Q7-2 4 1 0-2-4 1-7-2-11 1z"),
    ivory("M-4 1Q-4-6 0-9 4-6 4 1 0-2-4 1z"),
    placeAt(7, 7, 0.32, coin),
  ],
  satellite: [telescope, placeAt(-6, -8, 0.35, coin)],
  astronomer: [
    wood("M-8-10l5 3h6l5-3V3C8 13-8 13-8 3z"),
    mirrorX(ivory(traceDisc(3.7, -2, 3.5)), ink(traceDisc(3.7, -2, 1.2)), ink.line("M8 2Q3 4 5 9")),
    brass("M-1.5 1h3L0 5z"),
  ],
};
