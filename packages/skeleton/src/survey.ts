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
import { arranged, evidenceInView, viewIfCurved } from "./view.js";

/** A sample without its isolated rows, in the principal components that stand out from the noise. */
export interface Survey extends WeightedRows {
  /** A single chain of centres along the cloud. */
  skeleton(): Skeleton;
  /** Map points from all the columns to component scores, and back. */
  enter(points: Points): Points;
  leave(points: Points): Points;
}

/** Minimum number of distinct rows. */
const MIN_ROWS = 14;
const ROWS_PER_SEED = 4;
const MAX_OUTLIER_SHARE = 0.05;

/** Surveys a sample of at most `size` rows. Returns undefined if they are too few or collinear. */
export function survey(input: FitterInput, size: number): Survey | undefined {
  const sample = sampleRows(input.points, input.weights, size, input.seed);
  const view = viewIfCurved(sample, MIN_ROWS);
  if (!view) return undefined;
  const inOrder = arranged(sample, view);
  const rows = evidenceInView(inOrder, view);
  const [middle, ...others] = memberSets(rows);
  // A few isolated rows are outliers; many are a sparse part of the cloud.
  const kept = others.find((set) => set.rows.length > (1 + MAX_OUTLIER_SHARE) * middle.rows.length) ?? middle;
  const [points, evidence] = [selectRows(rows.points, kept.rows), selectValues(rows.weights, kept.rows)];
  return {
    points,
    // A large weight pulls a curve harder, but still counts as one observation of the cloud's shape.
    weights: selectValues(boundedWeights(inOrder.weights), kept.rows),
    skeleton: () => thinSkeleton({ points, weights: evidence }, points.n / ROWS_PER_SEED),
    enter: (other) => componentScores(other, view),
    leave: (other) => fromScores(other, view),
  };
}
