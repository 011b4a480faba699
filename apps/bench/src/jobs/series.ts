// Fits each table in a file of doubles, where each has its rows, its columns and then its values. Prints the seconds.
import { readFileSync } from "node:fs";
import { type FitOptions, fit, type Points } from "principal-curves";
import { secondsOf } from "../clock.js";

const { file, options }: { file: string; options: FitOptions } = JSON.parse(process.argv[2]);
const numbers = new Float64Array(new Uint8Array(readFileSync(file)).buffer);
const tables: Points[] = [];
for (let at = 0; at < numbers.length; at += 2 + numbers[at] * numbers[at + 1]) {
  const [n, dim] = numbers.subarray(at, at + 2);
  tables.push({ n, dim, data: numbers.slice(at + 2, at + 2 + n * dim) });
}
console.log(secondsOf(() => tables.map((table) => fit(table, options))));
