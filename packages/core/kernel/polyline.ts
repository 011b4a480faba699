// The polyline that rows are being projected on.
import { allocate } from "./memory";

export let count: i32 = 0;
export let closed: bool = false;
/** The size of one vector. An odd number of coordinates is padded with a zero. */
export let bytes: usize = 0;
/** `count + 1` vertices, of which a loop's last repeats its first, and their positions. */
export let vertices: usize = 0;
export let positions: usize = 0;

export function allocatePolyline(segments: i32, dim: i32, isClosed: bool): void {
  count = segments;
  closed = isClosed;
  bytes = (((dim + 1) >> 1) as usize) << 4;
  vertices = allocateVectors(count + 1);
  positions = allocate(count + 1);
}

export function allocateVectors(n: i32): usize {
  return allocate(n * ((bytes >> 3) as i32));
}

/** The address of vector `k` of an array. */
export function vector(array: usize, k: i32): usize {
  return array + (k as usize) * bytes;
}
