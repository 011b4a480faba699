// The density of rows, by which `src/rows/spots.ts` finds dense spots.
import {
  createDoubles,
  Doubles,
  give,
  nextRows,
  takeDoubles,
  takeInteger,
  takeIntegers,
  takeNumber,
} from "@principal-curves/core/assembly/host";
import { lesser } from "@principal-curves/core/assembly/numbers";
import { Points, squaredDistance, takeBatch, takePoints } from "@principal-curves/core/assembly/points";

/**
 * For each of the `centres`, the weight and the number of the rows within radii that grow by √2 from its `spacing`. A
 * row that is more crowded than the centre counts for less, by the ratio of their spacings.
 */
export function shells(): void {
  const points = takePoints("points");
  const weights = takeDoubles("weights");
  const spacing = takeDoubles("spacing");
  const centres = takeIntegers("centres");
  const size = takeInteger("shells");
  const within = createDoubles(centres.length * size);
  const counts = createDoubles(centres.length * size);
  const farthest = (1 << (size - 1)) as f64;
  for (let c = 0; c < centres.length; c++) {
    const centre = centres[c];
    const own = spacing[centre];
    for (let i = 0; i < points.n; i++) {
      const ratio = inline.always(squaredDistance(points, i, points, centre)) / (own * own);
      if (!(ratio <= farthest)) continue;
      // The shell is log₂ of the ratio, rounded up.
      const shell = c * size + 32 - clz(max(1, ceil(ratio) as i32) - 1);
      const share = lesser(1, spacing[i] / own);
      within[shell] += share * weights[i];
      counts[shell] += share;
    }
    for (let shell = c * size + 1; shell < (c + 1) * size; shell++) {
      within[shell] += within[shell - 1];
      counts[shell] += counts[shell - 1];
    }
  }
  give("within", within);
  give("counts", counts);
}

/** Shares `weight` among the corners of the cell of row `i`, and returns their totals, interpolated at the row. */
function visitCorners(points: Points, i: i32, step: f64, table: Doubles, weight: f64): f64 {
  let total: f64 = 0;
  for (let corner = 0; corner < 1 << points.dim; corner++) {
    let node = 0;
    let share: f64 = 1;
    for (let j = 0; j < points.dim; j++) {
      const x = points.data[i * points.dim + j] / step;
      const k = floor(x) + ((corner >> j) & 1);
      node = (1021 * node + (k as i64 as i32)) & (table.length - 1);
      share *= 1 - abs(x - k);
    }
    table[node] += share * weight;
    total += share * table[node];
  }
  return total;
}

/** A kernel sum at each row, by linear binning on a grid and linear interpolation. Its nodes are hashed to a table. */
export function kernelSums(): void {
  const step = takeNumber("step");
  const table = createDoubles(takeInteger("size"));
  const points = takeBatch("points", takeInteger("dim"));
  const weights = takeDoubles("weights");
  const sums = takeDoubles("sums");
  // This makes a lone row count about once.
  let factor: f64 = 1;
  for (let j = 0; j < points.dim; j++) factor *= 1.5;
  for (let n = nextRows(); n > 0; n = nextRows()) {
    for (let i = 0; i < n; i++) visitCorners(points, i, step, table, factor * weights[i]);
  }
  for (let n = nextRows(); n > 0; n = nextRows()) {
    for (let i = 0; i < n; i++) sums[i] = visitCorners(points, i, step, table, 0);
  }
}
