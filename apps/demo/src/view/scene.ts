// What one panel shows.
import {
  type Colouring,
  colouringOf,
  curveColour,
  hasCurveColours,
  trendStyles,
} from "@principal-curves/plotting/toolkit";
import type { PlotInput, Points, Trend } from "principal-curves";
import type { Camera } from "./camera.js";

export interface Scene {
  camera: Camera;
  /** The rows, in the columns of the fit that is shown. */
  points: Points;
  picture?: Omit<PlotInput, "points">;
  /** The column that is shown against λ, if it is not the cloud. */
  trend?: Trend;
  /** Whether the pointer sprays points. */
  draws?: boolean;
  nameRow(row: number): string;
}

/** The colours of a scene, for a light or a dark background. */
export interface Look {
  /** Of the rows; they are grey without it. */
  colouring?: Colouring;
  /** Of each curve or line; undefined means the text colour. */
  colourOf(line: number): string | undefined;
  dashOf(line: number): number[];
}

export function lookOf({ picture, trend }: Scene, dark: boolean): Look {
  const colour = picture?.colour ?? "lambda";
  const { hasGreyRows, colourOf, dashOf } = trendStyles(trend?.lines.length ?? 0, colour, dark);
  const colouring = hasGreyRows ? undefined : picture && colouringOf(picture.result, colour, dark);
  if (trend) return { colouring, colourOf, dashOf };
  const isColoured = picture && hasCurveColours(picture);
  return { colouring, colourOf: (curve) => (isColoured ? curveColour(curve, dark) : undefined), dashOf: () => [] };
}
