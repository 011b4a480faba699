// The projection kernel, in AssemblyScript. The caller calls `open`, writes the polyline, calls `index`, and then
// writes rows and calls `project` a batch at a time.
import { buildMap, searchByMap } from "./map";
import { allocate, get, reset, set, setInteger } from "./memory";
import { allocatePolyline, allocateVectors, closed, count, positions, vector } from "./polyline";
import { buildTree, search, segment, share, squared } from "./tree";

export { positions, vertices } from "./polyline";

/** Setting up the map compares every pair of segments; it pays from this many rows to a pair. */
const ROWS_PER_PAIR: f64 = 0.08;

/** A batch of rows, and what `project` finds for them. */
export let rows: usize = 0;
export let lambdas: usize = 0;
export let distances: usize = 0;
export let segments: usize = 0;
let mapped = false;

export function open(segmentCount: i32, dim: i32, isClosed: bool, batch: i32): void {
  reset();
  allocatePolyline(segmentCount, dim, isClosed);
  rows = allocateVectors(batch);
  lambdas = allocate(batch);
  distances = allocate(batch);
  segments = allocate(batch);
}

/** Prepares for `n` rows in all. */
export function index(n: i32): void {
  buildTree();
  mapped = count >= 8 && (n as f64) >= (count as f64) * (8 + ROWS_PER_PAIR * (count as f64));
  if (mapped) buildMap(n);
}

export function project(n: i32): void {
  const seam = closed ? get(positions, count) : Infinity;
  for (let i = 0; i < n; i++) {
    if (mapped) searchByMap(vector(rows, i));
    else search(vector(rows, i));
    const from = get(positions, segment);
    const to = get(positions, segment + 1);
    const position = share === 1 ? to : from + share * (to - from);
    set(lambdas, i, position < seam ? position : get(positions, 0));
    set(distances, i, sqrt(squared));
    setInteger(segments, i, position < seam ? segment : 0);
  }
}
