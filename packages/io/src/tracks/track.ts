import { show } from "@principal-curves/core/toolkit";
import { TableError } from "../errors.js";

/** One recorded place. */
export interface Fix {
  lon: number;
  lat: number;
  /** In metres; NaN if it was not recorded. */
  elevation: number;
  time?: string;
  /** Whether it is a marker, or part of a planned route, beside a recorded track. */
  aside?: boolean;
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

export function toNumber(value: unknown): number {
  return typeof value === "number" ? value : typeof value === "string" && value.trim() ? Number(value) : Number.NaN;
}

export const isOnGlobe = (lon: number, lat: number): boolean => lon >= -180 && lon <= 360 && Math.abs(lat) <= 90;

/** The same fixes, to be placed on the curve but not fitted. */
export const setAside = (track: Track): Track => track.map((fix) => ({ ...fix, aside: true }));

/** A checked fix. `at` names its place in the file. */
export function toFix(at: string, lon: unknown, lat: unknown, elevation: unknown, time: unknown): Fix {
  const [east, north, height] = [lon, lat, elevation].map(toNumber);
  if (!isOnGlobe(east, north)) {
    throw new TableError(`expected a longitude and a latitude in degrees; got ${show(lon)} and ${show(lat)}`, { at });
  }
  return {
    lon: east,
    lat: north,
    elevation: Number.isFinite(height) ? height : Number.NaN,
    time: typeof time === "string" || typeof time === "number" ? String(time) : undefined,
  };
}
