// Joins states into a tree from the root, as slingshot does clusters (Street et al., 2018), but by their connections.
import { type Curve, createCurve } from "@principal-curves/core";
import { extent, selectRows, shortestPaths } from "@principal-curves/core/internal";
import type { Denoised } from "../denoise.js";
import { pathTo } from "../tree/tree.js";
import { type Connections, connectionsOf } from "./connections.js";
import type { States } from "./states.js";

export interface StateTree extends States, Connections {
  /** The state before each, or −1 for the root; and the states from the root to each. */
  parent: number[];
  paths: number[][];
  /** The length of the path from the root. */
  depth: number[];
}

/** Gaps that cost at most this multiple of the cheapest are bridged with it, so that a near tie settles nothing. */
const TOLERANCE = 1.15;
/** A gap costs up to this fraction more if it is bridged from an early state: time runs on from the last ones. */
const EARLY_PENALTY = 0.5;

/**
 * The tree of shortest paths from the root. States with no gap between them are linked, and then the narrowest gaps
 * are bridged until every state is reached. A link costs its squared length, so a path takes in the states on its way.
 */
export function linkStates(cells: Denoised, states: States): StateTree {
  const connections = connectionsOf(cells, states);
  const { lengths, gaps } = connections;
  const leadsOn = (state: number): boolean => state === 0 || state > states.fateCount;
  const links = gaps.map((from, a) => from.map((gap) => gap === 0 && leadsOn(a)));
  for (;;) {
    const { parent, order } = shortestPaths(links.length, [0], (a, visit) => {
      for (const [b, isLinked] of links[a].entries()) if (isLinked) visit(b, lengths[a][b] ** 2);
    });
    const depth = parent.map(() => 0);
    for (const s of order.slice(1)) depth[s] = depth[parent[s]] + lengths[parent[s]][s];
    const left = [...parent.keys()].filter((s) => s > 0 && parent[s] < 0);
    if (left.length === 0) {
      return { ...states, ...connections, parent, paths: parent.map((_, s) => pathTo({ parent }, s)), depth };
    }
    const deepest = extent(depth)[1];
    const bridges = order.filter(leadsOn).flatMap((a) =>
      left.map((b) => {
        const gap = gaps[a][b];
        return { a, b, cost: gap + EARLY_PENALTY * Math.min(gap, Math.max(0, deepest - depth[a] - gap)) };
      }),
    );
    const least = extent(bridges.map(({ cost }) => cost))[0];
    for (const { a, b, cost } of bridges) if (cost <= TOLERANCE * least) links[a][b] = true;
  }
}

/** The line through the centres of the states from the root to `state`. */
export const polylineTo = ({ centres, paths }: StateTree, state: number): Curve =>
  createCurve(selectRows(centres, paths[state]));

/** A state and all those that come after it. */
export const subtreeOf = ({ paths }: StateTree, state: number): number[] =>
  [...paths.keys()].filter((s) => paths[s].includes(state));

/** The cells of some states. */
export const cellsOf = ({ members }: StateTree, states: number[]): Int32Array =>
  Int32Array.from(states.flatMap((s) => [...members[s]]));
