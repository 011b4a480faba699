import { type Cloud, type FitOptions, fit } from "principal-curves";
import { curvePlot, toGrid } from "principal-curves/plotting";

/** A small titled plot of one fit. */
export function panel(
  { points }: Pick<Cloud, "points">,
  title: string,
  options: FitOptions = {},
  size = 220,
): Promise<string> {
  return curvePlot({ bare: true, width: size, height: size }).draw({ points, result: fit(points, options), title });
}

/** A grid of plots, by default in one row. */
export async function gallery(panels: Promise<string>[], columns = panels.length): Promise<string> {
  return toGrid(await Promise.all(panels), { columns });
}
