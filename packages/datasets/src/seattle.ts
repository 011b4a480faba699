import { defineDataset, toPoints } from "@principal-curves/core";
import { SEATTLE_DAYS } from "./seattle-days.js";

/** Half-width, in days, of the central difference that measures warming. A shorter one is dominated by brief spells. */
const HALF_WINDOW = 15;

function temperatureOn(day: number): number {
  return SEATTLE_DAYS[(day + SEATTLE_DAYS.length) % SEATTLE_DAYS.length];
}

function row(day: number): number[] {
  return [temperatureOn(day), Number((temperatureOn(day + HALF_WINDOW) - temperatureOn(day - HALF_WINDOW)).toFixed(2))];
}

/** Seattle's climate normals, one row per day. `positions` is the day of the year, from 1. */
export const seattle = defineDataset({
  name: "seattle",
  description: "Seattle's normal year: each day's mean temperature and how fast it is changing, a loop",
  create: () => ({
    load: () => ({
      points: toPoints(SEATTLE_DAYS.map((_, day) => row(day))),
      columns: ["mean temperature (°C)", `warming over ${2 * HALF_WINDOW} days (°C)`],
      positions: Float64Array.from(SEATTLE_DAYS, (_, day) => day + 1),
      closed: true,
      scale: true,
      credit: "NOAA National Climatic Data Center, hourly normals for 1981–2010 (public domain), via vega-datasets",
    }),
  }),
});
