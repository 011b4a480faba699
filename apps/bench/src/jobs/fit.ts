// Fits an input once with one of our methods, and prints the measurement as JSON.
import { readFileSync } from "node:fs";
import { fit } from "principal-curves";
import type { Input, Measurement } from "../contender.js";

const { rowFile, n, dim, method }: Input & { method: string } = JSON.parse(process.argv[2]);
const { buffer, byteOffset } = readFileSync(rowFile);
const points = { data: new Float64Array(buffer, byteOffset, n * dim), n, dim };

const held = process.memoryUsage.rss();
const start = performance.now();
const { meanSquaredDistance } = fit(points, { method });
const measurement: Measurement = {
  seconds: (performance.now() - start) / 1000,
  extraBytes: process.resourceUsage().maxRSS * 1024 - held,
  meanSquaredDistance,
};
console.log(JSON.stringify(measurement));
