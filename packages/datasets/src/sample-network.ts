import type { Cloud, Edge } from "@principal-curves/core";
import {
  checkSize,
  createPoints,
  locate,
  measureFrom,
  type Random,
  writePointAt,
} from "@principal-curves/core/internal";
import { columnNames, surroundings } from "./sample-cloud.js";

/** How to draw rows about a network. */
export interface NetworkSampling {
  n: number;
  /** For each curve: its relative number of rows per unit length, and the standard deviation of its noise. */
  rates: number[];
  noises: number[];
  /** The probability that a row is an outlier, uniform in a box about the network. */
  outliers?: number;
}

/**
 * Samples rows about a network whose curves each begin at position 0. A row's position is the geodesic distance from
 * node 0 to the start of its curve, plus its arc length along that curve.
 */
export function sampleNetwork(
  edges: Edge[],
  { n, rates, noises, outliers }: NetworkSampling,
  random: Random,
): Cloud & { branches: Edge[] } {
  const { dim } = edges[0].vertices;
  checkSize(n, dim);
  const branches = measureFrom(edges, [0]);
  const cumulative = edges.reduce((sums, { length }, c) => sums.concat(sums[c] + rates[c] * length), [0]);
  const box = surroundings(edges);
  const [points, positions] = [createPoints(n, dim), new Float64Array(n).fill(Number.NaN)];
  for (let i = 0; i < n; i++) {
    if (outliers && random.uniform() < outliers) {
      for (let j = 0; j < dim; j++) points.data[i * dim + j] = box[j].low + box[j].width * random.uniform();
      continue;
    }
    const at = random.uniform() * cumulative[edges.length];
    const c = locate(cumulative, at);
    positions[i] = branches[c].arcLength[0] + (at - cumulative[c]) / rates[c];
    writePointAt(branches[c], positions[i], points, i);
    for (let j = 0; j < dim; j++) points.data[i * dim + j] += noises[c] * random.normal();
  }
  const variance =
    edges.reduce((total, _, c) => total + (cumulative[c + 1] - cumulative[c]) * noises[c] ** 2, 0) /
    cumulative[edges.length];
  const noise = noises.every((own) => own === noises[0]) ? noises[0] : Math.sqrt(variance);
  return { points, columns: columnNames(dim), positions, branches, noise, closed: false, scale: false };
}
