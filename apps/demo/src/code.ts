// Generates a program that repeats the fit. Every name in it is a JSON string, so that it cannot become code.

import type { Data } from "principal-curves/io";
import type { FitRequest, ReadRequest } from "./requests.js";

const text = JSON.stringify;

/** The options that are set, as `name: value` source text. */
const listed = (options: object): string[] =>
  Object.entries(options).flatMap(([name, value]) => (value === undefined ? [] : [`${name}: ${text(value)}`]));
const braces = (parts: string[]): string => (parts.length ? `{ ${parts.join(", ")} }` : "{}");

/** The lines that open the table, and the names that they import from the library and from its `io` module. */
function opening(
  { origin, options, genes }: ReadRequest,
  format?: string,
): { lines: string[]; library: string[]; io: string[] } {
  if ("dataset" in origin) {
    const { name, options: settings } = origin.dataset;
    return {
      lines: [`const table = cloudTable(registry.get("dataset", ${text(name)})(${text(settings)}).load());`],
      library: ["registry"],
      io: ["cloudTable"],
    };
  }
  if ("drawing" in origin) {
    const points = `{ data: Float64Array.from(${text(origin.drawing)}), n: ${origin.drawing.length / 2}, dim: 2 }`;
    return { lines: [`const table = pointTable(${points}, ["x", "y"]);`], library: [], io: ["pointTable"] };
  }
  const plugin = { parquet: "parquet()", tiff: "tiff()", h5ad: `anndata(${braces(listed(genes))})` }[format ?? ""];
  const names = text(origin.files.map(({ name }) => name));
  const settings = braces([...listed(options), ...(plugin ? [`formats: [${plugin}]`] : [])]);
  return {
    lines: [
      ...(plugin ? [`import { ${plugin.replace(/\(.*/s, "")} } from "principal-curves/formats";`] : []),
      'import { createReadStream } from "node:fs";\n',
      `const files = ${names}.map((name) => ({ name, bytes: () => createReadStream(name) }));`,
      `const table = await fileSource(files, ${settings}).open();`,
    ],
    library: [],
    io: ["fileSource"],
  };
}

export function codeFor(
  readRequest: ReadRequest,
  data: Data,
  { method, options, replicates }: FitRequest,
  format?: string,
): string {
  const { lines, library, io } = opening(readRequest, format);
  const call = data.by ? "fitGroups" : replicates ? "bootstrap" : "fit";
  const all = [
    "...fitOptions(data, method, console.warn)",
    "method",
    ...(data.by ? ["by: data.by.values"] : []),
    ...listed({ ...options, replicates, missing: data.options.missing ? undefined : "skip" }),
  ];
  const blank = lines[0].startsWith("import") ? "" : "\n";
  return [
    `import { ${[...new Set([call, "registry", ...library])].join(", ")} } from "principal-curves";`,
    `import { ${[...io, "fitOptions", "readData"].sort().join(", ")} } from "principal-curves/io";${blank}`,
    ...lines,
    `const data = await readData(table, ${braces(listed(readRequest.roles))});`,
    `const method = registry.resolve(${text(method)});`,
    `const result = ${call}({ ...data.points, names: data.columns }, ${braces(all)});`,
    "console.log(result.lambda);\n",
  ].join("\n");
}
