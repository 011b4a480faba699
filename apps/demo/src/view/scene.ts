// What one panel shows.
import { type Colouring, colouringOf, curveColour, hasCurveColours } from "@principal-curves/plotting/toolkit";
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

/** The colours of a scene on one ground. */
export interface Look {
  /** Of the rows; they are grey without it. */
  colouring?: Colouring;
  /** Of each curve or line; it is ink without one. */
  colourOf(line: number): string | undefined;
  dashOf(line: number): number[];
}

const DASHES = [[], [8, 6], [1, 5], [10, 5, 1, 5], [16, 6]];

export function lookOf({ picture, trend }: Scene, dark: boolean): Look {
  const colour = picture?.colour ?? "lambda";
  const hasLines = (trend?.lines.length ?? 0) > 1;
  // Against λ, colours for λ would say nothing, so several lines have them instead.
  const isColoured = trend
    ? hasLines && (colour === "lambda" || colour === "branch")
    : picture && hasCurveColours(picture);
  return {
    colouring: hasLines && colour === "lambda" ? undefined : picture && colouringOf(picture.result, colour, dark),
    colourOf: (line) => (isColoured ? curveColour(line, dark) : undefined),
    dashOf: (line) => (hasLines && !isColoured ? DASHES[line % DASHES.length] : []),
  };
}
