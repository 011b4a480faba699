import { Curve } from "../curve";
import { Doubles, Integers } from "../host";
import { at, get, getInteger, set, setInteger } from "../memory";
import { greater, lesser, within } from "../numbers";
import { Points } from "../points";
import { along, apart } from "../vectors";
import { SegmentMap } from "./map";
import { Polyline } from "./polyline";
import { SegmentTree } from "./tree";

/** Building the map compares every pair of segments, which pays off from this many rows per pair. */
const ROWS_PER_PAIR: f64 = 0.04;
/** Rows are searched in runs of about this many bytes, which stay in the L1 cache. */
const RUN_BYTES: usize = 8192;

/** Projects batches of rows on a curve. */
export class Projector {
  private readonly line: Polyline;
  private readonly tree: SegmentTree;
  private readonly map: SegmentMap | null;
  /** The number of rows in a run, and a buffer for them if they need padding. */
  private readonly run: i32;
  private readonly padded: usize;

  /** Prepares to project `n` rows in all. */
  constructor(curve: Curve, n: i32) {
    const line = new Polyline(curve);
    const tree = new SegmentTree(line);
    const run = (RUN_BYTES / line.bytes + 1) as i32;
    const count = line.count as f64;
    this.line = line;
    this.tree = tree;
    this.map =
      count >= 4 && (n as f64) >= count * (4 + ROWS_PER_PAIR * count) ? new SegmentMap(line, tree, n, run) : null;
    this.run = run;
    this.padded = curve.vertices.dim & 1 ? line.createVectors(run) : 0;
  }

  private vectorsOf(points: Points, first: i32, n: i32): usize {
    const line = this.line;
    if (!this.padded) return line.vector(changetype<usize>(points.data), first);
    const data = points.data;
    const dim = points.dim;
    for (let i = 0; i < n; i++) {
      for (let j = 0, to = line.vector(this.padded, i); j < dim; j++) set(to, j, data[(first + i) * dim + j]);
    }
    return this.padded;
  }

  /** Reprojects a row at an open end on the end segment, extended by at most `limit`. */
  private extendEnd(x: usize, atStart: bool, limit: f64, position: usize, squared: usize): void {
    const line = this.line;
    const count = line.count;
    const bytes = line.bytes;
    const end = line.vertex(atStart ? 0 : count);
    const inner = atStart ? end + bytes : end - bytes;
    const length = sqrt(apart(end, inner, bytes));
    if (length === 0) return;
    const beyond = -along(x, end, inner, bytes) / length;
    const step = within(beyond, -limit, limit);
    store<f64>(position, load<f64>(position) + (atStart ? -step : step));
    store<f64>(squared, greater(0, load<f64>(squared) - step * (2 * beyond - step)));
  }

  private projectRun(rows: usize, n: i32, limit: f64, lambda: usize, squares: usize, found: usize): void {
    const line = this.line;
    const count = line.count;
    const closed = line.closed;
    const bytes = line.bytes;
    const shortcut = this.map;
    if (shortcut) shortcut.search(rows, n, found, lambda, squares);
    for (let i = 0; !shortcut && i < n; i++) {
      setInteger(found, i, this.tree.nearestSegment(line.vector(rows, i)));
      this.tree.measure(line.vector(rows, i), getInteger(found, i), at(lambda, i), at(squares, i), bytes);
    }
    const ends = line.positions;
    const first = get(ends, 0);
    const last = get(ends, count);
    for (let i = 0; i < n; i++) {
      const share = get(lambda, i);
      const from = get(ends, getInteger(found, i));
      const to = get(ends, getInteger(found, i) + 1);
      // A fraction of 1 gives exactly the vertex's position, whatever the rounding.
      const position = lesser(to, from + share * (to - from) + floor(share) * (to - from));
      set(lambda, i, position);
      if (position > first && position < last) continue;
      if (closed) {
        set(lambda, i, first);
        setInteger(found, i, 0);
      } else if (limit > 0)
        this.extendEnd(line.vector(rows, i), position === first, limit, at(lambda, i), at(squares, i));
    }
  }

  /** Projects the first `n` rows. Rows at an open end are projected on the end segment, extended by up to `limit`. */
  findFeet(points: Points, n: i32, limit: f64, lambda: Doubles, squared: Doubles, segment: Integers): void {
    for (let first = 0; first < n; first += this.run) {
      const size = min(this.run, n - first);
      const found = changetype<usize>(segment) + ((first as usize) << 2);
      const rows = this.vectorsOf(points, first, size);
      const positions = at(changetype<usize>(lambda), first);
      this.projectRun(rows, size, limit, positions, at(changetype<usize>(squared), first), found);
    }
  }
}
