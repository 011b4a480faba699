// Links the cells within each clump. A few odd cells, such as doublets, lie between clumps that have nothing to do with
// each other, so a link is kept only if many others run with it.
import {
  extent,
  groupRows,
  indicesWhere,
  type Neighbours,
  nearestRows,
  quantile,
  selectRows,
} from "@principal-curves/core/toolkit";
import { type Denoised, neighboursOf } from "./denoise.js";
import { type Links, lengthOf, link, piecesOf, type Span } from "./links.js";

/** Links that leave the cells in one or more pieces, and the cells of each piece that are not odd. */
export interface Clumps {
  links: Links;
  cores: Int32Array[];
}

/** No link joins cells whose neighbours' mean stages differ by more than this. */
const MOST_STAGES = 1.5;
/** Cells that are each other's neighbours, and within this share of the scale, are in one patch. */
const SHORT = 0.7;
/** The cells of a smaller patch are odd. */
const FEWEST = 10;
/** Patches are in one clump if this many recorded cells are neighbours across. A pair that is far apart counts for less. */
const STRONG = 7;

type Test = (a: number, b: number) => boolean;

function linksOf({ rows, squared: { n, dim } }: Neighbours, isKept: Test): Links {
  const links: Links = Array.from({ length: n }, () => []);
  for (let i = 0; i < n; i++) {
    for (let k = i * dim; k < (i + 1) * dim; k++) if (isKept(i, rows[k])) link(links, i, rows[k]);
  }
  return links;
}

/** Whether `b` is among the neighbours of `a`. */
function isNeighbour({ rows, squared: { dim } }: Neighbours, a: number, b: number): boolean {
  for (let k = a * dim; k < (a + 1) * dim; k++) if (rows[k] === b) return true;
  return false;
}

/** The clump of each patch. */
function joinPatches({ places, neighbours }: Denoised, patchOf: Int32Array, scale: number, mayLink: Test): Int32Array {
  const count = extent(patchOf)[1] + 1;
  const [strengths, joins] = [new Map<number, number>(), Array.from({ length: count }, (): number[] => [])];
  for (const [k, j] of neighbours.rows.entries()) {
    const i = Math.floor(k / neighbours.squared.dim);
    const [a, b] = [patchOf[i], patchOf[j]];
    if (a === b || !mayLink(i, j)) continue;
    const pair = Math.min(a, b) * count + Math.max(a, b);
    const strength = (strengths.get(pair) ?? 0) + Math.min(1, (scale / lengthOf(places, i, j)) ** 2);
    strengths.set(pair, strength);
    if (strength >= STRONG) link(joins, a, b);
  }
  return piecesOf(joins);
}

/** Those of the `bridges` that lead from one clump to another join the two. */
export function findClumps(denoised: Denoised, bridges: Span[]): Clumps {
  const { places, noise, neighbours, stages } = denoised;
  const { n } = places;
  const mayLink: Test = (a, b) => !(stages && Math.abs(stages[a] - stages[b]) > MOST_STAGES);
  // In two or three columns, denoising hardly draws cells together, and the noise says little of their spacing.
  const middle = (i: number): number => neighbours.rowsOf(i)[neighbours.squared.dim >> 1];
  const spacing = quantile(
    Float64Array.from({ length: n }, (_, i) => lengthOf(places, i, middle(i))),
    0.5,
  );
  const scale = Math.max(noise, 2 * spacing);
  const close = neighboursOf(places, 2);
  const patchOf = piecesOf(
    linksOf(
      close,
      (a, b) => a < b && isNeighbour(close, b, a) && lengthOf(places, a, b) < SHORT * scale && mayLink(a, b),
    ),
  );
  const sizes = groupRows(patchOf).map(({ length }) => length);
  const fewest = Math.min(FEWEST, extent(sizes)[1]);
  const [core, odd] = [true, false].map((isCore) => indicesWhere(n, (i) => sizes[patchOf[i]] >= fewest === isCore));
  const hosts = nearestRows(selectRows(places, core), 1, selectRows(places, odd)).rows.map((k) => core[k]);
  for (const [k, i] of odd.entries()) patchOf[i] = patchOf[hosts[k]];

  const clumpOf = joinPatches(denoised, patchOf, scale, mayLink);
  const links = linksOf(close, (a, b) => clumpOf[patchOf[a]] === clumpOf[patchOf[b]] && mayLink(a, b));
  for (const [k, i] of odd.entries()) link(links, i, hosts[k]);
  const apart = piecesOf(links);
  for (const [a, b] of bridges) if (apart[a] !== apart[b]) link(links, a, b);
  const pieceOf = piecesOf(links);
  return { links, cores: groupRows(core.map((i) => pieceOf[i])).map((own) => own.map((k) => core[k])) };
}
