// Names the lineages of a rooted result, and finds where it contradicts what the user gave.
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

/** A sample of this many rows is looked at, with about so many of each label. */
const SAMPLE = { rows: 2000, each: 30 };
/** A lineage is named after this share of the rows on its last curve, the last; but of at least so many. */
const LAST = { share: 0.15, rows: 10 };
/** A root is doubted if this share of its rows lie past the middle. */
const LATE_ROOT = 1 / 3;
/** Time is doubted on a lineage if its rank correlation with λ is below this. */
const LEAST_AGREEMENT = 0.1;
/** A fate is doubted if this share of the rows lie past its tip. */
const BEYOND = 0.05;
/** Labels are doubted if, among at least so many rows, neighbours agree by less than this share of what chance leaves. */
const UNRELATED = { rows: 100, gain: 0.08 };

/** The commonest label among some rows, or −1 if none has one. */
export function commonestLabel(codes: Int32Array, rows: Int32Array): number {
  const sizes = groupRows(rows.map((i) => codes[i])).map(({ length }) => length);
  return sizes.indexOf(extent(sizes)[1]);
}

/** The curves in the fitting space, their lineages, and a sample that is placed on them. */
interface Scene extends Sample, Projection {
  curves: Edge[];
  paths: LeafPath[];
}

const leafOf = ({ branches }: LeafPath): number => branches[branches.length - 1];

/** The lineage whose last curve holds the most of a state. */
function lineageOf({ points }: State, { curves, paths }: Scene): number {
  const { branch } = projectPoints(
    paths.map((path) => curves[leafOf(path)]),
    points,
  );
  return commonestLabel(
    branch,
    branch.map((_, i) => i),
  );
}

function namesOf(scene: Scene, { states }: FitterInput): string[] {
  const { paths, rows, branch, lambda } = scene;
  const { labels, fates = [] } = states ?? {};
  const codes = rows.map((i) => labels?.codes[i] ?? -1);
  const last = paths.map((path) => {
    const own = indicesWhere(rows.length, (k) => branch[k] === leafOf(path) && codes[k] >= 0);
    const order = sortOrder(selectValues(lambda, own)).map((k) => own[k]);
    return commonestLabel(codes, order.slice(-Math.max(LAST.rows, Math.ceil(LAST.share * own.length))));
  });
  for (const fate of fates) if (fate.label !== undefined) last[lineageOf(fate, scene)] = fate.label;
  const names = new Set<string>();
  for (const [l, label] of last.entries()) {
    const name = labels?.names[label] ?? String(l + 1);
    let unique = name;
    for (let copy = 2; names.has(unique); copy++) unique = `${name} ${copy}`;
    names.add(unique);
  }
  return [...names];
}

const percent = (share: number): string => `${Math.round(100 * share)}%`;

function doubtRoot({ points }: State, { curves, lambda, weights }: Scene): string | false {
  if (curves[0].closed) return false;
  const middle = Math.max(quantile(lambda, 0.5, weights), extent(lambda)[1] / 3);
  const late = projectPoints(curves, points).lambda.filter((at) => at > middle).length / points.n;
  return (
    late > LATE_ROOT && `${percent(late)} of the root lies in the later half of the rows, so the order is in doubt`
  );
}

/** A fate is no end if its tip hardly leaves another lineage, or many rows lie past it. */
function doubtFate(fate: State, scene: Scene): string | false {
  const { curves, paths, distance, weights } = scene;
  const leaf = leafOf(paths[lineageOf(fate, scene)]);
  const { arcLength, length } = curves[leaf];
  const others = curves.filter((_, c) => c !== leaf);
  const apart = others.length > 0 ? projectPoints(others, endOf(curves[leaf], 1)).distance[0] : Infinity;
  if (apart < quantile(distance, 0.5, weights) / 2) return `The end ${fate.name} lies on the way to another`;
  const beyond = weights.map((_, k) =>
    Number(scene.branch[k] === leaf && scene.lambda[k] >= arcLength[0] + 0.999 * length),
  );
  const share = dot(beyond, weights) / sum(weights);
  return share > BEYOND && `${percent(share)} of the rows lie beyond the end ${fate.name}`;
}

function doubtTime(time: Float64Array, names: string[], { paths, rows, branch, lambda }: Scene): (string | false)[] {
  return paths.map(({ branches }, l) => {
    const own = indicesWhere(rows.length, (k) => branches.includes(branch[k]) && !Number.isNaN(time[rows[k]]));
    const times = selectValues(
      time,
      own.map((k) => rows[k]),
    );
    const agreement = spearman(selectValues(lambda, own), times);
    const [first, last] = extent(times);
    return (
      last > first &&
      agreement < LEAST_AGREEMENT &&
      `The given times do not rise along lineage ${names[l]}: their rank correlation with it is ${agreement.toFixed(2)}`
    );
  });
}

/** Labels say nothing if a row's neighbour shares its label hardly more often than any row does. */
function doubtLabels(codes: Int32Array, { points, rows }: Scene): string | false {
  const known = indicesWhere(rows.length, (k) => codes[rows[k]] >= 0);
  const own = known.map((k) => codes[rows[k]]);
  const chance = sum(groupRows(own).map(({ length }) => (length * (length - 1)) / (own.length * (own.length - 1))));
  if (own.length < UNRELATED.rows || chance === 1) return false;
  const { rows: pairs } = nearestRows(selectRows(points, known), 2);
  const shared = own.filter((code, k) => code === own[pairs[2 * k + 1]]).length / own.length;
  return (
    shared - chance < UNRELATED.gain * (1 - chance) &&
    "The labels have little to do with where the rows lie; see that they are in the rows' order"
  );
}

/** The lineages of a rooted result, whose curves are in the fitting space, and a sentence for each contradiction. */
export function describeTrajectory(
  curves: Edge[],
  input: FitterInput,
): { lineages: Lineages; warnings: string[] } | undefined {
  const paths = lineagePaths(curves);
  if (paths.length === 0) return undefined;
  const { root, fates = [], labels } = input.states ?? {};
  const sample = sampleGroups(input, labels ? groupRows(labels.codes) : [], SAMPLE.rows, SAMPLE.each);
  const scene = { ...sample, ...projectPoints(curves, sample.points), curves, paths };
  const names = namesOf(scene, input);
  const usual = Math.max(quantile(scene.distance, 0.5, scene.weights), 1e-6 * extent(scene.lambda)[1], 1e-150);
  const doubts = [
    root && doubtRoot(root, scene),
    ...fates.map((fate) => doubtFate(fate, scene)),
    ...(input.time ? doubtTime(input.time, names, scene) : []),
    labels && doubtLabels(labels.codes, scene),
  ];
  return {
    lineages: { names, variance: usual ** 2 / Math.max(1, input.points.dim - 1) },
    warnings: doubts.filter((doubt) => typeof doubt === "string"),
  };
}
