import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** The path of a generated table, in which `t` is the true position. */
export const casePath = (name) => fileURLToPath(new URL(`fixtures/cases/${name}.csv`, import.meta.url));

/** The columns and rows of such a table. */
export function readCase(name) {
  const text = readFileSync(casePath(name), "utf8");
  const [header, ...lines] = text
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(","));
  const column = (wanted) => lines.map((cells) => Number.parseFloat(cells[header.indexOf(wanted)]));
  const rows = (...names) =>
    lines.map((cells) => names.map((wanted) => Number.parseFloat(cells[header.indexOf(wanted)])));
  return { column, rows, xy: rows("x", "y") };
}
