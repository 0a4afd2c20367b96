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
  red,
  repeatInRow,
  rotateBy,
  traceBox,
  traceDisc,
  traceStar,
} from "./drawing.ts";
import { FINISHES } from "./modifiers.ts";
import { ace, again, arrow, basket, coin, coins, DIAMOND, drawFan, foolsCap, glove, topHat } from "./motifs.ts";
import { WRAPPERS } from "./table.ts";

function drawParcel({ paper, emblem }: { readonly paper: Paint; readonly emblem: Drawing }): Drawing {
  return [paper("M-8-8l2-2H9V8l-2 2H-8z"), ink.line("M-8-8H7v18M7-8l2-2"), placeAt(-0.5, 1, 0.55, emblem)];
}

function drawEditionToken(finish: Drawing): Drawing {
  return [finish, placeAt(0, 0, 0.55, foolsCap)];
}

export const TOKENS = {
  uncommon: [placeAt(0, -3, 0.8, foolsCap), repeatInRow(2, 6, 0, placeAt(0, 8, 0.35, green(DIAMOND)))],
  rare: [placeAt(0, -3, 0.8, foolsCap), repeatInRow(3, 6, 0, placeAt(0, 8, 0.35, red(DIAMOND)))],
  foil: drawEditionToken(FINISHES.foil),
  holographic: drawEditionToken(FINISHES.holographic),
  polychrome: drawEditionToken(FINISHES.polychrome),
  negative: drawEditionToken(FINISHES.negative),
  voucher: rotateBy(-20, green("M-11-6h22v4q-3 2 0 4v4h-22V2q3-2 0-4z"), ivory(traceStar(0, 0, 4.5))),
  coupon: [
    red(traceBox(-8, -2, 16, 12), traceBox(-9, -5, 18, 4)),
    brass(traceBox(-1.5, -5, 3, 15)),
    mirrorX(brass.rod("M0-5c3-8 10-2 0 0", 0.7)),
  ],
  d6: [again, placeAt(-1, 0, 0.4, coin)],
  investment: placeAt(0, 0, 1.2, coins),
  juggle: placeAt(0, -1, 1, drawFan(4, ace)),
  double: repeatInRow(2, 7, 5, brass(traceDisc(0, 0, 7)), ivory(traceStar(0, 0, 5))),
  boss: [again, placeAt(-1, 0, 0.45, topHat)],
  standard: drawParcel(WRAPPERS.standard),
  charm: drawParcel(WRAPPERS.arcana),
  meteor: drawParcel(WRAPPERS.celestial),
  buffoon: drawParcel(WRAPPERS.buffoon),
  ethereal: drawParcel(WRAPPERS.spectral),
  handy: [placeAt(-2, -1, 0.9, glove), placeAt(5, 5, 0.5, coin)],
  garbage: [placeAt(-2, -1, 0.9, basket), placeAt(5, 5, 0.5, coin)],
  speed: [placeAt(0, -3, 1.1, blue(arrow)), placeAt(0, 6, 0.5, coin)],
  economy: repeatInRow(2, 8, -6, placeAt(0, 0, 0.7, coin)),
  "top-up": repeatInRow(2, 7, 8, placeAt(0, 0, 0.7, foolsCap)),
  orbital: [placeAt(0, 4, 0.8, rotateBy(-90, blue(arrow))), brass(traceStar(0, -5, 6.5))],
};
