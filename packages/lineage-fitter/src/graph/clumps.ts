// Links the cells within each clump. A few odd cells, such as doublets, lie between clumps that have nothing to do with
// each other, so a link is kept only if many others run with it.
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
import type { Span } from "./flow.js";

/** Links that leave the cells in one or more pieces, and the cells of each piece that are not odd. */
export interface Clumps {
  links: Adjacency;
  cores: Int32Array[];
}

/** No link joins cells whose neighbours' mean stages differ by more than this. */
const MOST_STAGES = 1.5;
/**
 * A link is expected to be as long as the noise, or so many times the cells' spacing if that is more. In few columns,
 * denoising hardly draws cells together, so the usual spacing counts; on a sparse stretch, that at both its own ends.
 */
const SPACINGS = { usual: 2, own: 1.4 };
/** Cells that are each other's neighbours, and within this share of the expected length, are in one patch. */
const SHORT = 0.7;
/** The cells of a smaller patch are odd. */
const FEWEST = 10;
/** Patches are in one clump if as many recorded pairs are neighbours across as this share of one neighbourhood. A pair that is far apart counts for less. */
const STRONG = 1 / 3;

type Test = (a: number, b: number) => boolean;
/** The length of a link over what is to be expected there. */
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
function joinPatches(neighbours: Neighbours, patchOf: Int32Array, stretchOf: Measure, mayLink: Test): Int32Array {
  const count = extent(patchOf)[1] + 1;
  const [strengths, joins] = [new Map<number, number>(), createAdjacency(count)];
  for (const [k, j] of neighbours.rows.entries()) {
    const i = Math.floor(k / neighbours.squared.dim);
    const [a, b] = [patchOf[i], patchOf[j]];
    if (a === b || !mayLink(i, j)) continue;
    const pair = Math.min(a, b) * count + Math.max(a, b);
    const strength = (strengths.get(pair) ?? 0) + Math.min(1, 1 / stretchOf(i, j) ** 2);
    strengths.set(pair, strength);
    if (strength >= STRONG * neighbours.squared.dim) addEdge(joins, a, b);
  }
  return componentsOf(joins);
}

/** Those of the `bridges` that lead from one clump to another join the two. */
export function findClumps(denoised: Denoised, bridges: Span[]): Clumps {
  const { places, noise, neighbours, stages } = denoised;
  const { n } = places;
  const mayLink: Test = (a, b) => !(stages && Math.abs(stages[a] - stages[b]) > MOST_STAGES);
  const middle = (i: number): number => neighbours.rowsOf(i)[neighbours.squared.dim >> 1];
  const spacing = Float64Array.from({ length: n }, (_, i) => distanceOf(places, i, middle(i)));
  const usual = Math.max(noise, SPACINGS.usual * quantile(spacing, 0.5));
  const stretchOf: Measure = (a, b) =>
    distanceOf(places, a, b) / Math.max(usual, SPACINGS.own * Math.min(spacing[a], spacing[b]));
  const close = neighboursOf(places, 2);
  const patchOf = componentsOf(
    linksOf(close, (a, b) => a < b && isNeighbour(close, b, a) && stretchOf(a, b) < SHORT && mayLink(a, b)),
  );
  const sizes = groupRows(patchOf).map(({ length }) => length);
  const fewest = Math.min(FEWEST, extent(sizes)[1]);
  const [core, odd] = [true, false].map((isCore) => indicesWhere(n, (i) => sizes[patchOf[i]] >= fewest === isCore));
  const hosts = nearestRows(selectRows(places, core), 1, selectRows(places, odd)).rows.map((k) => core[k]);
  for (const [k, i] of odd.entries()) patchOf[i] = patchOf[hosts[k]];

  const clumpOf = joinPatches(neighbours, patchOf, stretchOf, mayLink);
  const links = linksOf(close, (a, b) => clumpOf[patchOf[a]] === clumpOf[patchOf[b]] && mayLink(a, b));
  for (const [k, i] of odd.entries()) addEdge(links, i, hosts[k]);
  const apart = componentsOf(links);
  for (const [a, b] of bridges) if (apart[a] !== apart[b]) addEdge(links, a, b);
  const pieceOf = componentsOf(links);
  return { links, cores: groupRows(core.map((i) => pieceOf[i])).map((own) => own.map((k) => core[k])) };
}
