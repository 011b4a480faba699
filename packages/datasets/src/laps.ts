import { type Cloud, defineDataset, toPoints } from "@principal-curves/core";
import { createRandom, pointsAlong } from "@principal-curves/core/toolkit";
import { nextDrift } from "./draws.js";
import { SAMPLING } from "./sample-cloud.js";
import { traceCurve } from "./trace.js";

/** In metres: the mean distance between GPS fixes, and the s.d. of their independent and autocorrelated errors. */
const [STEP, NOISE, DRIFT] = [12, 2.5, 5];
const RECORDINGS = 3;
/** Lag-one autocorrelation of the drift, which is an AR(1) process. */
const AUTOCORRELATION = 0.96;
/** The longitude and the latitude of the circuit's middle, and the metres in a degree of each there. */
const [ORIGIN, DEGREE] = [
  [10, 50],
  [71_475, 111_195],
];

function draw(count: number, seed: number): Cloud {
  const random = createRandom(seed);
  const circuit = traceCurve((u) => {
    const angle = 2 * Math.PI * u;
    const radius = 220 + 90 * Math.cos(3 * angle) + 45 * Math.sin(2 * angle + 1) + 22 * Math.sin(7 * angle);
    return [1.4 * radius * Math.cos(angle), radius * Math.sin(angle)];
  }, true);
  const [rows, passes, positions]: [number[][], number[], number[]] = [[], [], []];
  const drift = [0, 0];
  for (let pass = 1; pass <= RECORDINGS; pass++) {
    const first = circuit.length * random.uniform();
    for (let at = first; at < first + count * circuit.length; at += STEP * (0.7 + 0.6 * random.uniform())) {
      const place = pointsAlong(circuit, [at]).data;
      for (const j of [0, 1]) drift[j] = nextDrift(random, drift[j], AUTOCORRELATION, DRIFT);
      rows.push(ORIGIN.map((degrees, j) => degrees + (place[j] + drift[j] + NOISE * random.normal()) / DEGREE[j]));
      passes.push(pass);
      positions.push(at % circuit.length);
    }
  }
  return {
    points: toPoints(rows),
    columns: ["lon", "lat"],
    positions: Float64Array.from(positions),
    passes,
    geo: true,
    closed: true,
    scale: false,
  };
}

/** Three GPS recordings of laps round an invented circuit, in degrees. Each is a pass, and `positions` are metres. */
export const laps = defineDataset({
  name: "laps",
  description: "Three GPS recordings of laps round an invented circuit, in longitude and latitude",
  schema: {
    laps: { type: "number", integer: true, min: 1, max: 1000, default: 2, description: "Laps in each recording" },
    seed: SAMPLING.seed,
  },
  create: (options) => ({ load: () => draw(options.laps, options.seed) }),
});
