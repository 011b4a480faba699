import binary from "#wasm/neighbours";
import { flatPoints, type Points } from "../geometry/points.js";
import { createWasm } from "../wasm/host.js";
import type { Centres } from "./bins.js";

/** For each query, its nearest rows, nearest first. */
export interface Neighbours {
  /** The rows found for all the queries, one after another, and for query `i`. */
  rows: Int32Array;
  rowsOf(i: number): Int32Array;
  /** A row for each query, with the squared distances. */
  squared: Points;
}

const wasm = /* @__PURE__ */ createWasm(binary, {
  nearest: {},
  farthest: { rows: "integers" },
  cluster: { centres: "doubles", mass: "doubles" },
});

/** The `wanted` exact nearest neighbours of each query, or all points if fewer. A point is its own nearest. */
export function nearestRows(points: Points, wanted: number, { data, n }: Points = points): Neighbours {
  const count = Math.min(wanted, points.n);
  const [rows, squared] = [new Int32Array(n * count), new Float64Array(n * count)];
  if (count > 0) wasm("nearest", { points, count }, { n, read: { queries: data }, write: { rows, squared } });
  return { rows, rowsOf: (i) => rows.subarray(i * count, (i + 1) * count), squared: flatPoints(squared, count) };
}

/**
 * Farthest-point sampling: up to `count` rows of centred points, beginning with the farthest from the origin. Any
 * prefix of the list covers the data evenly, however their density varies.
 */
export function farthestRows(points: Points, count: number): Int32Array {
  return wasm("farthest", { points, count: Math.ceil(count) }).rows;
}

/** Runs `rounds` iterations of Lloyd's k-means from `seeds`, at least one. Empty clusters are dropped. */
export function kMeans(points: Points, weights: Float64Array, seeds: Points, rounds: number): Centres {
  const { centres, mass } = wasm("cluster", { points, weights, seeds, rounds });
  return { points: flatPoints(centres, points.dim), mass };
}
