// Maps what a camera shows to the pixels of a stage, in the same view and frame that a plot would have.
import { flatPoints, rowOf, unitsAtCentre } from "@principal-curves/core/internal";
import {
  axisEnds,
  BARE_MARGIN,
  domainOf,
  type Frame,
  firstTwo,
  frameFor,
  MARGIN,
  spanOf,
  type View,
} from "@principal-curves/plotting/toolkit";
import type { PlotInput, Points, Space } from "principal-curves";
import { createPoints } from "principal-curves/toolkit";
import type { Camera } from "./camera.js";

/** The rotation of three axes, in radians. */
export interface Turn {
  yaw: number;
  pitch: number;
}

export interface Lens {
  view: View;
  frame: Frame;
  /** Where the frame lies on the stage. */
  left: number;
  top: number;
}

type OwnView = NonNullable<PlotInput["view"]>;

/** Orthographic projection of points on a camera's three axes, which get one length unless they share one scale. */
function turned({ data, n }: Points, { axes, equal }: Camera, { yaw, pitch }: Turn): Points {
  const [a, b, c] = axes.map(({ domain }) => (domain[0] + domain[1]) / 2);
  const zoom = axes.map(({ domain }) => (equal ? 1 : 1 / spanOf(domain)));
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

/** Each axis on the lowest or the leftmost edge of the box that runs its way, where it is clear of the rows. */
function slantedAxes(camera: Camera, turn: Turn): OwnView["axes"] {
  const valuesAt = (corner: number): number[] => camera.axes.map(({ domain }, j) => domain[(corner >> j) & 1]);
  const all = [0, 1, 2, 3, 4, 5, 6, 7];
  const corners = turned(flatPoints(Float64Array.from(all.flatMap(valuesAt)), 3), camera, turn);
  return camera.axes.map(({ name = "", domain }, j) => {
    const edges = all
      .filter((corner) => !((corner >> j) & 1))
      .map((corner) => ({ from: [...rowOf(corners, corner)], to: [...rowOf(corners, corner | (1 << j))] }));
    const [dx, dy] = [0, 1].map((k) => edges[0].to[k] - edges[0].from[k]);
    const sign = Math.abs(dx) > Math.abs(dy) ? Math.sign(dx) : -Math.sign(dy);
    const reach = ({ from: [x, y] }: (typeof edges)[0]): number => sign * (dy * x - dx * y);
    return { name, domain, ...edges.sort((a, b) => reach(b) - reach(a))[0] };
  });
}

/** What a camera shows, as the `view` of a plot. */
export function plotView(camera: Camera, turn: Turn): OwnView {
  const [x = "", y = ""] = camera.axes.map(({ name }) => name);
  if (camera.axes.length === 2) return { place: camera.place, names: [x, y] };
  const place = (points: Points): Points => turned(camera.place(points), camera, turn);
  return { place, names: [x, y], axes: slantedAxes(camera, turn) };
}

/** The lens of a camera on a stage of this size. `space` is that of the fit, if there is one. */
export function lensOf(camera: Camera, [width, height]: number[], turn: Turn, space?: Space): Lens {
  const { place, axes } = plotView(camera, turn);
  const [x, y] = camera.axes;
  const [across, up] = camera.isRaw && space ? unitsAtCentre(space) : [1, 1];
  const rows = axes ? turned(camera.rows, camera, turn) : camera.rows;
  const view: View = {
    rows: firstTwo(rows),
    place: (points) => firstTwo(place(points)),
    names: [x.name, y.name],
    equal: camera.equal || axes !== undefined,
    units: axes ? [1, 1] : [across, y.name === undefined ? 0 : (up ?? 1)],
    axes,
  };
  const domains = axes
    ? (["x", "y"] as const).map((side) => domainOf([view.rows[side], axisEnds(view)[side]]))
    : [x.domain, y.domain];
  const { left, top, right, bottom } = axes ? BARE_MARGIN : MARGIN;
  const size = { width: Math.max(1, width - left - right), height: Math.max(1, height - top - bottom) };
  return { view, frame: frameFor(view, domains, size, y.downward), left, top };
}

/** The coordinates under a pixel of the stage, if it is inside the frame. */
export function placeUnder({ frame, left, top }: Lens, pixelX: number, pixelY: number): [number, number] | undefined {
  const { x, y, width, height } = frame;
  const [across, down] = [(pixelX - left) / width, (pixelY - top) / height];
  const isInside = across >= 0 && across <= 1 && down >= 0 && down <= 1;
  return isInside ? [x.domain[0] + across * spanOf(x.domain), y.domain[1] - down * spanOf(y.domain)] : undefined;
}

/** A stage's aspect ratio, chosen so that a wide cloud leaves little space above and below it. */
export function aspectOf({ axes, equal }: Camera): number {
  if (axes.length === 3) return 1;
  return equal ? Math.max(0.9, (0.9 * spanOf(axes[0].domain)) / spanOf(axes[1].domain)) : 1.2;
}
