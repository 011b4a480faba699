import type { Cloud, Edge } from "@principal-curves/core";
import {
  checkSize,
  createPoints,
  distancesFrom,
  locate,
  type Random,
  writePointAt,
} from "@principal-curves/core/toolkit";
import { columnNames, surroundings } from "./sample-cloud.js";

/** How to draw rows about a network. */
export interface NetworkSampling {
  n: number;
  /** For each curve: its relative number of rows to a unit of length, and the standard deviation of its noise. */
  rates: number[];
  noises: number[];
  /** The chance that a row is an outlier, uniform in a box about the network. */
  outliers?: number;
}

/** Draws rows about a network whose curves begin at position 0. A row's position is its distance from node 0, through the start of its curve. */
export function sampleNetwork(
  edges: Edge[],
  { n, rates, noises, outliers }: NetworkSampling,
  random: Random,
): Cloud & { branches: Edge[] } {
  const { dim } = edges[0].vertices;
  checkSize(n, dim);
  const depths = distancesFrom(edges, [0]);
  const branches = edges.map((edge) => ({
    ...edge,
    arcLength: edge.arcLength.map((at) => at + (depths.get(edge.nodes[0]) ?? 0)),
  }));
  const passed = edges.reduce((sums, { length }, c) => sums.concat(sums[c] + rates[c] * length), [0]);
  const box = surroundings(edges);
  const [points, positions] = [createPoints(n, dim), new Float64Array(n).fill(Number.NaN)];
  for (let i = 0; i < n; i++) {
    if (outliers && random.uniform() < outliers) {
      for (let j = 0; j < dim; j++) points.data[i * dim + j] = box[j].low + box[j].width * random.uniform();
      continue;
    }
    const at = random.uniform() * passed[edges.length];
    const c = locate(passed, at);
    positions[i] = branches[c].arcLength[0] + (at - passed[c]) / rates[c];
    writePointAt(branches[c], positions[i], points, i);
    for (let j = 0; j < dim; j++) points.data[i * dim + j] += noises[c] * random.normal();
  }
  const variance =
    edges.reduce((total, _, c) => total + (passed[c + 1] - passed[c]) * noises[c] ** 2, 0) / passed[edges.length];
  const noise = noises.every((own) => own === noises[0]) ? noises[0] : Math.sqrt(variance);
  return { points, columns: columnNames(dim), positions, branches, noise, closed: false, scale: false };
}
