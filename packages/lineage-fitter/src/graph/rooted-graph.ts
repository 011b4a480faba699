import type { Points } from "@principal-curves/core";
import {
  columnOf,
  dot,
  flatPoints,
  nearestRows,
  quantile,
  rowOf,
  selectRows,
  squaredDistance,
} from "@principal-curves/core/internal";
import type { Cells } from "../cells.js";
import { bridgeClumps } from "./bridges.js";
import { findClumps } from "./clumps.js";
import { denoise } from "./denoise.js";
import { type CellGraph, type Flow, flowFrom, type Span } from "./flow.js";

/** The cells, linked into one piece, and the ways to them from the root. */
export interface RootedGraph extends CellGraph, Flow {
  cells: Cells;
  /** A 1 for each cell of the root. */
  isRoot: Uint8Array;
  /** The links that were added from clump to clump. */
  bridges: Span[];
}

/** A root of fewer cells than this is placed by where they were recorded. */
const FEW = 10;

/** The half of some cells that is nearer to the median of their columns, the nearest first. */
function centralHalf(places: Points, rows: Int32Array): Int32Array {
  const own = selectRows(places, rows);
  const middle = flatPoints(
    Float64Array.from({ length: own.dim }, (_, j) => quantile(columnOf(own, j), 0.5)),
    own.dim,
  );
  // Of two cells, which are equally near, the one farther out in the cloud is the likelier beginning.
  const away = (i: number): number =>
    squaredDistance(places, i, middle, 0) - 1e-6 * dot(rowOf(places, i), rowOf(places, i));
  return rows.toSorted((a, b) => away(a) - away(b) || a - b).subarray(0, Math.ceil(rows.length / 2));
}

/** The ways begin from the central half of the root's cells, so that odd ones among them do not count. `settled` are bridges to keep. */
export function rootedGraph(cells: Cells, root: Int32Array, settled: Span[] = []): RootedGraph {
  const denoised = denoise(cells);
  const { places, noise } = denoised;
  const clumps = findClumps(denoised, settled);
  const central = centralHalf(places, root);
  // Denoising can carry a cell far into a dense clump. Among many cells that evens out.
  const sources =
    root.length < FEW
      ? Int32Array.from(new Set(nearestRows(places, 1, selectRows(cells.points, central)).rows))
      : central;
  const bridges = bridgeClumps(clumps, denoised, sources);
  const graph = { places, noise, links: clumps.links };
  const isRoot = new Uint8Array(places.n);
  for (const i of root) isRoot[i] = 1;
  return { ...graph, ...flowFrom(graph, sources), cells, isRoot, bridges };
}
