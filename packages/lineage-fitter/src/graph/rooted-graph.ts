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
import { type CellGraph, type Link, type Paths, pathsFrom } from "./flow.js";

/** The connected neighbour graph of the cells, with shortest paths from the root. */
export interface RootedGraph extends CellGraph, Paths {
  cells: Cells;
  /** A 1 for each cell of the root. */
  isRoot: Uint8Array;
  /** The links that were added from clump to clump. */
  bridges: Link[];
}

/** A root of fewer cells than this is located by their raw coordinates. */
const FEW_ROOT_CELLS = 10;

/** The half of some cells nearest to their coordinate-wise median, nearest first. */
function centralHalf(places: Points, rows: Int32Array): Int32Array {
  const selected = selectRows(places, rows);
  const middle = flatPoints(
    Float64Array.from({ length: selected.dim }, (_, j) => quantile(columnOf(selected, j), 0.5)),
    selected.dim,
  );
  // Break ties towards the outside of the cloud, which is the likelier start.
  const away = (i: number): number =>
    squaredDistance(places, i, middle, 0) - 1e-6 * dot(rowOf(places, i), rowOf(places, i));
  return rows.toSorted((a, b) => away(a) - away(b) || a - b).subarray(0, Math.ceil(rows.length / 2));
}

/** Builds the graph. Paths start from the central half of the root, to ignore outliers. `settled` bridges stay. */
export function rootedGraph(cells: Cells, root: Int32Array, settled: Link[] = []): RootedGraph {
  const denoised = denoise(cells);
  const { places, noise } = denoised;
  const clumps = findClumps(denoised, settled);
  const central = centralHalf(places, root);
  // Denoising can move a cell far into a dense clump, which averages out only over many cells.
  const sources =
    root.length < FEW_ROOT_CELLS
      ? Int32Array.from(new Set(nearestRows(places, 1, selectRows(cells.points, central)).rows))
      : central;
  const bridges = bridgeClumps(clumps, denoised, sources);
  const graph = { places, noise, links: clumps.links };
  const isRoot = new Uint8Array(places.n);
  for (const i of root) isRoot[i] = 1;
  return { ...graph, ...pathsFrom(graph, sources), cells, isRoot, bridges };
}
