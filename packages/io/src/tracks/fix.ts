import type { Fix } from "@principal-curves/core";
import { isOnGlobe, show } from "@principal-curves/core/internal";
import { TableError } from "../errors.js";

function toNumber(value: unknown): number {
  return typeof value === "number" ? value : typeof value === "string" && value.trim() ? Number(value) : Number.NaN;
}

/** Validates and builds a GPS fix. `at` is its location in the file, for errors. */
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
