// A fast path with the same results as the tree. A coarse two-dimensional grid caches the first segment found in each
// cell. From there a point steps to the segment between whose bisecting planes it lies, which is the nearest if the
// point is within its safe radius. Each stage runs over many rows without branches, so the processor can pipeline it.

import { allocate, at, get, getInteger, set, setInteger } from "../memory";
import { along, apart, combine, dot, twoDots, wholeParts } from "../vectors";
import { Polyline } from "./polyline";
import { SafeRadii } from "./safe-radius";
import { SegmentTree } from "./tree";

/** Rows that need more steps than this fall back to the tree. */
const MAX_STEPS = 24;
/** Bounds the rounding error in a row's signed distance from a plane, relative to the size of the curve. */
const PLANE_TOLERANCE: f64 = 2e-15;

export class SegmentMap {
  /** Plane normals: a bisector at each vertex, then the two axes of the grid. */
  private readonly normals: usize;
  private readonly offsets: usize;
  /** `side` × `side` segments, or −1 where none has been found yet. */
  private readonly cells: usize;
  private readonly side: i32;
  private readonly safeSquares: usize;
  /** The rows that are still walking. */
  private readonly walking: usize;

  /** Prepares for `rows` rows in all, which come at most `run` at a time. */
  constructor(
    private readonly line: Polyline,
    private readonly tree: SegmentTree,
    rows: i32,
    run: i32,
  ) {
    const radii = new SafeRadii(line);
    const side = ceil(min(128, sqrt((rows as f64) / 4))) as i32;
    this.normals = line.createVectors(line.count + 3);
    this.offsets = allocate(line.count + 3);
    this.cells = allocate(side * side);
    this.side = side;
    this.safeSquares = radii.squares;
    this.walking = allocate(run);
    memory.fill(this.cells, 0xff, (side * side) << 2);
    this.layPlanes(radii.directions);
  }

  /** The vertex farthest from the line through `a` and `b`, or from `a` if they coincide. */
  private farthest(a: usize, b: usize): usize {
    const line = this.line;
    const count = line.count;
    const bytes = line.bytes;
    const chord = apart(a, b, bytes);
    let found = a;
    let maxSquared: f64 = 0;
    for (let k = 0; k <= count; k++) {
      const x = line.vertex(k);
      const lengthwise = along(x, a, b, bytes);
      const squared = apart(x, a, bytes) - (chord > 0 ? (lengthwise * lengthwise) / chord : 0);
      if (squared <= maxSquared) continue;
      maxSquared = squared;
      found = x;
    }
    return found;
  }

  /** Scales an axis of the grid so that it spans the vertices, plus a margin. */
  private spanMap(plane: i32, margin: f64): void {
    const line = this.line;
    const count = line.count;
    const bytes = line.bytes;
    const normal = line.vector(this.normals, plane);
    let low: f64 = Infinity;
    let high: f64 = -Infinity;
    for (let k = 0; k <= count; k++) {
      low = min(low, dot(normal, line.vertex(k), bytes));
      high = max(high, dot(normal, line.vertex(k), bytes));
    }
    const spare = margin * sqrt(dot(normal, normal, bytes));
    const scale = spare > 0 ? (this.side as f64) / (high - low + 2 * spare) : 0;
    combine(normal, scale, normal, 0, normal, bytes);
    set(this.offsets, plane, (spare - low) * scale);
  }

  private layPlanes(directions: usize): void {
    const line = this.line;
    const count = line.count;
    const closed = line.closed;
    const bytes = line.bytes;
    const vertices = line.vertices;
    const positions = line.positions;
    for (let k = 0; k <= count; k++) {
      const normal = line.vector(this.normals, k);
      const before = line.vector(directions, line.wrapped(k - 1));
      combine(normal, 1, before, 1, line.vector(directions, line.wrapped(k)), bytes);
      const vertex = line.vertex(k);
      // A row on a plane is a tie, which goes to the larger position whatever the rounding.
      const tolerance =
        PLANE_TOLERANCE * (sqrt(dot(vertex, vertex, bytes)) + get(positions, count) - get(positions, 0));
      set(this.offsets, k, (k % count ? tolerance : -tolerance) - dot(normal, vertex, bytes));
    }

    if (!closed) {
      // The end segments also take the points beyond the open ends.
      set(this.offsets, 0, Infinity);
      set(this.offsets, count, -Infinity);
    }
    const a = this.farthest(vertices, vertices);
    const b = this.farthest(a, a);
    const c = this.farthest(a, b);
    const chord = apart(a, b, bytes);
    const first = line.vector(this.normals, count + 1);
    const second = first + bytes;
    combine(first, -1, a, 1, b, bytes);
    combine(second, -1, a, 1, c, bytes);
    combine(second, 1, second, -along(c, a, b, bytes) / chord, first, bytes);
    this.spanMap(count + 1, 0.1 * sqrt(chord));
    this.spanMap(count + 2, 0.1 * sqrt(chord));
  }

  /** Writes to `found` the segment that the map holds for each row. */
  private guess(rows: usize, n: i32, found: usize, size: usize): void {
    const count = this.line.count;
    const planes = this.normals + ((count + 1) as usize) * size;
    const shift = v128.load(at(this.offsets, count + 1));
    const last = f64x2.splat(this.side - 1);
    for (let i = 0; i < n; i++) {
      const x = rows + (i as usize) * size;
      const place = f64x2.add(inline.always(twoDots(x, planes, size)), shift);
      const cell = inline.always(wholeParts(f64x2.pmin(last, f64x2.pmax(f64x2.splat(0), place))));
      const slot = i32x4.extract_lane(cell, 2) * this.side + i32x4.extract_lane(cell, 0);
      if (getInteger(this.cells, slot) < 0) setInteger(this.cells, slot, this.tree.nearestSegment(x));
      setInteger(found, i, getInteger(this.cells, slot));
      setInteger(this.walking, i, i);
    }
  }

  /** Moves each active row by one segment if it is not between its planes, and returns how many remain active. */
  private step(rows: usize, n: i32, found: usize, size: usize): i32 {
    const list = this.walking;
    const planes = this.normals;
    const shifts = this.offsets;
    const segments = this.line.count;
    let moved = 0;
    for (let w = 0; w < n; w++) {
      const i = getInteger(list, w);
      const k = getInteger(found, i);
      const dots = inline.always(twoDots(rows + (i as usize) * size, planes + (k as usize) * size, size));
      const behind = i64x2.bitmask(f64x2.lt(f64x2.add(dots, v128.load(at(shifts, k))), f64x2.splat(0)));
      const next = k + ((behind === 0) as i32) - (behind & 1);
      setInteger(found, i, select<i32>(segments - 1, select<i32>(0, next, next === segments), next < 0));
      setInteger(list, moved, i);
      moved += (behind !== 2) as i32;
    }
    return moved;
  }

  private searchRun(rows: usize, n: i32, found: usize, shares: usize, squares: usize, size: usize): void {
    inline.always(this.guess(rows, n, found, size));
    let left = n;
    for (let round = 0; round < MAX_STEPS && left > 0; round++)
      left = inline.always(this.step(rows, left, found, size));
    for (let w = 0; w < left; w++) {
      const i = getInteger(this.walking, w);
      setInteger(found, i, this.tree.nearestSegment(rows + (i as usize) * size));
    }
    const safe = this.safeSquares;
    const tree = this.tree;
    for (let i = 0; i < n; i++) {
      const x = rows + (i as usize) * size;
      const k = getInteger(found, i);
      if (inline.always(tree.measure(x, k, at(shares, i), at(squares, i), size)) < get(safe, k)) continue;
      setInteger(found, i, tree.nearestSegment(x));
      tree.measure(x, getInteger(found, i), at(shares, i), at(squares, i), size);
    }
  }

  /** Finds each row's nearest segment, the fraction along it of the projection, and the squared distance. */
  search(rows: usize, n: i32, found: usize, shares: usize, squares: usize): void {
    const bytes = this.line.bytes;
    // Specialised for two columns, so that the loops over columns are compiled away.
    if (bytes === 16) inline.always(this.searchRun(rows, n, found, shares, squares, 16));
    else inline.always(this.searchRun(rows, n, found, shares, squares, bytes));
  }
}
