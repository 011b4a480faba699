import { gapminder as dataset, fit } from "principal-curves";
import { curvePlot } from "principal-curves/plotting";

/** The default fit of a real table, beside the straight line. */
export function gapminder(): Promise<string> {
  const { points, columns } = dataset().load();
  return curvePlot({ line: true, width: 560 }).draw({
    points,
    result: fit({ ...points, names: columns }, { rising: "income" }),
  });
}
