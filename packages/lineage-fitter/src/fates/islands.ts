import { commonestLabel, groupRows, quantile } from "@principal-curves/core/internal";
import type { RootedGraph } from "../graph/rooted-graph.js";

/** Linked cells that are all above some level. */
interface Island {
  cells: number[];
  /** The weight of those that are not the root's, and the weighted sums of their levels and their depths. */
  mass: number;
  levels: number;
  depths: number;
  /** Above 0 if most of it is not the root's, when the deep cells count for more. */
  balance: number;
  /** Whether it holds a fork. */
  forked: boolean;
}

/** A fate's cells lie on average above its fork by this share of the noise, and this share of the whole depth. */
const LEAST_HEIGHT = { noise: 0.38, depth: 0.02 };
/** It needs this share of the cells, and less in proportion as its way from the fork is longer; but always so many. */
const LEAST_SIZE = { share: 0.04, cells: 10 };
/** This share of the height is enough for an island that is so purely of one label, and holds so much of that label. */
const LABELLED = { height: 0.5, purity: 0.6, held: 0.4 };

/**
 * The cells of each fate, or nothing if the lineages never fork. The cells are added from the last to the first, as
 * land comes out of a falling sea. Where two islands meet that are both large and high, there is a fork.
 */
export function findFates(graph: RootedGraph): Int32Array[] {
  const { cells, links, noise, level, depth, order, isRoot } = graph;
  const { weights } = cells;
  const least = Math.max(LEAST_HEIGHT.noise * noise, LEAST_HEIGHT.depth * quantile(depth, 0.99));
  const islandOf = new Array<Island | undefined>(order.length);
  const sizes = groupRows(cells.labels).map(({ length }) => length);
  const fates: Int32Array[] = [];

  function isOneLabel(island: number[]): boolean {
    const label = commonestLabel(cells.labels, Int32Array.from(island));
    const count = island.filter((j) => cells.labels[j] === label).length;
    return (
      label >= 0 &&
      count >= LABELLED.purity * island.filter((j) => cells.labels[j] >= 0).length &&
      count >= LABELLED.held * sizes[label]
    );
  }

  /** Whether an island counts, where it meets another at cell `i`. */
  function counts(island: Island, i: number): boolean {
    const { mass, levels, depths, balance } = island;
    if (island.forked || island.cells.length < LEAST_SIZE.cells || balance <= 0) return island.forked;
    const [height, length] = [levels / mass - level[i], depths / mass - depth[i]].map((rise) => rise / least);
    if (height >= 1 && mass * Math.max(1, length) >= LEAST_SIZE.share * order.length) return true;
    return height >= LABELLED.height && isOneLabel(island.cells);
  }

  function meet(islands: Island[], i: number): void {
    // The first is the new cell alone.
    const counted = islands.length > 2 ? islands.filter((island) => counts(island, i)) : [];
    const forks = counted.length > 1;
    for (const island of counted) {
      if (forks && !island.forked) fates.push(Int32Array.from(island.cells).filter((j) => !isRoot[j]));
    }
    const [whole, ...rest] = islands.sort((a, b) => b.cells.length - a.cells.length);
    for (const island of rest) {
      for (const j of island.cells) islandOf[j] = whole;
      whole.cells.push(...island.cells);
      for (const total of ["mass", "levels", "depths", "balance"] as const) whole[total] += island[total];
      whole.forked ||= island.forked;
    }
    whole.forked ||= forks;
  }

  for (const i of order.toReversed()) {
    const mass = isRoot[i] ? 0 : weights[i];
    const balance = (2 * mass - weights[i]) * depth[i] ** 2;
    const meeting = [{ cells: [i], mass, levels: mass * level[i], depths: mass * depth[i], balance, forked: false }];
    [islandOf[i]] = meeting;
    for (const j of links[i]) {
      const island = islandOf[j];
      if (island && !meeting.includes(island)) meeting.push(island);
    }
    meet(meeting, i);
  }
  return fates;
}
