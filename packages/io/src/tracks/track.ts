import { show } from "@principal-curves/core/toolkit";
import { TableError } from "../errors.js";

/** One recorded place. */
export interface Fix {
  lon: number;
  lat: number;
  /** In metres; NaN if it was not recorded. */
  elevation: number;
  time?: string;
  /** What else a GeoJSON point says of itself. */
  properties?: Record<string, unknown>;
}

/** Fixes in recorded order. */
export type Track = Fix[];

/** A parsed element of GPX or object of GeoJSON. */
export type Element = Record<string, unknown> | null | undefined;

/** The elements of a field that may hold none, one or a list. */
export function listOf(value: unknown): Element[] {
  return value === undefined || value === null ? [] : ([value].flat() as Element[]);
}

function toNumber(value: unknown): number {
  return typeof value === "number" ? value : typeof value === "string" && value.trim() ? Number(value) : Number.NaN;
}

/** A checked fix. `at` names its place in the file. */
export function toFix(at: string, lon: unknown, lat: unknown, elevation: unknown, time: unknown): Fix {
  const [east, north, height] = [lon, lat, elevation].map(toNumber);
  if (!(east >= -180 && east <= 360 && Math.abs(north) <= 90)) {
    throw new TableError(`expected a longitude and a latitude in degrees; got ${show(lon)} and ${show(lat)}`, { at });
  }
  return {
    lon: east,
    lat: north,
    elevation: Number.isFinite(height) ? height : Number.NaN,
    time: typeof time === "string" || typeof time === "number" ? String(time) : undefined,
  };
}
