// Arrays are addresses. Doubles take 8 bytes and integers 4.

/** Allocates `count` doubles, uninitialised. */
export function allocate(count: i32): usize {
  return heap.alloc((count as usize) << 3);
}

/** The address of double `k` of an array. */
export function at(array: usize, k: i32): usize {
  return array + ((k as usize) << 3);
}

export function get(array: usize, k: i32): f64 {
  return load<f64>(array + ((k as usize) << 3));
}

export function set(array: usize, k: i32, value: f64): void {
  store<f64>(array + ((k as usize) << 3), value);
}

export function getInteger(array: usize, k: i32): i32 {
  return load<i32>(array + ((k as usize) << 2));
}

export function setInteger(array: usize, k: i32, value: i32): void {
  store<i32>(array + ((k as usize) << 2), value);
}
