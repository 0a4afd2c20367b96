import {
  blue,
  brass,
  type Drawing,
  green,
  ink,
  ivory,
  mirrorX,
  placeAt,
  plum,
  red,
  rotateBy,
  skin,
  traceBox,
  traceDisc,
  traceOval,
  traceStar,
  wood,
} from "./drawing.ts";
import { crown } from "./motifs.ts";

type Point = readonly [x: number, y: number];

/** Draws `figure` with a star at each of `points`. */
function drawConstellation(figure: Drawing, ...points: Point[]): Drawing {
  return [figure, points.map(([x, y]) => ivory.flat(traceStar(x, y, 3.2, 4, 0.35)))];
}

/** Each figure has as many stars as its hand has scoring cards. */
export const STARS = {
  pluto: drawConstellation(
    [brass.line(traceDisc(0, -9, 2), 1), red("M-7-3 0-7l7 4-2 13H-5z"), ink.flat(traceDisc(0, 2, 4))],
    [0, 2],
  ),
  mercury: drawConstellation(
    mirrorX(brass.line("M-7 10 4-3", 1.5), placeAt(6, -5, 1, rotateBy(40, blue(traceOval(0, 0, 3.3, 6))))),
    [-6, -5],
    [6, -5],
  ),
  uranus: drawConstellation(
    [mirrorX(red("M0 0 9-7V7z")), brass(traceDisc(0, 0, 2.3))],
    [-9, -7],
    [9, -7],
    [-9, 7],
    [9, 7],
  ),
  venus: drawConstellation([green("M0-9 9 8H-9z"), brass("M0 0 3 8h-6z")], [0, -9], [9, 8], [-9, 8]),
  saturn: drawConstellation(green("M-10 11V8h4V4h4V0h4v-4h4v-4h4v19z"), [-8, 6], [-4, 2], [0, -2], [4, -6], [8, -10]),
  jupiter: drawConstellation(
    [brass.line("M-8-8v20", 1.4), red("M-8-8H9L3-2l6 6H-8z")],
    [-8, -8],
    [9, -8],
    [3, -2],
    [9, 4],
    [-8, 4],
  ),
  earth: drawConstellation(
    [wood("M-8-1H8V9H-8z"), red("M-8-1 0-9l8 8z"), brass(traceBox(-2, 3, 4, 6))],
    [0, -9],
    [-8, -1],
    [8, -1],
    [-8, 9],
    [8, 9],
  ),
  mars: drawConstellation(
    [blue("M0-9 9 0 0 9-9 0z"), brass.line("M0-9V9M-9 0H9", 1.5)],
    [0, -9],
    [9, 0],
    [0, 9],
    [-9, 0],
  ),
  neptune: drawConstellation(
    [blue("M3-9-11 4-5 4-8 10-2 7-2 12 9-3z"), red(traceDisc(6, -6, 4.5))],
    [6, -6],
    [0, -1],
    [-9, 3],
    [-6, 8],
    [-1, 9],
  ),
  "planet-x": drawConstellation(skin(traceStar(0, 0, 11)), [0, -9], [9, -3], [5, 8], [-5, 8], [-9, -3]),
  ceres: drawConstellation(
    [plum("M-9 9V-4h4v4h2l3-9 3 9h2v-4h4V9z"), brass("M-2 9V5q2-3 4 0v4z")],
    [0, -9],
    [-7, -5],
    [7, -5],
    [-8, 9],
    [8, 9],
  ),
  eris: drawConstellation(placeAt(0, 1, 0.95, crown), [0, -8], [-9, -4], [9, -4], [-7, 7], [7, 7]),
};
