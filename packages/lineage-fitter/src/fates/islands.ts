import { commonestLabel, groupRows, quantile } from "@principal-curves/core/internal";
import type { RootedGraph } from "../graph/rooted-graph.js";

/** A connected component of a superlevel set: linked cells whose `level` is above some value. */
interface Island {
  cells: number[];
  /** The weight of its non-root cells, and the weighted sums of their levels and their depths. */
  mass: number;
  levels: number;
  depths: number;
  /** Σ ±weight·depth², negative for root cells. It is positive if the island is mostly not the root. */
  balance: number;
  /** Whether it holds a fork. */
  forked: boolean;
}

/** Minimum mean height of a fate above its fork: the larger of these fractions of the noise and of the total depth. */
const MIN_HEIGHT = { noise: 0.38, depth: 0.02 };
/** Minimum size of a fate: a fraction of the cells, reduced in proportion for a long branch, and an absolute count. */
const MIN_SIZE = { share: 0.04, cells: 10 };
/** This fraction of the height suffices for an island with this purity in one label, holding this much of it. */
const LABELLED = { height: 0.5, purity: 0.6, held: 0.4 };

/**
 * The cells of each fate; empty if the lineages never fork. This builds the merge tree of `level`, adding cells from
 * highest to lowest. A fork is where two islands merge that are both large and high enough.
 */
export function findFates(graph: RootedGraph): Int32Array[] {
  const { cells, links, noise, level, depth, order, isRoot } = graph;
  const { weights } = cells;
  const minHeight = Math.max(MIN_HEIGHT.noise * noise, MIN_HEIGHT.depth * quantile(depth, 0.99));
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

  /** Whether an island is large and high enough when it merges with another at cell `i`. */
  function isSignificant(island: Island, i: number): boolean {
    const { mass, levels, depths, balance } = island;
    if (island.forked || island.cells.length < MIN_SIZE.cells || balance <= 0) return island.forked;
    const [height, length] = [levels / mass - level[i], depths / mass - depth[i]].map((rise) => rise / minHeight);
    if (height >= 1 && mass * Math.max(1, length) >= MIN_SIZE.share * order.length) return true;
    return height >= LABELLED.height && isOneLabel(island.cells);
  }

  function meet(islands: Island[], i: number): void {
    // The first is the new cell alone.
    const counted = islands.length > 2 ? islands.filter((island) => isSignificant(island, i)) : [];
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
