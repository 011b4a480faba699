import { defineDataset, linspace } from "@principal-curves/core";
import { SEATTLE_DAYS } from "./seattle-days.js";

const DAYS = 365;

/** Seattle's normal year, a row a day. `positions` is the day of the year, from 1. */
export const seattle = defineDataset({
  name: "seattle",
  description: "Seattle's normal year: each day's temperature range and mean wind, a loop",
  create: () => ({
    load: () => ({
      points: { data: Float64Array.from(SEATTLE_DAYS), n: DAYS, dim: 2 },
      columns: ["daily temperature range (°C)", "mean wind (m/s)"],
      positions: linspace(1, DAYS, DAYS).map(Math.round),
      closed: true,
      scale: true,
      credit: "NOAA National Climatic Data Center, hourly normals for 1981–2010 (public domain), via vega-datasets",
    }),
  }),
});
