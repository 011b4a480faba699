// Chooses which states of a tree end a lineage.
import { selectValues, sum } from "@principal-curves/core/internal";
import type { Denoised } from "../denoise.js";
import { type Branch, branchTo, type Drawn, drawnTo, isOnTheWay, offsetScore, sideContact } from "./forks.js";
import { cellsOf, type StateTree, subtreeOf } from "./state-tree.js";

/** The cells of a state that ends a lineage, and those of the whole branch that leads to it alone. */
export interface End {
  fate: Int32Array;
  branch: Int32Array;
}

/** The ends of a tree other than its known fates, and the cells of its side populations. */
export interface Ends {
  ends: End[];
  aside: Int32Array;
}

/** The offset score that a branch needs. */
export type Threshold = (tree: StateTree, drawn: Drawn, branch: Branch) => number;

/**
 * A side population, such as a contaminant, has at most the fraction `share` of the cells. The gap to it is wider than
 * `depth` times the length of the longest lineage plus `gaps` times the widest other gap.
 */
const SIDE = { share: 0.1, depth: 0.25, gaps: 2 };
/** A k-means cluster needs this score, and as much again for each `contact` that it has with another lineage. */
const CLUSTERS = { score: 2.25, contact: 0.01 };
/** A label needs the score `perLeaf` for each leaf of the tree, up to `most`; and as much again for each `contact`. */
const LABELS = { perLeaf: 0.5, most: 5, contact: 0.02 };

/** k-means cuts any thick cloud into pieces that lie side by side, so a cluster must stand clear of the others. */
export const forClusters: Threshold = (tree, drawn, { end }) =>
  CLUSTERS.score * (1 + sideContact(tree, drawn, end, tree.contacts) / CLUSTERS.contact);

/**
 * Labels may name fates that overlap, so only contact across a cut counts against them. Fine labels give many leaves,
 * some of which stand out by chance, so the more leaves there are, the more each needs.
 */
export const forLabels: Threshold = (tree, drawn, { end }) => {
  const leaves = tree.parent.filter((_, s) => !tree.parent.includes(s)).length;
  return (
    Math.min(LABELS.most, LABELS.perLeaf * leaves) * (1 + sideContact(tree, drawn, end, tree.cuts) / LABELS.contact)
  );
};

/** The states of the side populations. */
function sideStates(tree: StateTree): number[] {
  const { parent, paths, depth, mass, fateCount } = tree;
  const gaps = parent.map((before, s) => tree.gaps[before]?.[s] ?? 0);
  const beginsOne = parent.map((_, s) => {
    const within = subtreeOf(tree, s);
    if (within[0] <= fateCount || sum(selectValues(mass, within)) >= SIDE.share * sum(mass)) return false;
    const mostOutside = (values: number[]): number => Math.max(...values.filter((_, v) => !within.includes(v)));
    return gaps[s] > SIDE.depth * mostOutside(depth) + SIDE.gaps * mostOutside(gaps);
  });
  return [...paths.keys()].filter((s) => paths[s].some((v) => beginsOne[v]));
}

/** The end of the main lineage: the state whose path has the most cells far from the root. It is 0 if there is none. */
function mainEnd(tree: StateTree, aside = sideStates(tree)): number {
  const { paths, mass, depth } = tree;
  const bulk = paths.map((path, s) => (aside.includes(s) ? 0 : sum(path.map((v) => mass[v] * depth[v]))));
  return bulk.indexOf(Math.max(...bulk));
}

/** The ends that need no evidence: the known fates, or else that of the main lineage. */
export function firstEnds(tree: StateTree, aside?: number[]): number[] {
  return tree.fateCount > 0 ? Array.from({ length: tree.fateCount }, (_, k) => k + 1) : [mainEnd(tree, aside)];
}

/**
 * Forward selection of the ends. It begins with the known fates, or else the main lineage, and each time adds the
 * farthest state that has enough evidence. The other states are taken as parts of the lineages that they lie beside.
 */
export function findEnds(cells: Denoised, tree: StateTree, threshold: Threshold): Ends {
  const { paths, members, fateCount } = tree;
  const aside = sideStates(tree);
  const chosen = firstEnds(tree, aside);
  const ends = fateCount > 0 ? [] : [{ fate: members[chosen[0]], branch: cellsOf(tree, paths[chosen[0]]) }];
  while (chosen[0] > 0) {
    const drawn = drawnTo(tree, chosen);
    const next = [...paths.keys()]
      .filter((s) => !drawn.states.has(s) && !aside.includes(s) && !paths[s].some((v) => chosen.includes(v)))
      .sort((a, b) => drawn.distance[b] - drawn.distance[a])
      .map((s) => branchTo(tree, drawn, s))
      .find(
        (branch) =>
          offsetScore(cells, tree, drawn, branch) >= threshold(tree, drawn, branch) && !isOnTheWay(tree, drawn, branch),
      );
    if (!next) break;
    chosen.push(next.end);
    ends.push({ fate: members[next.end], branch: cellsOf(tree, next.states) });
  }
  return { ends, aside: cellsOf(tree, aside) };
}
