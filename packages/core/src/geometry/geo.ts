import { InputError } from "../errors.js";
import { createPoints, type Points } from "./points.js";

/** The mean radius of the Earth, in metres. */
const EARTH_RADIUS = 6_371_008.8;
const RADIANS = Math.PI / 180;
/** Rows are too spread for a plane if this `share` of them is over 75° from its origin. Lengths stretch 1.6-fold there. */
const SPREAD = { share: 0.05, cosine: Math.cos(75 * RADIANS) };

/** A stereographic projection on the plane tangent at `origin`. It is conformal, and singular only at the antipode. */
export interface GeoPlane {
  /** Longitude and latitude, in degrees. */
  origin: [number, number];
  /** Longitudes are returned in [west, west + 360). It is −180, or 0 if the data have longitudes above 180. */
  west: number;
  /** Whether the places are on the sky. Lengths are then degrees, and not metres. */
  sky?: true;
  /** Whether the places spread too far for a plane. They are then fitted as points of a sphere, in three columns. */
  sphere?: true;
}

/** The radius of the sphere, in the units of λ. */
export const radiusOf = ({ sky }: Pick<GeoPlane, "sky">): number => (sky ? 1 / RADIANS : EARTH_RADIUS);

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

/** Places as points of a sphere about the origin. */
export function toSphere({ data, n }: Points, radius = 1): Points {
  const points = createPoints(n, 3);
  for (let i = 0; i < n; i++) {
    const lon = data[2 * i] * RADIANS;
    const lat = data[2 * i + 1] * RADIANS;
    points.data[3 * i] = radius * Math.cos(lat) * Math.cos(lon);
    points.data[3 * i + 1] = radius * Math.cos(lat) * Math.sin(lon);
    points.data[3 * i + 2] = radius * Math.sin(lat);
  }
  return points;
}

const toRange = (lon: number, west: number): number => lon - 360 * Math.floor((lon - west) / 360);

/** The longitude and latitude in the direction of each point. */
export function fromSphere({ data, n }: Points, west: number): Points {
  const places = createPoints(n, 2);
  for (let i = 0; i < n; i++) {
    const [x, y, z] = [data[3 * i], data[3 * i + 1], data[3 * i + 2]];
    places.data[2 * i] = toRange(Math.atan2(y, x) / RADIANS, west);
    places.data[2 * i + 1] = Math.atan2(z, Math.hypot(x, y)) / RADIANS;
  }
  return places;
}

/** The tangent plane at the weighted spherical mean of some places, and whether they spread too far for it. */
export function createPlane(places: Points, weights: Float64Array, sky = false): GeoPlane {
  const { data, n } = toSphere(places);
  let [x, y, z, total, far, west] = [0, 0, 0, 0, 0, sky ? 0 : -180];
  for (let i = 0; i < n; i++) {
    x += weights[i] * data[3 * i];
    y += weights[i] * data[3 * i + 1];
    z += weights[i] * data[3 * i + 2];
    total += weights[i];
    if (places.data[2 * i] > 180) west = 0;
    else if (sky && places.data[2 * i] < 0) west = -180;
  }
  const least = SPREAD.cosine * Math.hypot(x, y, z);
  for (let i = 0; i < n; i++)
    if (x * data[3 * i] + y * data[3 * i + 1] + z * data[3 * i + 2] <= least) far += weights[i];
  const origin: GeoPlane["origin"] = [Math.atan2(y, x) / RADIANS, Math.atan2(z, Math.hypot(x, y)) / RADIANS];
  return { origin, west, ...(sky && { sky }), ...(far > SPREAD.share * total && { sphere: true }) };
}

/** Turns degrees into lengths east and north on the plane, in place. */
export function toPlane(plane: GeoPlane, { data, n }: Points): void {
  const [{ origin }, radius] = [plane, radiusOf(plane)];
  const [sin0, cos0] = [Math.sin(origin[1] * RADIANS), Math.cos(origin[1] * RADIANS)];
  for (let i = 0; i < n; i++) {
    const lon = (data[2 * i] - origin[0]) * RADIANS;
    const sin = Math.sin(data[2 * i + 1] * RADIANS);
    const cos = Math.cos(data[2 * i + 1] * RADIANS);
    const stretch = (2 * radius) / Math.max(1e-12, 1 + sin0 * sin + cos0 * cos * Math.cos(lon));
    data[2 * i] = stretch * cos * Math.sin(lon);
    data[2 * i + 1] = stretch * (cos0 * sin - sin0 * cos * Math.cos(lon));
  }
}

/** Turns lengths on the plane into degrees, in place. */
export function fromPlane(plane: GeoPlane, { data, n }: Points): void {
  const [{ origin, west }, radius] = [plane, radiusOf(plane)];
  const [sin0, cos0] = [Math.sin(origin[1] * RADIANS), Math.cos(origin[1] * RADIANS)];
  for (let i = 0; i < n; i++) {
    const east = data[2 * i] / radius;
    const north = data[2 * i + 1] / radius;
    const up = 1 - (east * east + north * north) / 4;
    const x = up * cos0 - north * sin0;
    data[2 * i] = toRange(origin[0] + Math.atan2(east, x) / RADIANS, west);
    data[2 * i + 1] = Math.atan2(up * sin0 + north * cos0, Math.sqrt(x * x + east * east)) / RADIANS;
  }
}

/** The factor by which the plane stretches lengths at one of its points. */
export const stretchAt = (plane: GeoPlane, x: number, y: number): number =>
  1 + (x * x + y * y) / (2 * radiusOf(plane)) ** 2;

/** The length of the great-circle arc over a chord. */
export function arcOver(plane: GeoPlane, chord: number): number {
  return 2 * radiusOf(plane) * Math.asin(Math.min(1, chord / (2 * radiusOf(plane))));
}
