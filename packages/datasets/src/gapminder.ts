import { defineDataset, toPoints } from "@principal-curves/core";
import { COUNTRIES } from "./gapminder-countries.js";

/** Income and life expectancy, one row per country. Income is skewed, and the relation is concave. */
export const gapminder = defineDataset({
  name: "gapminder",
  description: "Income and life expectancy by country: a real table, skewed and noisy",
  create: () => ({
    load: () => ({
      points: toPoints(COUNTRIES.map(([, ...values]) => values)),
      columns: ["income", "life expectancy"],
      rowNames: COUNTRIES.map(([name]) => name),
      closed: false,
      scale: "unskew",
      credit: "Free data from gapminder.org (CC BY 4.0), via vega-datasets",
    }),
  }),
});
