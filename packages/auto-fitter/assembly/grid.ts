import { createDoubles, createIntegers, Doubles, Integers, nextRows } from "@principal-curves/core/assembly/host";
import { interpolate, locate } from "@principal-curves/core/assembly/numbers";
import { EStep, Tube } from "./model";

/** Minimum number of cells. Fewer would show as corners, however smooth the curve. */
const MIN_CELLS: f64 = 12;
const MAX_CELLS: f64 = 50_000;

/** The smallest and the largest position of an inlier. */
export function inlierRange(eStep: EStep): Doubles {
  let low: f64 = Infinity;
  let high: f64 = -Infinity;
  for (let n = nextRows(); n > 0; n = nextRows()) {
    for (let i = 0; i < n; i++) {
      if (eStep.member[i] < 0.5) continue;
      if (eStep.lambda[i] < low) low = eStep.lambda[i];
      if (eStep.lambda[i] > high) high = eStep.lambda[i];
    }
  }
  return [low, high];
}

/** Cell edges from `low` to `high`, with `cellsPerBandwidth` cells per local bandwidth. */
function layEdges(tube: Tube, low: f64, high: f64, cellsPerBandwidth: f64): Doubles {
  const curve = tube.curve;
  const all = createDoubles(curve.positions.length + 2);
  let count = 0;
  all[count++] = low;
  for (let k = 0; k <= curve.segments; k++) {
    if (curve.positions[k] > low && curve.positions[k] < high) all[count++] = curve.positions[k];
  }
  all[count++] = high;
  const stops = all.slice<Doubles>(0, count);
  const bandwidths = createDoubles(count);
  for (let k = 1, before = curve.profileAt(tube.bandwidth, low); k < count; k++) {
    const here = curve.profileAt(tube.bandwidth, stops[k]);
    bandwidths[k] = bandwidths[k - 1] + (2 * (stops[k] - stops[k - 1])) / (here + before);
    before = here;
  }
  const total = bandwidths[count - 1];
  const cells = min(MAX_CELLS, max(MIN_CELLS, Math.round(cellsPerBandwidth * total + 0.01))) as i32;
  const edges = createDoubles(cells + 1).fill(high);
  for (let c = 0; c < cells; c++) edges[c] = interpolate(bandwidths, stops, (total * c) / cells);
  return edges;
}

/** The knots ("nodes") of the next fit, as positions on the current curve, and the cells between them. */
export class Grid {
  /** The nodes' positions. A loop's last entry is its length, where the first node recurs. */
  readonly edges: Doubles;
  readonly cells: i32;
  /** The number of nodes. */
  readonly size: i32;
  readonly closed: bool;
  /** The cell in which each segment of the current curve begins. */
  private readonly firstCell: Integers;

  /** Covers a whole loop, or `range` on an open curve. */
  constructor(tube: Tube, range: Doubles, cellsPerBandwidth: f64) {
    const curve = tube.curve;
    const whole = curve.closed || !(range[1] > range[0]);
    const edges = layEdges(tube, whole ? 0 : range[0], whole ? curve.length : range[1], cellsPerBandwidth);
    const firstCell = createIntegers(curve.segments);
    for (let k = 1; k < curve.segments; k++) firstCell[k] = min(edges.length - 2, locate(edges, curve.positions[k]));
    this.edges = edges;
    this.cells = edges.length - 1;
    this.size = curve.closed ? edges.length - 1 : edges.length;
    this.closed = curve.closed;
    this.firstCell = firstCell;
  }

  /** The cell of row `i`, or −1 if it lies outside the grid. */
  cellOf(eStep: EStep, i: i32): i32 {
    const x = eStep.lambda[i];
    const edges = this.edges;
    if (x < edges[0] || x > edges[this.cells]) return -1;
    let c = this.firstCell[eStep.segment[i]];
    c += ((c < this.cells - 1) as i32) & ((edges[c + 1] <= x) as i32);
    while (c < this.cells - 1 && edges[c + 1] <= x) c++;
    return c;
  }

  /** The length that node `k` represents: half of each adjacent cell. */
  width(k: i32): f64 {
    const edges = this.edges;
    const before = k > 0 ? edges[k] - edges[k - 1] : this.closed ? edges[this.cells] - edges[this.cells - 1] : 0;
    return (before + (k < this.cells ? edges[k + 1] - edges[k] : 0)) / 2;
  }

  /** The node before node `k`, or itself at an open end. */
  before(k: i32): i32 {
    return k > 0 ? k - 1 : this.closed ? this.size - 1 : k;
  }

  /** The node after node `k`, or itself at an open end. */
  after(k: i32): i32 {
    return k < this.size - 1 ? k + 1 : this.closed ? 0 : k;
  }
}
