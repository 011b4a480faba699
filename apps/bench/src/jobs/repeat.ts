// Prints the seconds of the first default fit of the rows in a file of doubles, and the least of several fits.
import { readFileSync } from "node:fs";
import { fit } from "principal-curves";

const [file, runs] = process.argv.slice(2);
const data = new Float64Array(new Uint8Array(readFileSync(file)).buffer);
const times = Array.from({ length: Number(runs) }, () => {
  const began = performance.now();
  fit({ data, n: data.length / 2, dim: 2 });
  return (performance.now() - began) / 1000;
});
console.log(times[0], Math.min(...times));
