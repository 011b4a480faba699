import {
  addEdge,
  componentsOf,
  contractPath,
  createAdjacency,
  DisjointSets,
  findChains,
  shortestPaths,
} from "@principal-curves/core/internal";
import fc from "fast-check";
import { expect, test } from "vitest";

const N = 9;
const vertex = fc.integer({ min: 0, max: N - 1 });
const edgeLists = fc.array(fc.tuple(vertex, vertex), { maxLength: 14 });
const lengthOf = (a, b) => 1 + ((a * b + a + b) % 5);

function graphOf(edges, n = N) {
  const graph = createAdjacency(n);
  for (const [a, b] of edges) addEdge(graph, a, b);
  return graph;
}

function floydWarshall(graph) {
  const d = graph.map((near, a) => graph.map((_, b) => (a === b ? 0 : near.includes(b) ? lengthOf(a, b) : Infinity)));
  for (const k of graph.keys())
    for (const row of d) for (const b of graph.keys()) row[b] = Math.min(row[b], row[k] + d[k][b]);
  return d;
}

test("shortest paths and components agree with Floyd and Warshall", () => {
  fc.assert(
    fc.property(edgeLists, vertex, vertex, (edges, first, second) => {
      const graph = graphOf(edges);
      const all = floydWarshall(graph);
      const { distance, parent, order } = shortestPaths(N, [first, second], (v, visit) => {
        for (const to of graph[v]) visit(to, lengthOf(v, to));
      });
      expect(distance).toEqual(all[first].map((d, v) => Math.min(d, all[second][v])));
      expect(order.map((v) => distance[v])).toEqual(distance.filter(Number.isFinite).sort((a, b) => a - b));
      for (const v of order) expect(distance[v]).toBe(parent[v] < 0 ? 0 : distance[parent[v]] + lengthOf(parent[v], v));

      const labels = [...componentsOf(graph)];
      expect(labels.map((a) => labels.map((b) => a === b))).toEqual(all.map((row) => row.map(Number.isFinite)));
      const sets = new DisjointSets(N);
      expect(edges.filter(([a, b]) => sets.union(a, b))).toHaveLength(N - 1 - Math.max(...labels));
    }),
  );
});

test("chains cover each edge once, and end only at leaves and junctions, or where they began", () => {
  const key = (a, b) => `${Math.min(a, b)}-${Math.max(a, b)}`;
  fc.assert(
    fc.property(edgeLists, (edges) => {
      const graph = graphOf(edges);
      const chains = findChains(graph);
      const walked = chains.flatMap((chain) => chain.slice(1).map((v, k) => key(chain[k], v)));
      expect(walked.sort()).toEqual([...new Set(edges.filter(([a, b]) => a !== b).map(([a, b]) => key(a, b)))].sort());
      for (const chain of chains) {
        expect(chain.slice(1, -1).every((v) => graph[v].length === 2)).toBe(true);
        expect(chain[0] === chain.at(-1) || [chain[0], chain.at(-1)].every((v) => graph[v].length !== 2)).toBe(true);
      }
    }),
  );
});

test("a marked vertex ends a chain", () => {
  expect(findChains([[1], [0, 2], [1]], (v) => v === 1)).toEqual([
    [0, 1],
    [1, 2],
  ]);
});

test("contracting the bar of an H leaves an X", () => {
  const graph = [[2], [2], [0, 1, 3], [2, 4], [3, 5, 6], [4], [4]];
  contractPath(graph, [2, 3, 4]);
  expect(graph).toEqual([[2], [2], [0, 1, 5, 6], [], [], [2], [2]]);
});
