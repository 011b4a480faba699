// Times centre lines beside pygeoops and scikit-image, and tracks at two sizes.
import { spawnSync } from "node:child_process";
import { quantile } from "@principal-curves/core/internal";
import type { PageTable } from "principal-curves/plotting";
import { PYTHON, pathTo, runChild, runJob, withFile } from "./child.js";
import type { Cost } from "./clock.js";
import { figure } from "./findings.js";
import { lakes, vesselPixels } from "./map-inputs.js";

/** Each time of an area is the median of this many cold runs. */
const RUNS = 5;

const AREAS = [
  ["lakes", 12, "pygeoops"],
  ["lakes", 1000, "pygeoops"],
  ["mask", 2048, "scikit-image"],
  ["mask", 4096, "scikit-image"],
] as const;
const TRACKS = [
  ["laps", 400],
  ["trips", 400],
  ["tracks end to end", 400],
  ["two-point lines", 6000],
] as const;

const costOf = (kind: string, size: number): Cost => JSON.parse(runJob("map", { kind, size }));
const medianOf = (seconds: () => number): number => quantile(Array.from({ length: RUNS }, seconds), 0.5);

/** Why the peers for areas are left out, if they are. */
function missingPython(): string | undefined {
  return spawnSync(PYTHON, ["-c", "import pygeoops, skimage"]).status === 0
    ? undefined
    : "pygeoops and scikit-image are left out. Run `micromamba create -p DIR -c conda-forge pygeoops scikit-image`, and set PYTHON=DIR/bin/python.";
}

function peerSeconds(kind: "lakes" | "mask", size: number): number {
  return withFile(JSON.stringify(kind === "lakes" ? lakes(size) : vesselPixels(size)), (file) =>
    medianOf(() => Number(runChild(PYTHON, [pathTo("../peers/areas.py"), kind, String(size), file]))),
  );
}

export function timeMaps(): PageTable[] {
  const missing = missingPython();
  if (missing) console.log(missing);
  const areas = AREAS.map(([kind, size, peer]) => {
    const [ours, theirs] = [medianOf(() => costOf(kind, size).seconds), !missing && peerSeconds(kind, size)];
    const name =
      kind === "lakes" ? `${figure(size)} lakes of 400 vertices` : `a mask of vessels, ${figure(size)} pixels square`;
    return [name, figure(ours), peer, ...(theirs ? [figure(theirs), figure(theirs / ours)] : ["–", "–"])];
  });
  const tracks = TRACKS.map(([kind, size]) => [
    `${figure(size)} ${kind}`,
    ...[size, 10 * size]
      .map((count) => costOf(kind, count))
      .flatMap(({ seconds, extraBytes }) => [seconds, extraBytes / 1e6].map(figure)),
  ]);
  return [
    {
      title: "Areas",
      note: `Each time is the median of ${RUNS} cold runs. scikit-image thins the mask and SciPy gives its distances.`,
      header: ["Job", "Seconds", "Peer", "Its seconds", "Times as fast"],
      rows: areas,
    },
    {
      title: "Tracks",
      note: "A lap or a track has 100 fixes.",
      header: ["Job", "Seconds", "Extra MB", "Seconds for ten times as many", "Extra MB for those"],
      rows: tracks,
    },
  ];
}
