import {
  blue,
  brass,
  type Drawing,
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
  traceBox,
  traceDisc,
  traceOval,
  traceStar,
} from "./drawing.ts";
import { WAX_SEALS } from "./modifiers.ts";
import { ace, crown, drawCard, drawFan, drawSparkle, flame, foolsCap, ghost, heart } from "./motifs.ts";

/** Draws a ghost behind `thing`. */
function drawGhostWith(...thing: Drawing[]): Drawing {
  return [placeAt(-4, -5, 0.85, rotateBy(-10, ghost)), placeAt(3.5, 5.5, 0.72, thing)];
}

export const PHANTOMS = {
  familiar: [placeAt(0, 3, 1, ghost), placeAt(0, -8, 0.6, crown)],
  grim: drawGhostWith(drawFan(2, ace)),
  incantation: [repeatInRow(2, 11, -2, repeatInRow(2, 1, 12, placeAt(0, 0, 0.55, ghost)))],
  talisman: drawGhostWith(WAX_SEALS.gold),
  "deja-vu": drawGhostWith(WAX_SEALS.red),
  trance: drawGhostWith(WAX_SEALS.blue),
  medium: drawGhostWith(WAX_SEALS.purple),
  aura: [brass(traceStar(0, 0, 13, 12, 0.7)), placeAt(0, 0, 0.75, ghost)],
  cryptid: repeatInRow(3, 5.5, 3, placeAt(0, 0, 0.8, ghost)),
  sigil: drawGhostWith(drawFan(3, drawCard(ivory, placeAt(0, 0, 0.6, heart)))),
  ouija: drawGhostWith(green(traceBox(-11, -8, 22, 16, 3)), ivory.line("M-6-3H6M-6 3H6", 2.2)),
  immolate: [placeAt(0, 0, 1.25, flame), placeAt(0, 4, 0.6, ghost)],
  wraith: [placeAt(0, 3, 1, ghost), placeAt(0, -8, 0.65, foolsCap)],
  ectoplasm: [
    sky(traceDisc(0, 0, 12)),
    placeAt(
      0,
      0,
      0.9,
      ink("M-7 10V-2c0-11 14-11 14 0v12L3.5 7 0 10-3.5 7z"),
      mirrorX(ivory.flat(traceOval(2.7, -2, 1.2, 2))),
    ),
  ],
  ankh: [
    brass(traceOval(0, 0, 11, 13)),
    blue(traceOval(0, 0, 9, 11)),
    repeatInRow(2, 7, 0, placeAt(0, 0, 0.55, ghost)),
  ],
  hex: [
    [red, brass, green].map((band, index) => band.line(`M${2.5 * index - 11} 4a1 1.2 0 0 1 ${22 - 5 * index} 0`, 2.5)),
    placeAt(0, 5, 0.72, ghost),
  ],
  "the-soul": [
    placeAt(0, 3, 1, ghost),
    placeAt(0, -9, 0.6, brass("M-6 6-7-8H7L6 6z", traceOval(0, 6, 10, 2))),
    mirrorX(red("M0 4l4-2v4z")),
    drawSparkle(9, -5),
    drawSparkle(-9, -5),
  ],
  "black-hole": [repeatAround(12, brass(traceStar(0, 10.5, 2.5, 4))), placeAt(0, 0, 0.65, ghost)],
};
