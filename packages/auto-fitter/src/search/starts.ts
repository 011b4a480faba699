import { type Curve, createCurve, principalLine } from "@principal-curves/core";
import {
  betweenPins,
  createRandom,
  principalEllipse,
  selectRows,
  selectValues,
  type WeightedRows,
} from "@principal-curves/core/internal";
import {
  crowdedShare,
  forksOf,
  linkedCentres,
  type MemberSet,
  type Skeleton,
  type Sketch,
  type Strands,
  thinSkeleton,
} from "@principal-curves/skeleton/internal";
import type { Rows } from "../model/rows.js";
import { roughBandwidth } from "../model/tube.js";
import { joinCurves, joinPieces, skeletonPieces } from "../moves/pieces.js";

/** A rough curve to iterate from. */
export interface Start {
  curve: Curve;
  bandwidth: Float64Array;
  /** 1 for the rows that it was made from, and 0 for isolated rows. */
  member: Float64Array;
  /** Replaces the usual bound on the clutter's proportion. */
  maxClutter?: number;
}

/** Rows per seed of the finest centres. Small samples get up to `FEW_SEEDS` seeds, at two rows each. */
const ROWS_PER_SEED = 4;
const FEW_SEEDS = 32;
/** Up to this many rows, a route through every one is tried as well. */
const FEW_ROWS = 160;
/** The numbers of centres tried form a geometric sequence with this first term and ratio. */
const MIN_CENTRES = 4;
const CENTRES_RATIO = Math.SQRT2;
/** A skeleton of more than `centres` centres, with this fraction of its weight at junctions, is a mesh. */
const MESH = { share: 0.4, centres: 12 };
/** Sizes of the coarser starts, relative to the thin skeleton, whose own wiggles a curve would keep. */
const COARSER = [0.5, 0.3];
/** Maximum number of pieces. Routing is quadratic, and a skeleton with more is too fine to trust. */
const MAX_PIECES = 1500;
/** Detour allowed per row, as a fraction of the isolation threshold: about two row spacings. */
const DETOUR_PER_ROW = 0.25;
/** A loop is tried if closing adds at most this fraction of the length, plus this many mean segments. */
const CLOSING = { share: 0.05, links: 2.5 };

/** The open and the closed route through a skeleton, where allowed and plausible. */
function startsThrough(
  skeleton: Skeleton,
  { reach, member }: MemberSet,
  { ends }: Rows,
  closed: boolean | undefined,
): Start[] {
  const pieces = skeletonPieces(skeleton, DETOUR_PER_ROW * reach);
  if (pieces.length > MAX_PIECES) return [];
  // Pinned ends may say where to open a loop.
  const routes = (ends || closed === undefined ? [false, true] : [closed]).map(
    (loop) => joinPieces(pieces, loop).curve,
  );
  return routes
    .filter(
      ({ vertices: { n }, closed: loop, length }) =>
        n >= (loop ? 4 : 2) && length <= routes[0].length * (1 + CLOSING.share + CLOSING.links / n),
    )
    .map((route) => (ends && route.closed ? betweenPins(route, ends) : route))
    .map((curve) => ({ curve, bandwidth: roughBandwidth(curve), member }));
}

function startsFrom(guess: Curve, rows: Rows, closed: boolean | undefined): Start[] {
  const member = rows.weights.map(() => 1);
  return (closed === undefined ? [false, true] : [closed])
    .map((loop) => createCurve(guess.vertices, loop))
    .filter((curve) => curve.vertices.n > (curve.closed ? 3 : 1))
    .map((curve) => ({ curve, bandwidth: roughBandwidth(curve), member }));
}

/** With more forks than this for each strand, a sketch is mostly crossings, and may be one curve with a few breaks. */
const FORKS_PER_STRAND = 4;

/** One curve through several strands. Unless `closed` says, it is a loop if closing adds under 1% to its length. */
function joinStrands(curves: Curve[], closed?: boolean): Curve {
  const [open, loop] = [joinCurves(curves, false), joinCurves(curves, true)];
  return (closed ?? loop.length < 1.01 * open.length) ? loop : open;
}

/** The start along a sketch's strands, if those are one curve, or nearly. */
export function strandStart(
  sketch: Sketch,
  { only, curves }: Strands,
  rows: Rows,
  closed?: boolean,
): Start | undefined {
  const mayJoin = forksOf(sketch) > FORKS_PER_STRAND * curves.length;
  const curve = only ?? (mayJoin ? joinStrands(curves, closed) : undefined);
  if (!curve || curve.closed !== (closed ?? curve.closed)) return undefined;
  const { intensity, field, medianVariance } = sketch.among(rows);
  const noise = Math.sqrt(medianVariance) * field.radius;
  return {
    curve,
    bandwidth: roughBandwidth(curve).map((value) => Math.min(value, Math.max(3 * noise, value / 3))),
    member: intensity.map((value, i) => value / (value + field.clutter[i])),
  };
}

/** A skeleton in which each row is its own centre. Sparse, noise-free rows show their curve only at that scale. */
function unlinked({ points, weights }: WeightedRows): Skeleton {
  const links = Array.from(weights, () => new Int32Array(0));
  return { points, mass: weights, links, plain: new Int32Array(points.n) };
}

/** The rows of a set, slightly jittered, and their thin skeleton. */
function thinOut(rows: Rows, set: MemberSet): { inliers: WeightedRows; thin: ReturnType<typeof thinSkeleton> } {
  const points = selectRows(rows.points, set.rows);
  // Jitter breaks the ties of a regular grid. Otherwise rounding error would, and units would change the curve.
  const random = createRandom(0);
  // With a known width the jitter is that wide, so that the cloud's walls or rings are not taken for curves.
  const blur = Math.max(1e-8 * rows.radius, 2 * rows.minResidual);
  for (let k = 0; k < points.data.length; k++) points.data[k] += blur * (random.uniform() - 0.5);
  const inliers = { points, weights: selectValues(rows.weights, set.rows) };
  const count = Math.floor(Math.max(Math.min(points.n / 2, FEW_SEEDS), points.n / ROWS_PER_SEED));
  return { inliers, thin: thinSkeleton(inliers, count) };
}

/** The principal line of some rows or, for a loop, their principal ellipse. */
export function principalStart({ points, weights }: WeightedRows, member: Float64Array, closed?: boolean): Start {
  const curve = (closed ? principalEllipse : principalLine)(points, weights);
  return { curve, bandwidth: curve.arcLength.map(() => curve.length / 12), member };
}

/** Starting curves. All but the likeliest are made lazily. */
export interface Starts {
  /** The guess, and routes through half as many centres as the thin skeleton has. */
  likeliest: Start[];
  /** The principal line or ellipse, and routes through the thin skeleton and a still coarser one. */
  first: Iterable<Start>;
  /** Routes through increasing numbers of k-means centres. */
  further: Iterable<Start>;
}

/** Curves through the cloud at every scale. */
export function starts(rows: Rows, set: MemberSet, closed: boolean | undefined, guess?: Curve): Starts {
  const { inliers, thin } = thinOut(rows, set);
  const [half, ...coarser] = new Set(COARSER.map((share) => Math.max(MIN_CENTRES, Math.round(share * thin.points.n))));
  const routesThrough = (size: number): Start[] =>
    startsThrough(linkedCentres(inliers, thin.seeds, size), set, rows, closed);

  function* first(): Generator<Start> {
    yield principalStart(inliers, set.member, closed);
    yield* startsThrough(thin, set, rows, closed);
    yield* coarser.flatMap(routesThrough);
  }

  function* further(): Generator<Start> {
    for (let size = MIN_CENTRES; size <= thin.seeds.n; size *= CENTRES_RATIO) {
      const skeleton = linkedCentres(inliers, thin.seeds, Math.round(size));
      if (size <= MESH.centres || crowdedShare(skeleton) <= MESH.share)
        yield* startsThrough(skeleton, set, rows, closed);
    }
    if (inliers.points.n <= FEW_ROWS) {
      // At the usual bandwidth this curve would have a degree of freedom for every row.
      const routes = startsThrough(unlinked(inliers), set, rows, closed);
      yield* routes.map((route) => ({ ...route, bandwidth: route.bandwidth.map((value) => 2.5 * value) }));
    }
  }

  const likeliest = [...(guess ? startsFrom(guess, rows, closed) : []), ...routesThrough(half)];
  return { likeliest, first: first(), further: further() };
}
