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
import {
  ace,
  arrow,
  basket,
  cardBack,
  coin,
  coins,
  drawBook,
  drawCard,
  drawFan,
  drawGem,
  drawSparkle,
  flame,
  foolsCap,
  ghost,
  glove,
  topHat,
  wand,
} from "./motifs.ts";

function drawShelf(cards: number): Drawing {
  return [
    repeatInRow(cards, 22 / cards, 0, placeAt(0, 2, 1.45 / cards, cardBack)),
    wood(traceBox(-12, 7, 24, 3)),
    red("M-12-4-9-10H9l3 6z"),
    repeatInRow(3, 7, 0, ivory.flat(traceBox(-1.5, -9.5, 3, 5))),
  ];
}

function drawSaleTag(paper: Paint): Drawing {
  return rotateBy(
    -20,
    paper("M-11 0-6-7H10V7H-6z"),
    ink.line(`M-1 4 6-4${traceDisc(-1, -2.5, 1.5)}${traceDisc(6, 2.5, 1.5)}`, 1.2),
  );
}

const wheel = [wood.rod(traceDisc(0, 0, 9)), repeatAround(4, wood.rod("M0-9V9", 0.5)), brass(traceDisc(0, 0, 2.5))];
const drop = "M0-5C6 3 2 4 0 4S-6 3 0-5z";
const plus = [green(traceDisc(7, 7, 4.5)), ivory.line("M7 4.5v5M4.5 7h5", 1.4)];

/** A perk is followed by its upgrade. */
export const PERKS = {
  overstock: drawShelf(3),
  "overstock-plus": drawShelf(4),
  "clearance-sale": drawSaleTag(brass),
  liquidation: [placeAt(0, -4, 0.75, flame), placeAt(0, 4, 0.9, drawSaleTag(ivory))],
  hone: [steel("M-9 2v5c0 4 18 4 18 0V2"), brass(traceOval(0, 2, 9, 3)), drawSparkle(-2, -6, 5), drawSparkle(6, -6)],
  "glow-up": [drawGem(blue), drawSparkle(8, -8, 4), drawSparkle(-8, 6, 4), drawSparkle(8, 6)],
  "reroll-surplus": wheel,
  "reroll-glut": [placeAt(-2, 1, 0.95, wheel), placeAt(7, -5, 1.3, brass(drop))],
  "crystal-ball": [placeAt(0, -4, 0.7, wand), blue("M-8-2H8v8L0 11-8 6z"), ivory.line("M-6 1H6")],
  "omen-globe": [placeAt(0, -4, 0.7, ghost), plum(traceBox(-10, 2, 20, 9, 1)), drawSparkle(0, 6.5)],
  telescope: drawBook(blue, brass(traceStar(0, 0, 10))),
  observatory: [
    steel.rod("M0-1 9-9", 2.5),
    blue("M-9 3C-9-10 9-10 9 3z"),
    ivory(traceBox(-10, 3, 20, 8)),
    ink(traceBox(-2, 6, 4, 5)),
    drawSparkle(-8, -8),
  ],
  grabber: [placeAt(-2, -1, 0.9, ace), plus],
  "nacho-tong": [placeAt(-1, -2, 1, drawFan(2, ace)), plus],
  wasteful: [placeAt(-2, -1, 0.9, basket), plus],
  recyclomancy: [
    steel("M-9-5H5L4 10H-8z", traceBox(-10, -7, 16, 3, 1), traceBox(-4, -9, 4, 2)),
    ink.line("M-5-2v9M-1-2v9"),
    plus,
  ],
  "tarot-merchant": [wand, drawSparkle(-3, -6, 4)],
  "tarot-tycoon": [mirrorX(wand), drawSparkle(0, -8, 4)],
  "planet-merchant": blue(traceStar(0, 1, 11)),
  "planet-tycoon": [blue(traceStar(-3, 3, 8.5)), brass(traceStar(6, -5, 6)), ivory(traceStar(-6, -8, 3.5))],
  "seed-money": drawBook(green, coin),
  "money-tree": [
    repeatInRow(3, 7, 0, ivory(traceBox(-2, -3, 4, 11))),
    green("M-11-3 0-11 11-3z", traceBox(-11, 8, 22, 3)),
    brass(traceDisc(0, -6, 2)),
  ],
  blank: [ink.line("M-5-6 0-11l5 5"), wood(traceBox(-10, -6, 20, 16)), ivory(traceBox(-7, -3, 14, 10))],
  antimatter: [
    ink.line("M-5-6 0-11l5 5"),
    brass(traceBox(-10, -6, 20, 16)),
    ivory(traceBox(-8, -4, 16, 12)),
    placeAt(0, 2, 0.6, foolsCap),
  ],
  "magic-trick": drawFan(3, cardBack),
  illusion: [drawFan(3, drawCard(brass, placeAt(0, 0, 0.5, drawGem(red)))), drawSparkle(-8, -9)],
  hieroglyph: [wood.rod("M0-10v21", 2), placeAt(0, -3, 1.1, rotateBy(180, ivory(arrow)))],
  petroglyph: [wood.rod("M0-10v21", 2), repeatInRow(2, 0, 9, placeAt(0, -2, 0.9, rotateBy(180, brass(arrow))))],
  "directors-cut": [placeAt(0, -4, 0.6, coin), ivory(traceBox(-10, -2, 20, 12, 1)), ink.line("M-10-2 0 6l10-8")],
  retcon: [placeAt(0, 5, 0.8, repeatInRow(2, 12, 0, coins)), placeAt(0, -5, 0.65, topHat)],
  "paint-brush": [placeAt(-1, -1, 0.95, glove), plus],
  palette: [mirrorX(placeAt(5, -2, 0.75, rotateBy(15, glove))), plus],
};
