import { range } from "../../../../../src/engine/lists.ts";

/** A tree of SVG paths, in painting order. An emblem's coordinates range from -12 to 12, with y pointing down. */
export type Drawing = Stroke | Placement | readonly Drawing[];

export interface Stroke {
  readonly path: string;
  readonly fill: string;
  readonly stroke: string;
  readonly width: number;
}

export interface Placement {
  readonly transform: string;
  readonly scale: number;
  readonly drawing: Drawing;
}

/** Calling a paint fills paths and outlines them in ink. */
export interface Paint {
  (...paths: string[]): Drawing;
  readonly colour: string;
  /** Filled, with no outline. */
  flat(...paths: string[]): Drawing;
  line(path: string, width?: number): Drawing;
  /** A thick line with an ink outline. */
  rod(path: string, width?: number): Drawing;
}

const INK = "#241f1c";
const OUTLINE_WIDTH = 0.8;

export function createPaint(colour: string): Paint {
  const line = (path: string, width = OUTLINE_WIDTH): Stroke => ({ path, fill: "none", stroke: colour, width });
  return Object.assign(
    (...paths: string[]) => ({ path: paths.join(""), fill: colour, stroke: INK, width: OUTLINE_WIDTH }),
    {
      colour,
      flat: (...paths: string[]) => ({ path: paths.join(""), fill: colour, stroke: "none", width: 0 }),
      line,
      rod: (path: string, width = 1.4) => [
        { ...line(path, width + 2 * OUTLINE_WIDTH), stroke: INK },
        line(path, width),
      ],
    },
  );
}

export const ink = createPaint(INK);
export const ivory = createPaint("#fdf7e7");
export const brass = createPaint("#e2ae45");
export const red = createPaint("#b5333b");
export const green = createPaint("#35895f");
export const blue = createPaint("#3c74b5");
export const wood = createPaint("#98623a");
export const steel = createPaint("#a7b0b6");
export const plum = createPaint("#83509b");
export const sky = createPaint("#b4dfea");
export const dusk = createPaint("#31484c");
export const skin = createPaint("#f2bfa2");

export function traceOval(x: number, y: number, radiusX: number, radiusY: number): string {
  return `M${x - radiusX} ${y}a${radiusX} ${radiusY} 0 1 1 ${2 * radiusX} 0a${radiusX} ${radiusY} 0 1 1 ${-2 * radiusX} 0z`;
}

export function traceDisc(x: number, y: number, radius: number): string {
  return traceOval(x, y, radius, radius);
}

export function traceBox(x: number, y: number, width: number, height: number, cornerRadius = 0): string {
  const traceCorner = (signX: number, signY: number) =>
    `a${cornerRadius} ${cornerRadius} 0 0 1 ${signX * cornerRadius} ${signY * cornerRadius}`;
  const [top, side] = [width - 2 * cornerRadius, height - 2 * cornerRadius];
  return `M${x + cornerRadius} ${y}h${top}${traceCorner(1, 1)}v${side}${traceCorner(-1, 1)}h${-top}${traceCorner(-1, -1)}v${-side}${traceCorner(1, -1)}z`;
}

/** `innerRatio` is the radius of the inner vertices, as a fraction of `radius`. */
export function traceStar(x: number, y: number, radius: number, points = 5, innerRatio = 0.45): string {
  const corners = range(2 * points).map((index) => {
    const angle = (index * Math.PI) / points;
    const vertexRadius = index % 2 ? radius * innerRatio : radius;
    return `${(x + vertexRadius * Math.sin(angle)).toFixed(2)} ${(y - vertexRadius * Math.cos(angle)).toFixed(2)}`;
  });
  return `M${corners.join(" ")}z`;
}

export function placeAt(x: number, y: number, scale: number, ...drawing: Drawing[]): Drawing {
  return { transform: `translate(${x} ${y})scale(${scale})`, scale, drawing };
}

export function rotateBy(degrees: number, ...drawing: Drawing[]): Drawing {
  return { transform: `rotate(${degrees})`, scale: 1, drawing };
}

/** Returns `drawing` and its reflection in the y axis. They overlap by 0.25, which hides the seam between open paths. */
export function mirrorX(...drawing: Drawing[]): Drawing {
  return [drawing, { transform: "matrix(-1 0 0 1 .25 0)", scale: 1, drawing }];
}

export function repeatAround(count: number, ...drawing: Drawing[]): Drawing {
  return range(count).map((index) => rotateBy((360 * index) / count, drawing));
}

/** Returns `count` copies, `stepX` and `stepY` apart, centred on the origin. */
export function repeatInRow(count: number, stepX: number, stepY: number, ...drawing: Drawing[]): Drawing {
  const middle = (count - 1) / 2;
  return range(count).map((index) => placeAt((index - middle) * stepX, (index - middle) * stepY, 1, drawing));
}
