import type { DataLike } from "../data/table.js";
import { InputError } from "../errors.js";
import type { Edge } from "../geometry/network.js";
import { topologyOf } from "../geometry/topology.js";
import { type ProjectOptions, readProjectOptions } from "./new-rows.js";
import { type LeafPath, pathsToLeaves } from "./paths.js";
import { placeRows, rowsInSpace } from "./project.js";
import { checkModel, type Lineages, type Model } from "./types.js";

/** A path from the root to a terminal state, or round a loop. */
export interface Lineage extends LeafPath {
  /** Its last label or, without labels, its number from 1. */
  name: string;
}

/** A lineage, and where some rows are on it. */
export interface LineageRows extends Lineage {
  /** Each row's λ at its nearest point of this lineage, whether it belongs to it or not. */
  pseudotime: Float64Array;
  /** Each row's probability of belonging to this lineage. A row's weights sum to 1 over the lineages. */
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

/**
 * Replaces the rows' distances d from each lineage by their probabilities of belonging to it, which are proportional to
 * share · exp(−d² / (2·variance)). A row at no finite distance gets NaN.
 */
export function toProbabilities(distances: Float64Array[], { variance, shares }: Omit<Lineages, "names">): void {
  const { length: n } = distances[0];
  const [nearest, totals] = [new Float64Array(n).fill(Infinity), new Float64Array(n)];
  for (const values of distances) for (let i = 0; i < n; i++) nearest[i] = Math.min(nearest[i], values[i]);
  for (const [l, values] of distances.entries()) {
    const share = shares?.[l] ?? 1;
    for (let i = 0; i < n; i++) {
      values[i] = share * Math.exp((nearest[i] ** 2 - values[i] ** 2) / (2 * variance));
      totals[i] += values[i];
    }
  }
  for (const values of distances) for (let i = 0; i < n; i++) values[i] /= totals[i];
}

/** A pseudotime and a weight for each row, fitted or new, on each lineage, as tradeSeq takes them. */
export function projectLineages(model: Model, rows: DataLike, options?: ProjectOptions): LineageRows[] {
  const { columns, missing } = readProjectOptions("projectLineages", options);
  const paths = lineagesOf(model);
  const checked = rowsInSpace(model, rows, missing, columns);
  const { points } = checked;
  // `weight` first holds the distance to the lineage.
  const filled = (value: number): Float64Array => new Float64Array(points.n).fill(value);
  const lineages = paths.map((path) => ({ ...path, pseudotime: filled(Number.NaN), weight: filled(Infinity) }));
  for (const [c, curve] of model.curves.entries()) {
    const { lambda, distance } = placeRows({ curves: [curve], space: model.space }, checked);
    for (const { pseudotime, weight } of lineages.filter(({ branches }) => branches.includes(c))) {
      for (let i = 0; i < points.n; i++) {
        if (!(distance[i] <= weight[i])) continue;
        pseudotime[i] = lambda[i];
        weight[i] = distance[i];
      }
    }
  }
  toProbabilities(
    lineages.map(({ weight }) => weight),
    model.lineages ?? { variance: 1 },
  );
  return lineages;
}
