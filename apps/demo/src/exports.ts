import { type Fit, type FitOptions, save } from "principal-curves";
import {
  curveListing,
  curveMap,
  type Outcome,
  outcomeOf,
  rowColumns,
  type Data as TableData,
  writeListing,
  writeTable,
} from "principal-curves/io";
import { curvePlot } from "principal-curves/plotting";
import type { Data } from "./data.js";
import { make } from "./dom.js";
import type { Choice } from "./settings.js";

type Chunks = Iterable<string> | AsyncIterable<string>;

const outcome = (data: Data, result: Fit): Outcome => outcomeOf(data as unknown as TableData, result);

/** The downloads by name: the extension of each, and its text. */
const FILES: Record<string, [string, (data: Data, result: Fit) => Chunks | Promise<Chunks>]> = {
  rows: ["csv", async (data, result) => writeTable(await data.table(), rowColumns(outcome(data, result)))],
  curve: ["csv", (data, result) => writeListing(curveListing(outcome(data, result)))],
  map: ["geojson", (data, result) => [curveMap(outcome(data, result), "geojson")]],
  model: ["json", ({ columns }, result) => [save(result, { columns })]],
  picture: [
    "svg",
    async ({ points, columns, name }, result) => [await curvePlot().draw({ points, result, columns, title: name })],
  ],
};

/** Hands the user one of the files. */
export async function download(what: string, data: Data, result: Fit): Promise<void> {
  const [extension, write] = FILES[what];
  const chunks: string[] = [];
  for await (const chunk of await write(data, result)) chunks.push(chunk);
  const href = URL.createObjectURL(new Blob(chunks));
  make("a", { href, download: `${data.name.replace(/\..*/, "")}-${what}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** For a method that cannot average tracks, the order of the first sets the direction. */
const FIRST_TRACK = ".map((track, i) => (track === 0 ? i : NaN))";

/** The numbers of the tracks that are markers or planned routes. */
function asideTracks({ tracks = [], options: { weights } }: Data): number[] {
  const aside = new Set(tracks.filter((_, i) => weights?.[i] === 0));
  return [...new Set(tracks)].flatMap((track, code) => (aside.has(track) ? [code] : []));
}

/** What a dataset of cells tells a method that takes labels, and one that does not. */
const DATASET_LABELS = "labels: states.labels, from: states.from";
const DATASET_ROOT = "from: { rows: states.labels.flatMap((label, i) => (label === states.from ? [i] : [])) }";

/** A program that makes the same fit. Every name in it is a JSON string, so that it stays text. */
export function codeFor(
  data: Data,
  method: Choice<"fitter">,
  { closed, shape, scale, width, missing, geo, area, weights, passes: asPasses, labels, from, to }: FitOptions,
): string {
  const text = JSON.stringify;
  const plain = Object.keys(method.options).length === 0;
  const options = {
    method: plain ? method.name : method,
    closed,
    shape,
    scale,
    width,
    missing,
    geo,
    area,
  };
  const listed = Object.entries(options).flatMap(([name, value]) =>
    value === undefined ? [] : [`${name}: ${text(value)}`],
  );
  const hasStates = [labels, from, to].some((option) => option !== undefined);
  const lines = data.dataset
    ? [
        'import { fit, registry } from "principal-curves";\n',
        `const { points${from ? ", states" : ""}${data.tracks ? ", passes" : ""} } = registry.get("dataset", ${text(data.name)})(${text(data.dataset.options)}).load();`,
      ]
    : [
        'import { readFileSync } from "node:fs";\nimport { fit } from "principal-curves";',
        `import { openTable, ${hasStates ? "readData" : "readPoints"} } from "principal-curves/io";\n`,
        "// The file that the Rows button saves.",
        `const table = await openTable(readFileSync(${text(`${data.name.replace(/\..*/, "")}-rows.csv`)}, "utf8"));`,
        hasStates
          ? `const { points, options } = await readData(table, ${text({ columns: data.columns, ...data.roles })});`
          : `const { points, labels } = await readPoints(table, ${text({ columns: data.columns, labels: data.tracks && ["track"] })});`,
      ];
  const codes = data.dataset ? "passes" : "labels[0].codes";
  const passes = data.tracks ? [asPasses ? `passes: ${codes}` : `time: ${codes}${FIRST_TRACK}`] : [];
  if (weights)
    passes.push(`weights: Array.from(${codes}, (track) => Number(!${text(asideTracks(data))}.includes(track)))`);
  const states = !hasStates ? [] : [data.dataset ? (labels ? DATASET_LABELS : DATASET_ROOT) : "...options"];
  return [
    ...lines,
    `const result = fit(points, { ${[...states, ...listed, ...passes].join(", ")} });`,
    "console.log(result.lambda);\n",
  ].join("\n");
}
