// The compiled side of `src/wasm/call.ts`. A routine takes its inputs and gives its results by name, and the host
// refuses a call in which a name or a kind differs. Memory is freed all at once, when the next call begins.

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
declare function take(name: usize, length: i32, kind: Kind): f64;
declare function receive(name: usize, length: i32, kind: Kind, array: usize, count: i32): void;

export enum Kind {
  Number,
  Flag,
  Doubles,
  Integers,
  /** The data of points, and their number of columns. */
  Points,
  Dim,
  Bytes,
}

/** Begins a call. */
export function begin(): void {
  heap.reset();
}

/** Allocates an array for the host to fill. */
export function reserve(bytes: i32): usize {
  return __new(bytes, idof<ArrayBuffer>());
}

/** The value or the address of an input. The name must be a literal. */
export function takeAs(name: string, kind: Kind): f64 {
  return take(changetype<usize>(name), name.length, kind);
}

export function takeNumber(name: string): f64 {
  return takeAs(name, Kind.Number);
}

export function takeInteger(name: string): i32 {
  return takeNumber(name) as i32;
}

export function takeFlag(name: string): bool {
  return takeAs(name, Kind.Flag) !== 0;
}

export function takeDoubles(name: string): Doubles {
  return changetype<Doubles>(takeAs(name, Kind.Doubles) as usize);
}

export function takeIntegers(name: string): Integers {
  return changetype<Integers>(takeAs(name, Kind.Integers) as usize);
}

/** The address of some bytes. */
export function takeBytes(name: string): usize {
  return takeAs(name, Kind.Bytes) as usize;
}

export function giveBytes(name: string, address: usize, count: i32): void {
  receive(changetype<usize>(name), name.length, Kind.Bytes, address, count);
}

export function give(name: string, values: Doubles): void {
  receive(changetype<usize>(name), name.length, Kind.Doubles, changetype<usize>(values), values.length);
}

export function giveIntegers(name: string, values: Integers): void {
  receive(changetype<usize>(name), name.length, Kind.Integers, changetype<usize>(values), values.length);
}
