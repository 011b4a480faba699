// Two tables of measures: one that bends, and one that does not.
import { toRows } from "@principal-curves/core";
import { createRandom } from "@principal-curves/core/toolkit";
import { gapminder } from "@principal-curves/datasets";

export const countries = toRows(gapminder().load().points).map(([income, life]) => ({ income, life }));
const { normal } = createRandom(1);
export const straight = Array.from({ length: 400 }, normal).map((z) => ({
  height: z + 0.5 * normal(),
  span: z + 0.5 * normal(),
}));
