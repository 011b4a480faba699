// Fits a street network to `n` GPS fixes, and prints the time and memory as JSON.
import { fit } from "principal-curves";
import { passSeconds, startMeter } from "../clock.js";
import { streetFixes } from "../streets.js";

const { n }: { n: number } = JSON.parse(process.argv[2]);
const { points, passes } = streetFixes(n);
const stop = startMeter();
const { curves } = fit(points, { passes, shape: "network" });
console.log(JSON.stringify({ n, ...stop(), curves: curves.length, pass: passSeconds(points.data) }));
