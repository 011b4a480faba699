// Writes an input's files. A child starts with its parent's peak memory, so the parent must never hold the data.
import { appendFileSync, writeFileSync } from "node:fs";
import { registry } from "principal-curves";
import { columnOf } from "principal-curves/toolkit";
import type { Input } from "../contender.js";

const { dataset, n, dim, rowFile, columnFile }: Input = JSON.parse(process.argv[2]);
const { points } = registry.get("dataset", dataset)({ n, dim }).load();
writeFileSync(rowFile, points.data);
writeFileSync(columnFile, "");
for (let j = 0; j < dim; j++) appendFileSync(columnFile, new Uint8Array(columnOf(points, j).buffer));
