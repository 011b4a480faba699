// A program that makes the same fit. Every name in it is a JSON string, so that it stays text.

import type { Data } from "principal-curves/io";
import type { Asking, Reading } from "./requests.js";

const text = JSON.stringify;

/** The options that are set, as they stand within braces. */
const listed = (options: object): string[] =>
  Object.entries(options).flatMap(([name, value]) => (value === undefined ? [] : [`${name}: ${text(value)}`]));
const braces = (parts: string[]): string => (parts.length ? `{ ${parts.join(", ")} }` : "{}");

/** The lines that open the table, and the names that they import from the library and from its reader. */
function opening(
  { origin, options, genes }: Reading,
  format?: string,
): { lines: string[]; own: string[]; io: string[] } {
  if ("dataset" in origin) {
    const { name, options: settings } = origin.dataset;
    return {
      lines: [`const table = cloudTable(registry.get("dataset", ${text(name)})(${text(settings)}).load());`],
      own: ["registry"],
      io: ["cloudTable"],
    };
  }
  if ("drawing" in origin) {
    const points = `{ data: Float64Array.from(${text(origin.drawing)}), n: ${origin.drawing.length / 2}, dim: 2 }`;
    return { lines: [`const table = pointTable(${points}, ["x", "y"]);`], own: [], io: ["pointTable"] };
  }
  const plugin = { parquet: "parquet()", tiff: "tiff()", h5ad: `anndata(${braces(listed(genes))})` }[format ?? ""];
  return {
    lines: [
      ...(plugin ? [`import { ${plugin.replace(/\(.*/s, "")} } from "principal-curves/formats";`] : []),
      'import { createReadStream } from "node:fs";\n',
      `const files = ${text(origin.files.map(({ name }) => name))}.map((name) => ({ name, bytes: () => createReadStream(name) }));`,
      `const table = await fileSource(files, ${braces([...listed(options), ...(plugin ? [`formats: [${plugin}]`] : [])])}).open();`,
    ],
    own: [],
    io: ["fileSource"],
  };
}

export function codeFor(
  reading: Reading,
  data: Data,
  { method, options, replicates }: Asking,
  format?: string,
): string {
  const { lines, own, io } = opening(reading, format);
  const call = data.by ? "fitGroups" : replicates ? "bootstrap" : "fit";
  const all = [
    "...fitOptions(data, method, console.warn)",
    "method",
    ...(data.by ? ["by: data.by.values"] : []),
    ...listed({ ...options, replicates, missing: data.options.missing ? undefined : "skip" }),
  ];
  return [
    `import { ${[...new Set([call, "registry", ...own])].join(", ")} } from "principal-curves";`,
    `import { ${[...io, "fitOptions", "readData"].sort().join(", ")} } from "principal-curves/io";${lines[0].startsWith("import") ? "" : "\n"}`,
    ...lines,
    `const data = await readData(table, ${braces(listed(reading.roles))});`,
    `const method = registry.resolve(${text(method)});`,
    `const result = ${call}({ ...data.points, names: data.columns }, ${braces(all)});`,
    "console.log(result.lambda);\n",
  ].join("\n");
}
