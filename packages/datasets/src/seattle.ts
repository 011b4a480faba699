import { defineDataset, toPoints } from "@principal-curves/core";
import { SEATTLE_DAYS } from "./seattle-days.js";

/** Half the span of days over which warming is measured. Over a shorter one, brief spells hide the seasons. */
const REACH = 15;

function temperatureOn(day: number): number {
  return SEATTLE_DAYS[(day + SEATTLE_DAYS.length) % SEATTLE_DAYS.length];
}

function row(day: number): number[] {
  return [temperatureOn(day), Number((temperatureOn(day + REACH) - temperatureOn(day - REACH)).toFixed(2))];
}

/** Seattle's normal year, a row a day. `positions` is the day of the year, from 1. */
export const seattle = defineDataset({
  name: "seattle",
  description: "Seattle's normal year: each day's mean temperature and how fast it is changing, a loop",
  create: () => ({
    load: () => ({
      points: toPoints(SEATTLE_DAYS.map((_, day) => row(day))),
      columns: ["mean temperature (°C)", `warming over ${2 * REACH} days (°C)`],
      positions: Float64Array.from(SEATTLE_DAYS, (_, day) => day + 1),
      closed: true,
      scale: true,
      credit: "NOAA National Climatic Data Center, hourly normals for 1981–2010 (public domain), via vega-datasets",
    }),
  }),
});
