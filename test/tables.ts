// Opens bytes or text as the command opens a file.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { fileSource, readData, writeTable } from "../packages/io/dist/index.js";
import { columnTypes, extendedColumns } from "../packages/io/dist/internal.js";

/** The path of a file that a real writer made. */
export const sample = (name) => fileURLToPath(new URL(`fixtures/files/${name}`, import.meta.url));

/** A file that holds some text or bytes. */
export const fileOf = (content, name = "in") => ({
  name,
  async *bytes() {
    yield content instanceof URL ? readFileSync(content) : Buffer.from(content);
  },
});

export const openFile = (content, options) => fileSource([fileOf(content)], options).open();

export const dataOf = async (content, roles, options) => readData(await openFile(content, options), roles);

/** The lines that a table is written back as, with nothing added. */
export async function linesOf(table) {
  let text = "";
  for await (const chunk of writeTable(table, { names: [], next: () => [] })) text += chunk;
  return text.trimEnd().split("\n");
}

/** The bytes that a format writes for a table, with a column `lambda` added. */
export async function rewritten(table, format) {
  const chunks = [];
  const added = { names: ["lambda"], next: () => [0.5] };
  for await (const chunk of format.write(extendedColumns(table, await columnTypes(table), added))) chunks.push(chunk);
  return Buffer.concat(chunks);
}
