import { InputError } from "../errors.js";
import type { Points } from "./points.js";

/** The mean radius of the Earth, in metres. */
const RADIUS = 6_371_008.8;
const RADIANS = Math.PI / 180;
/** cos 120°. Farther from the centre than that, the projection stretches lengths more than fourfold. */
const MIN_COSINE = -0.5;

/** A stereographic projection on the plane tangent at `origin`. It is conformal, and singular only at the antipode. */
export interface GeoPlane {
  /** Longitude and latitude, in degrees. */
  origin: [number, number];
  /** Longitudes are returned in [west, west + 360). It is −180, or 0 if the data have longitudes above 180. */
  west: number;
}

/** Whether two numbers can be a longitude and a latitude in degrees. */
export const isOnGlobe = (lon: number, lat: number): boolean => lon >= -180 && lon <= 360 && Math.abs(lat) <= 90;

/** Throws unless the points are longitudes and latitudes in degrees. */
export function checkDegrees({ data, n, dim }: Points): void {
  if (dim !== 2)
    throw new InputError(
      `geo needs 2 columns, longitude then latitude, and at most an elevation after them; got ${dim}`,
    );
  for (let row = 0; row < n; row++) {
    const [lon, lat] = [data[2 * row], data[2 * row + 1]];
    if (lon < -180 || lon > 360)
      throw new InputError(`expected a longitude from −180 to 360; got ${lon}`, { row, column: 0 });
    if (Math.abs(lat) > 90) {
      throw new InputError(`expected a latitude from −90 to 90, after the longitude; got ${lat}`, { row, column: 1 });
    }
  }
}

/** The tangent plane at the weighted spherical mean of the points. */
export function createPlane({ data, n }: Points, weights: Float64Array): GeoPlane {
  let [x, y, z, west] = [0, 0, 0, -180];
  for (let i = 0; i < n; i++) {
    const [lon, lat] = [data[2 * i] * RADIANS, data[2 * i + 1] * RADIANS];
    x += weights[i] * Math.cos(lat) * Math.cos(lon);
    y += weights[i] * Math.cos(lat) * Math.sin(lon);
    z += weights[i] * Math.sin(lat);
    if (data[2 * i] > 180) west = 0;
  }
  return { origin: [Math.atan2(y, x) / RADIANS, Math.atan2(z, Math.hypot(x, y)) / RADIANS], west };
}

/** Turns degrees into metres east and north on the plane, in place. */
export function toPlane({ origin }: GeoPlane, { data, n }: Points): void {
  const [sin0, cos0] = [Math.sin(origin[1] * RADIANS), Math.cos(origin[1] * RADIANS)];
  for (let i = 0; i < n; i++) {
    const [lon, lat] = [(data[2 * i] - origin[0]) * RADIANS, data[2 * i + 1] * RADIANS];
    const [sin, cos] = [Math.sin(lat), Math.cos(lat)];
    const stretch = (2 * RADIUS) / Math.max(1e-12, 1 + sin0 * sin + cos0 * cos * Math.cos(lon));
    data[2 * i] = stretch * cos * Math.sin(lon);
    data[2 * i + 1] = stretch * (cos0 * sin - sin0 * cos * Math.cos(lon));
  }
}

/** Throws if a projected point is more than 120° from the point of tangency. */
export function checkDistanceFromCentre({ data, n }: Points): void {
  const limit = 2 * RADIUS * Math.sqrt((1 - MIN_COSINE) / (1 + MIN_COSINE));
  for (let row = 0; row < n; row++) {
    if (Math.hypot(data[2 * row], data[2 * row + 1]) > limit) {
      throw new InputError(
        "geo needs every place within 120° of the data's centre; this one is farther; " +
          "with geo off, the columns are fitted as plain numbers",
        { row },
      );
    }
  }
}

/** Turns metres on the plane into degrees, in place. */
export function fromPlane({ origin, west }: GeoPlane, { data, n }: Points): void {
  const [sin0, cos0] = [Math.sin(origin[1] * RADIANS), Math.cos(origin[1] * RADIANS)];
  for (let i = 0; i < n; i++) {
    const [east, north] = [data[2 * i] / RADIUS, data[2 * i + 1] / RADIUS];
    const up = 1 - (east * east + north * north) / 4;
    const [x, z] = [up * cos0 - north * sin0, up * sin0 + north * cos0];
    const lon = origin[0] + Math.atan2(east, x) / RADIANS;
    data[2 * i] = lon - 360 * Math.floor((lon - west) / 360);
    data[2 * i + 1] = Math.atan2(z, Math.hypot(x, east)) / RADIANS;
  }
}

/** The great-circle distance in metres between two points of the plane. */
export function metresBetween(ax: number, ay: number, bx: number, by: number): number {
  const stretch = (x: number, y: number): number => 1 + (x * x + y * y) / (4 * RADIUS * RADIUS);
  const chord = Math.sqrt(((ax - bx) ** 2 + (ay - by) ** 2) / (stretch(ax, ay) * stretch(bx, by)));
  return 2 * RADIUS * Math.asin(Math.min(1, chord / (2 * RADIUS)));
}
