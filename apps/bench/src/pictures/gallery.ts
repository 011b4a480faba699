import { type Cloud, type FitOptions, fit } from "principal-curves";
import { curvePlot } from "principal-curves/plotting";

/** A small titled picture of one fit. */
export function panel(
  { points }: Pick<Cloud, "points">,
  title: string,
  options: FitOptions,
  size = 220,
): Promise<string> {
  return curvePlot({ bare: true, width: size, height: size }).draw({ points, result: fit(points, options), title });
}
