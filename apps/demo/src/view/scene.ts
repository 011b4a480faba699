// What one panel shows.
import { junctionsOf } from "@principal-curves/core/internal";
import {
  type Colouring,
  colouringOf,
  curveStyles,
  fittedTrend,
  type LineStyles,
  type ShownTrend,
  straightLine,
  trendStyles,
} from "@principal-curves/plotting/toolkit";
import { type Edge, type Fit, type PlotInput, type Points, project, type RowColour } from "principal-curves";
import type { Data } from "principal-curves/io";
import type { Values } from "../form/controls.js";
import type { Fitted } from "../work/fit.js";
import { type Camera, trendCamera } from "./camera.js";

export interface Scene {
  camera: Camera;
  /** The rows, in the columns of the fit that is shown. */
  points: Points;
  picture?: Omit<PlotInput, "points">;
  /** The column that is shown against λ, if it is not the cloud. */
  trend?: ShownTrend;
  /** The best straight line, if it is shown. */
  line?: Points;
  /** Whether the pointer sprays points. */
  draws?: boolean;
}

/** How the rows are to be shown. */
export interface Showing {
  values: Values;
  camera?: Camera;
  colour?: RowColour;
  draws: boolean;
}

export function sceneOf({ values, camera, colour, draws }: Showing, data?: Data, fitted?: Fitted): Scene | undefined {
  if (!camera) return undefined;
  const { points = camera.rows, names } = data?.embedding ?? { points: data?.points };
  if (!data || !fitted) return { camera, points, draws };
  const own = { ...fitted.picture, colour: colour ?? fitted.picture.colour };
  const [j, { dim }] = [Number(values.column), data.points];
  const trend =
    j < dim ? fittedTrend(data.points, own.result, j, data.columns[j], own.curveNames) : own.trends?.[j - dim];
  if (trend) return { camera: trendCamera(trend, own.result), points: data.points, picture: own, trend };
  const result = fitted.embedded ?? own.result;
  // The band has one radius in all directions, which three axes of different scales cannot show.
  const uncertainty = camera.axes.length === 3 && !camera.equal ? undefined : result.uncertainty;
  const picture = { ...own, ...(names && { columns: names, downward: false }), result: { ...result, uncertainty } };
  return { camera, points, picture, draws, line: values.line ? straightLine(points, result) : undefined };
}

/** A scene with the curves of an earlier iteration in place of its result, and the rows projected on those. */
export function atIteration(scene: Scene, curves: Edge[]): Scene {
  const { picture, points } = scene;
  if (!picture) return scene;
  const last = { ...picture.result, lineages: undefined, assignment: undefined, uncertainty: undefined };
  const model = { ...last, curves, junctions: junctionsOf(curves), space: curves[0]?.space ?? last.space };
  const result: Fit = { ...model, ...project(model, points, { missing: "skip" }), perRow: {} };
  return { ...scene, picture: { ...picture, result } };
}

/** The colours of a scene, for a light or a dark background. */
export interface Look {
  dark: boolean;
  /** Of the rows; they are grey without it. */
  colouring?: Colouring;
  styles?: LineStyles;
}

export function lookOf({ picture, trend }: Scene, dark: boolean): Look {
  if (!picture) return { dark };
  const colouring = colouringOf(picture.result, picture.colour, dark);
  const choices = { dark, categories: colouring.categories };
  const ofTrend = trend && trendStyles(picture, trend, trend.j !== undefined, choices);
  return {
    dark,
    colouring: ofTrend?.hasGreyRows ? undefined : colouring,
    styles: ofTrend ?? curveStyles(picture, choices),
  };
}
