// Names the lineages of a rooted result, and warns where it contradicts the user's options.
import { type Edge, endOf } from "../geometry/network.js";
import { groupRows, indicesWhere, selectRows, selectValues } from "../geometry/points.js";
import { type Projection, projectPoints } from "../geometry/projection.js";
import { lineagePaths } from "../model/lineages.js";
import type { LeafPath } from "../model/paths.js";
import type { Lineages } from "../model/types.js";
import { nearestRows } from "../numerics/neighbours.js";
import { spearman } from "../numerics/ranks.js";
import { type Sample, sampleGroups } from "../numerics/sampling.js";
import { dot, extent, quantile, sortOrder, sum } from "../numerics/statistics.js";
import type { FitterInput, State } from "../plugins/fitter.js";
import { lineageShares } from "./lineage-shares.js";

/** Size of the stratified sample: about `rows` in all, with at least about `each` per label. */
const SAMPLE = { rows: 2000, each: 30 };
/** A lineage takes the modal label of the last `fraction` of the rows on its final edge, and of at least `rows`. */
const TIP = { fraction: 0.15, rows: 10 };
/** Warn if more than this fraction of the root's rows lie past the median pseudotime. */
const MAX_LATE_ROOT = 1 / 3;
/** Warn if Spearman's correlation of time with λ on a lineage is below this. */
const MIN_TIME_CORRELATION = 0.1;
/** Warn if more than this fraction of the rows lie beyond the tip of a terminal state. */
const MAX_BEYOND_TIP = 0.05;
/** Warn if, given at least `rows` labelled rows, Cohen's κ between nearest neighbours' labels is below `minKappa`. */
const LABEL_AGREEMENT = { rows: 100, minKappa: 0.08 };

/** The commonest label among some rows, or −1 if none has one. */
export function commonestLabel(codes: Int32Array, rows: Int32Array): number {
  const sizes = groupRows(rows.map((i) => codes[i])).map(({ length }) => length);
  return sizes.indexOf(extent(sizes)[1]);
}

/** The curves in the fitting space, their lineages, and a sample of rows projected on them. */
interface ProjectedSample extends Sample, Projection {
  curves: Edge[];
  paths: LeafPath[];
}

const leafOf = ({ branches }: LeafPath): number => branches[branches.length - 1];

/** The lineage whose final edge is nearest to most of a state's points. */
function lineageOf({ points }: State, { curves, paths }: ProjectedSample): number {
  const finalEdges = paths.map((path) => curves[leafOf(path)]);
  return commonestLabel(
    projectPoints(finalEdges, points).branch,
    Int32Array.from({ length: points.n }, (_, i) => i),
  );
}

function namesOf(projected: ProjectedSample, { states }: FitterInput): string[] {
  const { paths, rows, branch, lambda } = projected;
  const { labels, fates = [] } = states ?? {};
  const codes = rows.map((i) => labels?.codes[i] ?? -1);
  const last = paths.map((path) => {
    const members = indicesWhere(rows.length, (k) => branch[k] === leafOf(path) && codes[k] >= 0);
    const order = sortOrder(selectValues(lambda, members)).map((k) => members[k]);
    return commonestLabel(codes, order.slice(-Math.max(TIP.rows, Math.ceil(TIP.fraction * members.length))));
  });
  for (const fate of fates) if (fate.label !== undefined) last[lineageOf(fate, projected)] = fate.label;
  const names = new Set<string>();
  for (const [l, label] of last.entries()) {
    const name = labels?.names[label] ?? String(l + 1);
    let unique = name;
    for (let copy = 2; names.has(unique); copy++) unique = `${name} ${copy}`;
    names.add(unique);
  }
  return [...names];
}

const percent = (fraction: number): string => `${Math.round(100 * fraction)}%`;

function rootWarning({ points }: State, { curves, lambda, weights }: ProjectedSample): string | false {
  if (curves[0].closed) return false;
  const middle = Math.max(quantile(lambda, 0.5, weights), extent(lambda)[1] / 3);
  const late = projectPoints(curves, points).lambda.filter((at) => at > middle).length / points.n;
  return (
    late > MAX_LATE_ROOT && `${percent(late)} of the root lies in the later half of the rows, so the order is in doubt`
  );
}

/** Warns if a terminal state's tip is within the noise of another edge, or if many rows lie beyond it. */
function fateWarning(fate: State, projected: ProjectedSample): string | false {
  const { curves, paths, distance, weights } = projected;
  const leaf = leafOf(paths[lineageOf(fate, projected)]);
  const { arcLength, length } = curves[leaf];
  const others = curves.filter((_, c) => c !== leaf);
  const apart = others.length > 0 ? projectPoints(others, endOf(curves[leaf], 1)).distance[0] : Infinity;
  if (apart < quantile(distance, 0.5, weights) / 2) return `The end ${fate.name} lies on the way to another`;
  const beyond = weights.map((_, k) =>
    Number(projected.branch[k] === leaf && projected.lambda[k] >= arcLength[0] + 0.999 * length),
  );
  const fraction = dot(beyond, weights) / sum(weights);
  return fraction > MAX_BEYOND_TIP && `${percent(fraction)} of the rows lie beyond the end ${fate.name}`;
}

function timeWarnings(
  time: Float64Array,
  names: string[],
  { paths, rows, branch, lambda }: ProjectedSample,
): (string | false)[] {
  return paths.map(({ branches }, l) => {
    const members = indicesWhere(rows.length, (k) => branches.includes(branch[k]) && !Number.isNaN(time[rows[k]]));
    const times = Float64Array.from(members, (k) => time[rows[k]]);
    const correlation = spearman(selectValues(lambda, members), times);
    const [first, last] = extent(times);
    if (!(last > first && correlation < MIN_TIME_CORRELATION)) return false;
    const shown = correlation.toFixed(2);
    return `The given times do not rise along lineage ${names[l]}: their rank correlation with it is ${shown}`;
  });
}

/** Warns if nearest neighbours share their label hardly more often than by chance. */
function labelWarning(codes: Int32Array, { points, rows }: ProjectedSample): string | false {
  const known = indicesWhere(rows.length, (k) => codes[rows[k]] >= 0);
  const members = known.map((k) => codes[rows[k]]);
  const chance = sum(
    groupRows(members).map(({ length }) => (length * (length - 1)) / (members.length * (members.length - 1))),
  );
  if (members.length < LABEL_AGREEMENT.rows || chance === 1) return false;
  const { rows: pairs } = nearestRows(selectRows(points, known), 2);
  const shared = members.filter((code, k) => code === members[pairs[2 * k + 1]]).length / members.length;
  return (
    shared - chance < LABEL_AGREEMENT.minKappa * (1 - chance) &&
    "The labels have little to do with where the rows lie; see that they are in the rows' order"
  );
}

/** The lineages of a rooted result, whose curves are in the fitting space, and a warning for each contradiction. */
export function describeTrajectory(
  curves: Edge[],
  input: FitterInput,
): { lineages: Lineages; warnings: string[] } | undefined {
  const paths = lineagePaths(curves);
  if (paths.length === 0) return undefined;
  const { root, fates = [], labels } = input.states ?? {};
  const sample = sampleGroups(input, labels ? groupRows(labels.codes) : [], SAMPLE.rows, SAMPLE.each);
  const projected = { ...sample, ...projectPoints(curves, sample.points), curves, paths };
  const names = namesOf(projected, input);
  const medianDistance = Math.max(
    quantile(projected.distance, 0.5, projected.weights),
    1e-6 * extent(projected.lambda)[1],
    1e-150,
  );
  const warnings = [
    root && rootWarning(root, projected),
    ...fates.map((fate) => fateWarning(fate, projected)),
    ...(input.time ? timeWarnings(input.time, names, projected) : []),
    labels && labelWarning(labels.codes, projected),
  ];
  const variance = medianDistance ** 2 / Math.max(1, input.points.dim - 1);
  return {
    lineages: { names, variance, shares: lineageShares(paths, sample, variance) },
    warnings: warnings.filter((warning) => typeof warning === "string"),
  };
}
