import {
  blue,
  brass,
  createPaint,
  type Drawing,
  dusk,
  green,
  ink,
  ivory,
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
  traceStar,
  wood,
} from "./drawing.ts";
import {
  ace,
  basket,
  coin,
  coins,
  crown,
  drawChip,
  drawFan,
  drawSparkle,
  foolsCap,
  ghost,
  glove,
  HEART,
  moneyBag,
  spade,
  telescope,
  topHat,
  wand,
} from "./motifs.ts";

export const WRAPPERS = {
  arcana: { paper: plum, emblem: [wand, drawSparkle(-3, -6, 5), drawSparkle(6, 5, 4)] },
  celestial: { paper: blue, emblem: brass(traceStar(0, 1, 11)) },
  standard: { paper: green, emblem: drawFan(3, ace) },
  buffoon: { paper: brass, emblem: foolsCap },
  spectral: { paper: dusk, emblem: ghost },
};

export const DECK_BACKS = {
  red: { paper: red, emblem: basket },
  blue: { paper: blue, emblem: glove },
  yellow: { paper: brass, emblem: moneyBag },
  green: { paper: green, emblem: coins },
  black: { paper: ink, emblem: foolsCap },
  magic: { paper: plum, emblem: [placeAt(0, 3, 0.85, topHat), placeAt(2, -3, 0.8, wand)] },
  nebula: { paper: createPaint("#1f2f5c"), emblem: telescope },
  ghost: { paper: dusk, emblem: ghost },
  abandoned: { paper: wood, emblem: [placeAt(0, 2, 0.9, rotateBy(160, crown))] },
  checkered: { paper: createPaint("#6e1f27"), emblem: [placeAt(-4, -4, 0.7, spade), placeAt(4, 5, 0.7, red(HEART))] },
  zodiac: { paper: createPaint("#c56a2c"), emblem: [wand, blue(traceStar(-4, -5, 6)), placeAt(6, 6, 0.45, coin)] },
  painted: { paper: createPaint("#2b8a8f"), emblem: drawFan(5, ace) },
  anaglyph: { paper: createPaint("#b8577d"), emblem: repeatInRow(2, 7, 5, placeAt(0, 0, 0.75, drawChip(brass))) },
  plasma: {
    paper: steel,
    emblem: [wood("M-4 9 0 1l4 8z"), brass.rod("M-11 1h22"), blue(traceDisc(-7, -4, 3.7)), red(traceDisc(7, -4, 3.7))],
  },
  erratic: {
    paper: createPaint("#6d7a2e"),
    emblem: rotateBy(20, ivory(traceBox(-8, -8, 16, 16, 3)), repeatInRow(3, 4.3, 4.3, red(traceDisc(0, 0, 1.4)))),
  },
};

/** Shows `level` as a number of dots, so that stakes are distinguishable without colour. */
function drawShield(field: Paint, level: number): Drawing {
  const dots = repeatAround(level, ink.flat(traceDisc(0, level > 1 ? -4 : 0, 1.2)));
  return [field("M-10-9Q-3-8 0-11 3-8 10-9V1Q9 8 0 11-9 8-10 1z"), ivory(traceDisc(0, 0, 6.3)), dots];
}

export const SHIELDS = {
  white: drawShield(ivory, 1),
  red: drawShield(red, 2),
  green: drawShield(green, 3),
  black: drawShield(ink, 4),
  blue: drawShield(blue, 5),
  purple: drawShield(plum, 6),
  orange: drawShield(createPaint("#d9742b"), 7),
  gold: drawShield(brass, 8),
};

/** Cards as bars: height stands for rank and colour for suit. */
function drawRankBars(ranks: readonly number[], flush = false): Drawing {
  return ranks.map((rank, index) =>
    (flush || index % 2 ? red : ink)(
      traceBox(4.4 * (index - ranks.length / 2) + 0.6, 9 - 3.6 * rank, 3.2, 3.6 * rank, 1),
    ),
  );
}

export const HAND_SHAPES = {
  "high-card": drawRankBars([5]),
  pair: drawRankBars([4, 4]),
  "two-pair": drawRankBars([4, 4, 2, 2]),
  "three-of-a-kind": drawRankBars([4, 4, 4]),
  straight: drawRankBars([1, 2, 3, 4, 5]),
  flush: drawRankBars([2, 5, 1, 4, 3], true),
  "full-house": drawRankBars([4, 4, 4, 2, 2]),
  "four-of-a-kind": drawRankBars([4, 4, 4, 4]),
  "straight-flush": drawRankBars([1, 2, 3, 4, 5], true),
  "five-of-a-kind": drawRankBars([4, 4, 4, 4, 4]),
  "flush-house": drawRankBars([4, 4, 4, 2, 2], true),
  "flush-five": drawRankBars([4, 4, 4, 4, 4], true),
};
