// Fits lakes, a mask or some tracks, and prints the time and memory as JSON.
import { type DataLike, fit } from "principal-curves";
import { startMeter } from "../clock.js";
import { lakes, type TrackKind, trackRows, vesselPixels } from "../map-inputs.js";

const { kind, size }: { kind: TrackKind | "lakes" | "mask"; size: number } = JSON.parse(process.argv[2]);

function prepare(): () => unknown {
  if (kind === "lakes") {
    const features = lakes(size);
    return () => features.map((feature) => fit(feature as DataLike));
  }
  if (kind === "mask") {
    const data = Float64Array.from(vesselPixels(size));
    return () => fit({ data, n: data.length / 2, dim: 2 }, { area: true });
  }
  const { rows, passes } = trackRows(kind, size);
  return () => fit(rows, { passes });
}

const work = prepare();
const stop = startMeter();
work();
console.log(JSON.stringify(stop()));
