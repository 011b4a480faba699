import type { FitterInput, Points } from "@principal-curves/core";
import {
  boundedWeights,
  componentScores,
  fromScores,
  sampleRows,
  selectRows,
  selectValues,
  type WeightedRows,
} from "@principal-curves/core/internal";
import { type Skeleton, thinSkeleton } from "./centres.js";
import { memberSets } from "./strays.js";
import { arranged, createView, evidenceInView } from "./view.js";

/** A first look at a cloud: a sample without far strays, in the components that hold more than noise. */
export interface Survey extends WeightedRows {
  /** Centres in single file along the cloud. */
  skeleton(): Skeleton;
  /** Moves points from all the columns into these components, and back. */
  enter(points: Points): Points;
  leave(points: Points): Points;
}

/** Fewer distinct rows than this show no shape. */
const FEWEST_ROWS = 14;
const ROWS_PER_SEED = 4;
const FEW_STRAYS = 0.05;

/** Surveys at most `size` rows. It gives nothing if they are too few, or lie exactly on a line. */
export function survey(input: FitterInput, size: number): Survey | undefined {
  const sample = sampleRows(input.points, input.weights, size, input.seed);
  const view = sample.points.n >= FEWEST_ROWS ? createView(sample) : undefined;
  if (!view || view.axes.n < 2) return undefined;
  const inOrder = arranged(sample, view);
  const rows = evidenceInView(inOrder, view);
  const [middle, ...others] = memberSets(rows);
  // A few strays are outliers; many are a sparse part of the cloud.
  const kept = others.find((set) => set.rows.length > (1 + FEW_STRAYS) * middle.rows.length) ?? middle;
  const [points, evidence] = [selectRows(rows.points, kept.rows), selectValues(rows.weights, kept.rows)];
  return {
    points,
    // A heavy row pulls harder on a curve, but is no more evidence of the cloud's shape.
    weights: selectValues(boundedWeights(inOrder.weights), kept.rows),
    skeleton: () => thinSkeleton({ points, weights: evidence }, points.n / ROWS_PER_SEED),
    enter: (other) => componentScores(other, view),
    leave: (other) => fromScores(other, view),
  };
}
