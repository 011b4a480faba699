// Generates a program that repeats the fit. Every name in it is a JSON string, so that it cannot become code.

import type { Data } from "principal-curves/io";
import type { FitRequest, ReadRequest } from "./requests.js";

const text = JSON.stringify;

/** The options that are set, as `name: value` source text. */
const listed = (options: object): string[] =>
  Object.entries(options).flatMap(([name, value]) => (value === undefined ? [] : [`${name}: ${text(value)}`]));
const braces = (parts: string[]): string => (parts.length ? `{ ${parts.join(", ")} }` : "{}");

/** Some lines, and the names that they import from the library and from its `io` module. */
type Code = Record<"lines" | "library" | "io", string[]>;

/** The lines that open the table. */
function opening({ origin, options, genes }: ReadRequest, format?: string): Code {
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

/** The lines that give `result`, and the names that they import. */
function fitting(data: Data, { method, options, resampling, start, model }: FitRequest): Code {
  const load = model?.hasGroups ? "loadGroups" : "load";
  const saved = model ? [`const model = ${load}(await readFile(${text(model.name)}, "utf8"));`] : [];
  if (model?.use === "place")
    return { lines: [...saved, "const result = placeData(model, data);"], library: [load], io: ["placeData"] };
  const first = data.by ? "fitGroups" : "fit";
  const last = resampling && !data.by ? "bootstrap" : first;
  const call = (name: string, fitter: string, ...more: string[]): string => {
    const all = [
      `...fitOptions(data, ${fitter}, console.warn)`,
      fitter === "method" ? fitter : `method: ${fitter}`,
      ...(data.by ? ["by: data.by.values"] : []),
      ...listed({ ...options, missing: data.options.missing ? undefined : "skip" }),
    ];
    return `${name}({ ...data.points, names: data.columns }, ${braces([...all, ...more])})`;
  };
  const begin = start
    ? [`const first = registry.get("fitter", ${text(start)})();`, `const start = ${call(first, "first")};`]
    : [];
  const more = [...listed(resampling ?? {}), ...(start ? ["start"] : model ? ["start: model"] : [])];
  return {
    lines: [
      ...saved,
      ...begin,
      `const method = registry.resolve(${text(method)});`,
      `const result = ${call(last, "method", ...more)};`,
    ],
    library: [last, "registry", ...(start ? [first] : model ? [load] : [])],
    io: ["fitOptions"],
  };
}

export function codeFor(readRequest: ReadRequest, data: Data, fitRequest: FitRequest, format?: string): string {
  const [table, result] = [opening(readRequest, format), fitting(data, fitRequest)];
  const blank = table.lines[0].startsWith("import") ? "" : "\n";
  return [
    ...(fitRequest.model ? ['import { readFile } from "node:fs/promises";'] : []),
    `import { ${[...new Set([...result.library, ...table.library])].join(", ")} } from "principal-curves";`,
    `import { ${[...table.io, ...result.io, "readData"].sort().join(", ")} } from "principal-curves/io";${blank}`,
    ...table.lines,
    `const data = await readData(table, ${braces(listed(readRequest.roles))});`,
    ...result.lines,
    "console.log(result.lambda);\n",
  ].join("\n");
}
