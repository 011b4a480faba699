import { readFileSync } from "node:fs";

/** A generated table in `fixtures/`, in which `t` is the true position. */
export function readCase(name) {
  const text = readFileSync(new URL(`fixtures/${name}.csv`, import.meta.url), "utf8");
  const [header, ...lines] = text
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(","));
  const column = (wanted) => lines.map((cells) => Number.parseFloat(cells[header.indexOf(wanted)]));
  const rows = (...names) =>
    lines.map((cells) => names.map((wanted) => Number.parseFloat(cells[header.indexOf(wanted)])));
  return { column, rows, xy: rows("x", "y") };
}
