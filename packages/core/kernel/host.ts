// The kernel's side of `src/kernel.ts`. An entry point takes its inputs in order, and gives its results in order.
// Memory is freed all at once, when the next call begins.

export type Doubles = StaticArray<f64>;
export type Integers = StaticArray<i32>;

export function createDoubles(count: i32): Doubles {
  return new StaticArray<f64>(count);
}

export function createIntegers(count: i32): Integers {
  return new StaticArray<i32>(count);
}

/** Moves the per-row arrays on to their next batch, and returns its size. After the last it returns 0, and rewinds. */
export declare function nextRows(): i32;
declare function receive(array: usize, bytesEach: i32): void;

let nextInput: usize = 0;

/** Begins a call, and returns where the host is to write a double for each input: its value, or its address. */
export function begin(inputs: i32): usize {
  heap.reset();
  nextInput = heap.alloc(inputs << 3);
  return nextInput;
}

/** Room for an array that the host fills. */
export function reserve(bytes: i32): usize {
  return __new(bytes, idof<ArrayBuffer>());
}

export function takeNumber(): f64 {
  nextInput += 8;
  return load<f64>(nextInput - 8);
}

export function takeInteger(): i32 {
  return takeNumber() as i32;
}

export function takeFlag(): bool {
  return takeNumber() !== 0;
}

export function takeDoubles(): Doubles {
  return changetype<Doubles>(takeNumber() as usize);
}

export function takeIntegers(): Integers {
  return changetype<Integers>(takeNumber() as usize);
}

export function give(values: Doubles): void {
  receive(changetype<usize>(values), 8);
}

export function giveIntegers(values: Integers): void {
  receive(changetype<usize>(values), 4);
}
