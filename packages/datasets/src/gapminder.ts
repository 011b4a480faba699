import { defineDataset, toPoints } from "@principal-curves/core";
import { COUNTRIES } from "./gapminder-countries.js";

/** Income and life expectancy, a row a country. Income is skewed, and each further dollar buys less life. */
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
