// The geometry of arrowheads and landmarks, in pixels, for both the SVG plots and a canvas.
import { createCurve, type Points } from "@principal-curves/core";
import { flatPoints, pointsAlong } from "@principal-curves/core/toolkit";
import type { Landmark } from "./landmarks.js";
import { stretchesOf } from "./scene.js";

/** The style of the marks in one plot. */
export interface MarkStyle {
  /** The base line width, and whether the rows lie so close to the curve that marks must keep clear of them. */
  size: number;
  thin: boolean;
}

/** Spacing of arrowheads along a curve, in pixels. */
const ARROW_GAP = 220;

/**
 * Arrowheads in the direction of increasing λ: an SVG path, and where to put it. They are spaced in pixels, since the
 * axes may stretch the curve. Among several curves, the middle of each is kept free for its number.
 */
export function arrowsAlong(
  pixels: Points,
  { size, thin }: MarkStyle,
  curves: number,
): { path: string; x: number; y: number; angle: number; scale: number }[] {
  const scale = (thin ? 2.6 : 3.4) * size;
  return stretchesOf((k) => Number.isNaN(pixels.data[2 * k]), pixels.n).flatMap(([from, to]) => {
    const curve = createCurve(flatPoints(pixels.data.subarray(2 * from, 2 * to), 2));
    const count = curve.length < 8 * scale ? 0 : Math.min(8, Math.ceil(curve.length / ARROW_GAP));
    return Array.from({ length: count }, (_, k) => {
      const at = ((k + (curves > 1 ? 0.78 : 0.5)) / count) * curve.length;
      const [x0, y0, x, y, x2, y2] = pointsAlong(curve, [at - scale, at, at + scale]).data;
      return { path: `M1,${thin ? -1.8 : 0}l-2,.7l.5,-.7l-.5,-.7z`, x, y, angle: Math.atan2(y2 - y0, x2 - x0), scale };
    });
  });
}

/** A landmark as concentric discs, which are solid or have a rim, and the height of its text. */
export interface Glyph {
  discs: { y: number; radius: number; solid?: boolean }[];
  textY: number;
  /** Whether the text stands inside the disc, in the colour of its curve. Otherwise it stands beside it. */
  isBadge: boolean;
}

/** The glyph of a landmark that lies `y` pixels below the top. */
export function glyphOf({ kind, text = "" }: Landmark, y: number, { size, thin }: MarkStyle): Glyph {
  const top = y - (thin ? 12 : 0);
  if (kind === "branch" && /^\d\d?$/.test(text))
    return { discs: [{ y: top, radius: 8 }], textY: top + 3.5, isBadge: true };
  const radii = { junction: [1.5], root: text ? [3.2, 1.7] : [2, 1], branch: [], fate: [] }[kind];
  const discs = radii.map((radius, k) => ({ y, radius: radius * size, solid: k > 0 }));
  return { discs, textY: y < 24 ? y + 20 : y - 11, isBadge: false };
}
