// A program that makes the same fit. Every name in it is a JSON string, so that it stays text.

import { takesPasses } from "@principal-curves/core/internal";
import { registry } from "principal-curves";
import type { ColumnRoles, Data } from "principal-curves/io";
import type { Asking, Reading } from "./requests.js";

const text = JSON.stringify;

/** The options that are set, as they stand within braces. */
const listed = (options: object): string[] =>
  Object.entries(options).flatMap(([name, value]) => (value === undefined ? [] : [`${name}: ${text(value)}`]));
const braces = (parts: string[]): string => (parts.length ? `{ ${parts.join(", ")} }` : "{}");

/** The roles as the page hands them to this method, which may take no labels. */
function rolesFor({ roles }: Reading, { indices, layout, options }: Data, takesLabels: boolean): ColumnRoles {
  if (takesLabels || (!roles.labels && !roles.to)) return roles;
  const columns = indices.map((j) =>
    layout.names.indexOf(layout.names[j]) === layout.names.lastIndexOf(layout.names[j])
      ? layout.names[j]
      : String(j + 1),
  );
  const from = typeof options.from === "string" ? `${roles.labels}=${options.from}` : roles.from;
  return { ...roles, columns: roles.columns ?? columns, labels: undefined, to: undefined, from };
}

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
  const fitter = registry.resolve(method);
  const { lines, own, io } = opening(reading, format);
  const call = data.by ? "fitGroups" : replicates ? "bootstrap" : "fit";
  const isCloud = data.options.passes && !takesPasses(fitter);
  const guided = isCloud ? "{ tracks: data.options.passes, options: data.options }" : "data";
  const all = [
    `...fitOptions(${guided}, method)`,
    "method",
    ...(data.by ? ["by: data.by.values"] : []),
    ...listed({ ...options, replicates, missing: data.options.missing ? undefined : "skip" }),
  ];
  return [
    `import { ${[...new Set([call, "registry", ...own])].join(", ")} } from "principal-curves";`,
    `import { ${[...io, "fitOptions", "readData"].sort().join(", ")} } from "principal-curves/io";${lines[0].startsWith("import") ? "" : "\n"}`,
    ...lines,
    `const data = await readData(table, ${braces(listed(rolesFor(reading, data, fitter.supports.includes("labels"))))});`,
    `const method = registry.resolve(${text(method)});`,
    `const result = ${call}({ ...data.points, names: data.columns }, ${braces(all)});`,
    "console.log(result.lambda);\n",
  ].join("\n");
}
