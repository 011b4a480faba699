// Builds the neighbour graph in two levels. Close mutual neighbours form patches, and patches with many k-NN edges
// between them form clumps (clusters). Few edges are not enough, since doublets lie between unrelated clumps.
import {
  type Adjacency,
  addEdge,
  componentsOf,
  createAdjacency,
  distanceOf,
  extent,
  groupRows,
  indicesWhere,
  type Neighbours,
  nearestRows,
  quantile,
  selectRows,
} from "@principal-curves/core/internal";
import { type Denoised, neighboursOf } from "./denoise.js";
import type { Link } from "./flow.js";

/** The neighbour graph, and the cells of each connected component that are not atypical. */
export interface Clumps {
  links: Adjacency;
  cores: Int32Array[];
}

/** No link joins cells whose neighbours' mean stages differ by more than this. */
const MAX_STAGE_DIFFERENCE = 1.5;
/**
 * A link's expected length is the noise or, if larger, these multiples of the median spacing and of the spacing at its
 * own ends. The first matters in few dimensions, where denoising does little; the second on sparse stretches.
 */
const SPACINGS = { usual: 2, local: 1.4 };
/** Mutual neighbours within this fraction of the expected length are in the same patch. */
const MAX_PATCH_LINK = 0.7;
/** Minimum size of a patch. The cells of smaller ones are atypical. */
const MIN_PATCH_SIZE = 10;
/** Patches join if the distance-weighted count of k-NN edges between them is at least this fraction of k. */
const MIN_STRENGTH = 1 / 3;

type Test = (a: number, b: number) => boolean;
/** A link's length over its expected length. */
type Measure = (a: number, b: number) => number;

function linksOf({ rows, squared: { n, dim } }: Neighbours, isKept: Test): Adjacency {
  const links = createAdjacency(n);
  for (let i = 0; i < n; i++) {
    for (let k = i * dim; k < (i + 1) * dim; k++) if (isKept(i, rows[k])) addEdge(links, i, rows[k]);
  }
  return links;
}

/** Whether `b` is among the neighbours of `a`. */
function isNeighbour({ rows, squared: { dim } }: Neighbours, a: number, b: number): boolean {
  for (let k = a * dim; k < (a + 1) * dim; k++) if (rows[k] === b) return true;
  return false;
}

/** The clump of each patch. */
function joinPatches(neighbours: Neighbours, patchOf: Int32Array, relativeLength: Measure, mayLink: Test): Int32Array {
  const count = extent(patchOf)[1] + 1;
  const [strengths, joins] = [new Map<number, number>(), createAdjacency(count)];
  for (const [k, j] of neighbours.rows.entries()) {
    const i = Math.floor(k / neighbours.squared.dim);
    const [a, b] = [patchOf[i], patchOf[j]];
    if (a === b || !mayLink(i, j)) continue;
    const pair = Math.min(a, b) * count + Math.max(a, b);
    const strength = (strengths.get(pair) ?? 0) + Math.min(1, 1 / relativeLength(i, j) ** 2);
    strengths.set(pair, strength);
    if (strength >= MIN_STRENGTH * neighbours.squared.dim) addEdge(joins, a, b);
  }
  return componentsOf(joins);
}

/** Finds the clumps. Any of `bridges` that connects two clumps merges them. */
export function findClumps(denoised: Denoised, bridges: Link[]): Clumps {
  const { places, noise, neighbours, stages } = denoised;
  const { n } = places;
  const mayLink: Test = (a, b) => !(stages && Math.abs(stages[a] - stages[b]) > MAX_STAGE_DIFFERENCE);
  const middle = (i: number): number => neighbours.rowsOf(i)[neighbours.squared.dim >> 1];
  const spacing = Float64Array.from({ length: n }, (_, i) => distanceOf(places, i, middle(i)));
  const usual = Math.max(noise, SPACINGS.usual * quantile(spacing, 0.5));
  const relativeLength: Measure = (a, b) =>
    distanceOf(places, a, b) / Math.max(usual, SPACINGS.local * Math.min(spacing[a], spacing[b]));
  const close = neighboursOf(places, 2);
  const patchOf = componentsOf(
    linksOf(
      close,
      (a, b) => a < b && isNeighbour(close, b, a) && relativeLength(a, b) < MAX_PATCH_LINK && mayLink(a, b),
    ),
  );
  const sizes = groupRows(patchOf).map(({ length }) => length);
  const minSize = Math.min(MIN_PATCH_SIZE, extent(sizes)[1]);
  const [core, atypical] = [true, false].map((isCore) =>
    indicesWhere(n, (i) => sizes[patchOf[i]] >= minSize === isCore),
  );
  const hosts = nearestRows(selectRows(places, core), 1, selectRows(places, atypical)).rows.map((k) => core[k]);
  for (const [k, i] of atypical.entries()) patchOf[i] = patchOf[hosts[k]];

  const clumpOf = joinPatches(neighbours, patchOf, relativeLength, mayLink);
  const links = linksOf(close, (a, b) => clumpOf[patchOf[a]] === clumpOf[patchOf[b]] && mayLink(a, b));
  for (const [k, i] of atypical.entries()) addEdge(links, i, hosts[k]);
  const componentBeforeBridging = componentsOf(links);
  for (const [a, b] of bridges) if (componentBeforeBridging[a] !== componentBeforeBridging[b]) addEdge(links, a, b);
  const pieceOf = componentsOf(links);
  return { links, cores: groupRows(core.map((i) => pieceOf[i])).map((local) => local.map((k) => core[k])) };
}
