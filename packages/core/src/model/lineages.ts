import type { DataLike } from "../data/table.js";
import { InputError } from "../errors.js";
import type { Edge } from "../geometry/network.js";
import { topologyOf } from "../geometry/topology.js";
import { type ProjectOptions, readProjectOptions } from "./new-rows.js";
import { type LeafPath, pathsToLeaves } from "./paths.js";
import { placeRows, rowsInSpace } from "./project.js";
import { checkModel, type Model } from "./types.js";

/** A path from the root to a terminal state, or round a loop. */
export interface Lineage extends LeafPath {
  name: string;
}

/** A lineage, and where some rows are on it. */
export interface LineageRows extends Lineage {
  /** Each row's λ at its nearest point of this lineage, whether it belongs to it or not. */
  pseudotime: Float64Array;
  /** Each row's probability of belonging to it. A row's weights sum to 1, and are equal on a shared trunk. */
  weight: Float64Array;
}

/** The lineages of a tree or a single loop, in the order of `Lineages.names`. Other shapes have none. */
export function lineagePaths(curves: Edge[]): LeafPath[] {
  if (curves.length === 1 && curves[0].closed) return [{ curve: curves[0], branches: [0] }];
  const { pieces, cycles } = topologyOf(curves);
  return pieces === 1 && cycles === 0 ? pathsToLeaves({ curves }) : [];
}

/** The lineages of a trajectory. Any other single curve is one lineage. */
export function lineagesOf(model: Model): Lineage[] {
  checkModel(model);
  const { curves, lineages } = model;
  if (!lineages && curves.length !== 1) {
    throw new InputError("the model has no lineages; fit one tree, curve or loop with root rows, labels or to");
  }
  return lineagePaths(curves).map((path, l) => ({ name: lineages?.names[l] ?? "1", ...path }));
}

/** A pseudotime and a weight for each row, fitted or new, on each lineage, as tradeSeq takes them. */
export function projectLineages(model: Model, rows: DataLike, options?: ProjectOptions): LineageRows[] {
  const { columns, missing } = readProjectOptions("projectLineages", options);
  const paths = lineagesOf(model);
  const checked = rowsInSpace(model, rows, missing, columns);
  const { points } = checked;
  // `weight` first holds the distance d to the lineage, and then exp(−d² / (2·variance)), normalised for each row.
  const filled = (value: number): Float64Array => new Float64Array(points.n).fill(value);
  const lineages = paths.map((path) => ({ ...path, pseudotime: filled(Number.NaN), weight: filled(Infinity) }));
  const nearest = filled(Infinity);
  for (const [c, curve] of model.curves.entries()) {
    const { lambda, distance } = placeRows({ curves: [curve], space: model.space }, checked);
    for (const { pseudotime, weight } of lineages.filter(({ branches }) => branches.includes(c))) {
      for (let i = 0; i < points.n; i++) {
        if (!(distance[i] <= weight[i])) continue;
        pseudotime[i] = lambda[i];
        weight[i] = distance[i];
        nearest[i] = Math.min(nearest[i], distance[i]);
      }
    }
  }
  const [totals, variance] = [filled(0), model.lineages?.variance ?? 1];
  for (const { weight } of lineages) {
    for (let i = 0; i < points.n; i++) {
      weight[i] = Math.exp((nearest[i] ** 2 - weight[i] ** 2) / (2 * variance));
      totals[i] += weight[i];
    }
  }
  for (const { weight } of lineages) for (let i = 0; i < points.n; i++) weight[i] /= totals[i];
  return lineages;
}
