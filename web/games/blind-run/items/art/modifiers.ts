import {
  blue,
  brass,
  green,
  ink,
  ivory,
  placeAt,
  plum,
  red,
  repeatAround,
  rotateBy,
  skin,
  sky,
  steel,
  traceBox,
  traceDisc,
  traceStar,
} from "./drawing.ts";
import { boulder, dollar, drawChip, drawSeal, fourLeaves, fourSuits, ingot, key } from "./motifs.ts";

export const MATERIALS = {
  bonus: drawChip(blue),
  mult: [red(traceStar(0, 0, 12, 8, 0.75)), ivory.line("M0-5V5M-5 0H5", 2.4)],
  wild: [ivory(traceBox(-11, -11, 22, 22, 5)), fourSuits],
  glass: [sky(traceBox(-9, -10, 18, 20, 2)), ivory.line("M-6 1 2-7M-3 5 6-4", 1.6)],
  steel: [
    steel(traceBox(-10, -10, 20, 20, 2)),
    repeatAround(4, ink(traceDisc(6.5, 6.5, 0.9))),
    ivory.line("M-4 3 3-4", 1.4),
  ],
  stone: boulder,
  gold: ingot,
  lucky: fourLeaves,
};

export const FINISHES = {
  foil: [steel(traceDisc(0, 0, 11)), repeatAround(8, ivory.flat("M0 0-2-10h4z"))],
  holographic: [skin(traceDisc(0, 0, 11)), sky.line(traceDisc(0, 0, 8), 2.5), plum.line(traceDisc(0, 0, 4), 1.5)],
  polychrome: [
    [red, brass, green, sky, blue, plum].map((band, index) =>
      rotateBy(60 * index, band.flat("M0 0V-11a11 11 0 0 1 9.5 5.5z")),
    ),
    ink.line(traceDisc(0, 0, 11)),
  ],
  negative: [ivory(traceDisc(0, 0, 11)), ink("M0-11a11 11 0 0 0 0 22z")],
};

export const WAX_SEALS = {
  red: drawSeal(red, "M-4-3l3 3-3 3M1-3l3 3-3 3"),
  gold: drawSeal(brass, dollar),
  blue: drawSeal(blue, traceStar(0, 0, 3.5)),
  purple: drawSeal(plum, "M-4 4 3-3"),
};

export const BADGES = {
  eternal: [plum(traceDisc(0, 0, 11)), ivory.line("M0 0C9-10 9 10 0 0S-9 10 0 0", 1.8)],
  perishable: [blue(traceDisc(0, 0, 11)), ivory.line("M-5-6H5L-5 6H5z", 1.6)],
  rental: [red(traceDisc(0, 0, 11)), placeAt(0, 0, 0.8, rotateBy(40, key))],
};
