import binary from "#kernel-binary";
import { type Curve, vertexPositions } from "./curve.js";
import type { Points } from "./points.js";

type Addresses = Record<"vertices" | "positions" | "rows" | "lambdas" | "distances" | "segments", { value: number }>;

/** What `kernel/index.ts` exports. */
interface Kernel extends Addresses {
  memory: WebAssembly.Memory;
  open(segments: number, dim: number, closed: boolean, batch: number): void;
  index(rows: number): void;
  project(rows: number): void;
}

/** Where rows meet one curve. */
export interface Feet {
  lambda: Float64Array;
  distance: Float64Array;
  /** The segment that holds each foot, if wanted. */
  segment?: Int32Array;
}

/** Rows go to the kernel in batches of about this many values, which stay in the processor's cache. */
const BATCH_VALUES = 8192;

let kernel: Kernel | undefined;

function load(): Kernel {
  const bytes = Uint8Array.from(atob(binary), (letter) => letter.charCodeAt(0));
  return new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports as unknown as Kernel;
}

/** Copies `count` rows to the start of `to`, with a zero after each if their length is odd. */
function copyRows(from: Float64Array, first: number, count: number, dim: number, to: Float64Array): void {
  if (dim % 2 === 0) to.set(from.subarray(first * dim, (first + count) * dim));
  else {
    for (let i = 0, source = first * dim, target = 0; i < count; i++) {
      for (let j = 0; j < dim; j++) to[target++] = from[source++];
      to[target++] = 0;
    }
  }
}

/** Writes to `out` the exact projection of finite points on one curve. On a tie the largest λ wins. */
export function findFeet(curve: Curve, { data, n, dim }: Points, out: Feet): void {
  kernel ??= load();
  const positions = vertexPositions(curve);
  const [segments, stride] = [positions.length - 1, dim + (dim % 2)];
  const batch = Math.ceil(BATCH_VALUES / stride);
  kernel.open(segments, dim, curve.closed, batch);
  const { memory } = kernel;
  const doubles = ({ value }: { value: number }, count: number): Float64Array =>
    new Float64Array(memory.buffer, value >>> 0, count);

  const vertices = doubles(kernel.vertices, (segments + 1) * stride);
  copyRows(curve.vertices.data, 0, 1, dim, vertices.subarray(segments * stride));
  copyRows(curve.vertices.data, 0, curve.vertices.n, dim, vertices);
  doubles(kernel.positions, segments + 1).set(positions);
  kernel.index(n);

  for (let first = 0; first < n; first += batch) {
    const count = Math.min(batch, n - first);
    copyRows(data, first, count, dim, doubles(kernel.rows, count * stride));
    kernel.project(count);
    out.lambda.set(doubles(kernel.lambdas, count), first);
    out.distance.set(doubles(kernel.distances, count), first);
    out.segment?.set(new Int32Array(memory.buffer, kernel.segments.value >>> 0, count), first);
  }
}
