// The curves of a fit in a frame, with their arrows, landmarks and names.
import { createCurve, toPoints } from "@principal-curves/core";
import { pointsAlong } from "@principal-curves/core/toolkit";
import { spanOf } from "./axis.js";
import { bandLayers } from "./band.js";
import { isThin, type Landmark, landmarksOf, placesOf } from "./landmarks.js";
import { type Figure, type LineStyles, showsLineages } from "./line-styles.js";
import { drawNames, type NamedPoint } from "./names.js";
import { drawPanel, type Frame, type Layer, lineLayer, pixelsIn, type Series } from "./panel.js";
import { pathOf, stretchesOf } from "./scene.js";
import { drawSlantedAxes } from "./slanted-axes.js";
import { INK, type LineStyle } from "./svg.js";
import type { View } from "./view.js";

/** Number of curves above which smaller marks are used. */
const MANY_CURVES = 24;
/** Spacing of arrowheads along a curve, in pixels. */
const ARROW_GAP = 220;

/** How the curves are drawn in one frame. */
export interface Pen extends Pick<LineStyles, "styleOf"> {
  /** The unit of the marks' sizes, in pixels. */
  size: number;
  /** Whether the rows lie so close to the curves that the marks must keep clear of them. */
  thin: boolean;
  /** Whether names and numbers are written. */
  writes: boolean;
}

export function penFor({ result }: Figure, view: View, frame: Frame, { styleOf }: LineStyles, writes = true): Pen {
  const [across, up] = view.units;
  const zoom = Math.max((across * frame.width) / spanOf(frame.x.domain), (up * frame.height) / spanOf(frame.y.domain));
  return {
    size: frame.width < 200 || result.curves.length > MANY_CURVES ? 1.5 : 2,
    thin: up > 0 && isThin(result, zoom),
    styleOf,
    writes,
  };
}

/** Lines in their styles. Those of one style make one mark, which keeps a map of thousands of streets quick. */
export function styledLines(
  lines: readonly Series[],
  width: number,
  { styleOf }: Pick<Pen, "styleOf">,
  hasHalo: boolean,
): Layer[] {
  const groups = new Map<string, { style: LineStyle; members: Series[] }>();
  for (const [l, line] of lines.entries()) {
    const style = styleOf(l);
    const key = `${style.colour} ${style.dash} ${style.bold}`;
    if (!groups.has(key)) groups.set(key, { style, members: [] });
    groups.get(key)?.members.push(line);
  }
  return Array.from(groups.values(), ({ style, members }) =>
    lineLayer(members, style.bold ? 1.6 * width : width, style, hasHalo),
  );
}

/**
 * Arrowheads in the direction of increasing λ. They are spaced in pixels, since the axes may stretch the curve. Among
 * several curves, the middle of each is kept free for its number.
 */
function drawArrows(pixels: readonly number[][], fill: string, { size, thin }: Pen, isAlone: boolean): string {
  const scale = (thin ? 2.6 : 3.4) * size;
  const arrows = stretchesOf((k) => Number.isNaN(pixels[k][0] + pixels[k][1]), pixels.length).flatMap(([from, to]) => {
    const curve = createCurve(toPoints(pixels.slice(from, to)));
    const count = curve.length < 8 * scale ? 0 : Math.min(8, Math.ceil(curve.length / ARROW_GAP));
    return Array.from({ length: count }, (_, k) => {
      const at = ((k + (isAlone ? 0.5 : 0.78)) / count) * curve.length;
      const [x0, y0, x, y, x2, y2] = pointsAlong(curve, [at - scale, at, at + scale]).data;
      const degrees = ((Math.atan2(y2 - y0, x2 - x0) * 180) / Math.PI).toFixed(0);
      const transform = `translate(${x.toFixed(1)},${y.toFixed(1)}) rotate(${degrees}) scale(${scale.toFixed(1)})`;
      return `<path d="M1,${thin ? -1.8 : 0}l-2,.7l.5,-.7l-.5,-.7z" transform="${transform}"/>`;
    });
  });
  return arrows.length ? `<g fill="${fill}" stroke="white" stroke-width="0.1">${arrows.join("")}</g>` : "";
}

/** A small ring for a junction, and a ringed dot for a root. */
function drawGlyph({ kind, text }: Landmark, [x, y]: number[], { size, writes }: Pen): string {
  const disc = (radius: number, paint: string): string =>
    `<circle cx="${x.toFixed(1)}" cy="${y.toFixed(1)}" r="${(radius * size).toFixed(1)}" ${paint}/>`;
  const ring = `fill="white" stroke="${INK}" stroke-width="${(0.7 * size).toFixed(1)}"`;
  if (kind === "junction") return disc(1.5, ring);
  const [outer, inner] = text && writes ? [3.2, 1.7] : [2, 1];
  return kind === "root" ? `<g aria-label="root">${disc(outer, ring)}${disc(inner, `fill="${INK}"`)}</g>` : "";
}

/** The landmarks at their `places`, and their names. `paths` are the curves. All are in pixels. */
function drawLandmarks(marks: Landmark[], places: number[][], paths: number[][][], frame: Frame, pen: Pen): string {
  const glyphs = marks.map((mark, k) => drawGlyph(mark, places[k], pen));
  if (!pen.writes) return glyphs.join("");
  const names = marks.flatMap(({ kind, text, branch }, k): NamedPoint[] => {
    const [x, y] = places[k];
    if (!text || Number.isNaN(x + y)) return [];
    // A lineage's name stands beyond its tip, so as not to hide it, and any other above its point.
    const [fromX, fromY] = (kind === "fate" && paths[branch].at(-2)) || [x, y + 1];
    const ring = kind === "branch" && /^\d\d?$/.test(text) ? pen.styleOf(branch).colour : undefined;
    return [{ x, y, text, angle: Math.atan2(y - fromY, x - fromX) || 0, ring }];
  });
  // Numbers keep clear of glyphs and tips. A name on another curve's line would seem to be that one's.
  const kept = places.filter((_, k) => marks[k].kind !== "branch");
  return glyphs.join("") + drawNames(names, frame, { marks: kept, lines: paths.length > MANY_CURVES ? [] : paths });
}

/** The markup of a frame with the curves of a fit, over the layers `beneath`. */
export async function drawCurves(
  figure: Figure,
  view: View,
  frame: Frame,
  pen: Pen,
  beneath: Layer[] = [],
): Promise<string> {
  const { result, curveNames } = figure;
  const toPixels = pixelsIn(frame);
  const inPixels = ({ x, y }: Series): number[][] => Array.from(x, (across, k) => toPixels(across, y[k]));
  const paths = result.curves.map((curve) => view.place(pathOf(curve)));
  // A wide line would hide the rows of a thin track, and a halo would hide the band.
  const hasBand = result.uncertainty !== undefined;
  const width = pen.size * (hasBand || (pen.thin && paths.length === 1) ? 0.75 : 1.25);
  const layers = [...beneath, ...bandLayers(result, view), ...styledLines(paths, width, pen, !hasBand)];
  const pixels = paths.map(inPixels);
  const marks = landmarksOf(result, curveNames).filter(({ kind }) => kind !== "branch" || !showsLineages(figure));
  return [
    await drawPanel(frame, layers),
    drawSlantedAxes(view, frame),
    ...pixels.map((path, c) => drawArrows(path, pen.styleOf(c).colour, pen, paths.length === 1)),
    drawLandmarks(marks, inPixels(view.place(placesOf(result, marks))), pixels, frame, pen),
  ].join("");
}
