// Maps the axes of a camera to the pixels of a canvas.
import { type Axis, spanOf, withSpan } from "@principal-curves/plotting/toolkit";
import type { Points } from "principal-curves";
import { createPoints } from "principal-curves/toolkit";
import type { Camera } from "./camera.js";

/** The rotation of three axes, in radians. */
export interface Turn {
  yaw: number;
  pitch: number;
}

export interface Lens {
  /** The axes as they are shown, and the rectangle that they fill if they are two. */
  axes: Axis[];
  box: { left: number; top: number; width: number; height: number };
  toPixels(placed: Points): Points;
  /** Pixels per unit of each axis. */
  zoom: number[];
}

/** Room for the ticks and names of two axes, in pixels. */
const MARGIN = { left: 62, right: 12, top: 12, bottom: 42 };

/** Orthographic projection of 3D points, rotated about the middle of the axes, each of which is scaled by `zoom`. */
export function turned(
  { data, n }: Points,
  axes: readonly Axis[],
  zoom: readonly number[],
  { yaw, pitch }: Turn,
): Points {
  const [a, b, c] = axes.map(({ domain }) => (domain[0] + domain[1]) / 2);
  const [cosYaw, sinYaw, cosPitch, sinPitch] = [Math.cos(yaw), Math.sin(yaw), Math.cos(pitch), Math.sin(pitch)];
  const flat = createPoints(n, 2);
  for (let i = 0; i < n; i++) {
    const x = zoom[0] * (data[3 * i] - a);
    const z = zoom[2] * (data[3 * i + 2] - c);
    flat.data[2 * i] = cosYaw * x + sinYaw * z;
    flat.data[2 * i + 1] = cosPitch * zoom[1] * (data[3 * i + 1] - b) - sinPitch * (cosYaw * z - sinYaw * x);
  }
  return flat;
}

/** Scale factors that give three axes the same length, unless they share one scale. */
export const stretchOf = ({ axes, equal }: Camera): number[] =>
  axes.map(({ domain }) => (equal ? 1 : 1 / spanOf(domain)));

function lens3d(camera: Camera, width: number, height: number, turn: Turn): Lens {
  const { axes } = camera;
  const stretch = stretchOf(camera);
  const diagonal = Math.hypot(...axes.map(({ domain }, j) => spanOf(domain) * stretch[j]));
  const zoom = stretch.map((factor) => (factor * Math.min(width, height)) / diagonal);
  function toPixels(placed: Points): Points {
    const flat = turned(placed, axes, zoom, turn);
    for (let k = 0; k < flat.data.length; k += 2) {
      flat.data[k] += width / 2;
      flat.data[k + 1] = height / 2 - flat.data[k + 1];
    }
    return flat;
  }
  return { axes, box: { left: 0, top: 0, width, height }, toPixels, zoom };
}

/** The lens of a camera on a canvas of this size. */
export function lensOf(camera: Camera, width: number, height: number, turn: Turn): Lens {
  if (camera.axes.length === 3) return lens3d(camera, width, height, turn);
  const { left, top, right, bottom } = MARGIN;
  const box = { left, top, width: Math.max(1, width - left - right), height: Math.max(1, height - top - bottom) };
  const sides = [box.width, box.height];
  const unit = Math.max(...camera.axes.map(({ domain }, j) => spanOf(domain) / sides[j]));
  const axes = camera.axes.map((axis, j) =>
    camera.equal ? { ...axis, domain: withSpan(axis.domain, unit * sides[j]) } : axis,
  );
  const zoom = axes.map(({ domain }, j) => sides[j] / spanOf(domain));
  const [x, { domain, downward }] = axes;
  const [origin, way] = downward ? [domain[0], 1] : [domain[1], -1];
  function toPixels({ data, n }: Points): Points {
    const pixels = createPoints(n, 2);
    for (let k = 0; k < 2 * n; k += 2) {
      pixels.data[k] = left + zoom[0] * (data[k] - x.domain[0]);
      pixels.data[k + 1] = top + way * zoom[1] * (data[k + 1] - origin);
    }
    return pixels;
  }
  return { axes, box, toPixels, zoom };
}

/** The coordinates under a pixel on two axes, if it is inside them. */
export function placeUnder({ axes, box, zoom }: Lens, x: number, y: number): [number, number] | undefined {
  const [across, down] = [x - box.left, y - box.top];
  const isInside = across >= 0 && across <= box.width && down >= 0 && down <= box.height;
  return isInside ? [axes[0].domain[0] + across / zoom[0], axes[1].domain[1] - down / zoom[1]] : undefined;
}

/** A canvas's aspect ratio, chosen so that a wide cloud leaves little space above and below it. */
export function aspectOf({ axes, equal }: Camera): number {
  if (axes.length === 3) return 1;
  return equal ? Math.max(0.9, (0.9 * spanOf(axes[0].domain)) / spanOf(axes[1].domain)) : 1.2;
}
