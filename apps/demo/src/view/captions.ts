// The line under a picture: what the pointer does, or the facts of the row that it is on.
import type { Fit } from "principal-curves";
import { round } from "principal-curves/io";
import type { Scene } from "./scene.js";

const TOUCH = matchMedia("(hover: none)");

/** Whether λ can start anywhere. On curves that neither close nor branch, it starts at an end. */
const startsAnywhere = ({ curves, junctions }: Fit): boolean =>
  junctions.length > 0 || curves.every(({ closed }) => closed);

/** The words on the button that starts λ from the marked row. */
export const startWords = ({ picture }: Scene): string =>
  picture && startsAnywhere(picture.result) ? "Start here" : "Start at the nearest end";

/** What the pointer does. `canStart` says whether the start of λ can be moved. */
export function hintOf({ picture, draws, camera }: Scene, canStart: boolean): string {
  if (draws) return "Drag to spray points.";
  const turns = camera.axes.length === 3 ? " Drag to turn." : "";
  if (!picture) return turns;
  if (TOUCH.matches) return `Tap a point to read it.${turns}`;
  if (!canStart) return `Point at a row to read it.${turns}`;
  return `Click a point to start λ ${startsAnywhere(picture.result) ? "there" : "at the nearest end"}.${turns}`;
}

/** A row's position and distance on the curves that are shown, and the value that colours it. */
export function readoutOf({ result, curveNames, colour }: NonNullable<Scene["picture"]>, row: number): string {
  const branch = result.branch[row];
  const value = typeof colour === "object" ? colour.values[row] : null;
  const facts = [
    branch < 0 ? "on no curve" : `λ ${round(result.lambda[row])}, distance ${round(result.distance[row])}`,
    branch >= 0 && result.curves.length > 1 && !curveNames && `branch ${branch}`,
    typeof colour === "object" && `${colour.name} ${typeof value === "number" ? round(value) : (value ?? "missing")}`,
  ];
  return facts.filter(Boolean).join(", ");
}
