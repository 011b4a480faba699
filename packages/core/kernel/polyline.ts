// The polyline that rows are being projected on.
import { Curve } from "./curve";
import { allocate, set } from "./memory";

export let count: i32 = 0;
export let closed: bool = false;
/** The size of one vector. An odd number of coordinates is padded with a zero. */
export let bytes: usize = 0;
/** `count + 1` vertices, of which a loop's last repeats its first, and their positions. */
export let vertices: usize = 0;
export let positions: usize = 0;

export function setPolyline(curve: Curve): void {
  const given = curve.vertices;
  count = curve.segments;
  closed = curve.closed;
  bytes = (((given.dim + 1) >> 1) as usize) << 4;
  positions = changetype<usize>(curve.positions);
  vertices = allocateVectors(count + 1);
  memory.fill(vertices, 0, ((count + 1) as usize) * bytes);
  for (let k = 0; k <= count; k++) {
    for (let j = 0; j < given.dim; j++) set(vector(vertices, k), j, given.data[(k % given.n) * given.dim + j]);
  }
}

export function allocateVectors(n: i32): usize {
  return allocate(n * ((bytes >> 3) as i32));
}

/** The address of vector `k` of an array. */
export function vector(array: usize, k: i32): usize {
  return array + (k as usize) * bytes;
}
