// Chooses the camera of the cloud. The panels share it, so that they line up.
import { flatPoints, isScaled } from "@principal-curves/core/internal";
import type { Fit } from "principal-curves";
import type { Data } from "principal-curves/io";
import { type Camera, cloudCamera, drawingCamera } from "./camera.js";

/** The last camera, and the inputs that it was made from. */
let last: { from: unknown[]; camera?: Camera } = { from: [] };

/** The camera for some rows and their fits so far, or for a drawing. `standardises` is what the user asked for. */
export function cameraFor(
  data: Data | undefined,
  fits: Fit[],
  standardises: boolean,
  drawing?: number[],
): Camera | undefined {
  const scaled = !data?.embedding && (standardises || fits.some(isScaled));
  const unskewed = fits.find(({ space }) => space.unskew)?.space;
  const from = [data, scaled, unskewed, drawing];
  if (from.every((part, k) => part === last.from[k])) return last.camera;
  const { points, names } = data?.embedding ?? { points: data?.points, names: data?.columns };
  const hints = data?.embedding
    ? { scaled }
    : { scaled, unskewed, geo: data?.options.geo, downward: data?.layout.area?.downward };
  const camera = drawing
    ? drawingCamera(flatPoints(Float64Array.from(drawing), 2), names)
    : points && cloudCamera(points, names ?? [], hints);
  last = { from, camera };
  return camera;
}
