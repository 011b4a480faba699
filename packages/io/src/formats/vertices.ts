// Formats of text that list the vertices of a shape in space. The faces and the links between them are not used.
import { type ColumnRole, type ColumnTable, defineFormat, type FormatFile } from "@principal-curves/core";
import { checkSize, show } from "@principal-curves/core/internal";
import { TableError } from "../errors.js";
import { heldColumns } from "../table/held-columns.js";
import { LINE_END, wholeText } from "../text/open.js";

/** The lines at the start of a file that are neither empty nor comments, less the last, which may be cut off. */
async function firstLines(file: FormatFile): Promise<string[]> {
  const lines = (await file.opening()).split(LINE_END, 1000).slice(0, -1);
  return lines.map((line) => line.trim()).filter((line) => line !== "" && !line.startsWith("#"));
}

const isNamed = ({ name }: FormatFile, suffix: string): boolean =>
  name.toLowerCase().replace(/\.gz$/, "").endsWith(`.${suffix}`);

/** Parses a row from each line for which `cellsOf` returns cells. The leading cells are the columns `names`. */
function readVertices(
  text: string,
  names: string[],
  cellsOf: (words: string[]) => string[] | undefined,
  roles?: Map<string, ColumnRole>,
): ColumnTable {
  const columns = names.map((): number[] => []);
  for (const [k, line] of text.split(LINE_END).entries()) {
    const content = line.replace(/#.*/, "").trim();
    const cells = content === "" ? undefined : cellsOf(content.split(/[\s,]+/));
    for (let j = 0; cells && j < names.length; j++) {
      if (!Number.isFinite(Number(cells[j]))) {
        const got = cells[j] === undefined ? "nothing" : show(cells[j]);
        throw new TableError(`expected a number; got ${got}`, { at: `line ${k + 1}`, column: names[j] });
      }
      columns[j].push(Number(cells[j]));
    }
  }
  const n = columns[0].length;
  checkSize(n, names.length);
  if (n === 0) throw new TableError("it holds no vertex");
  return heldColumns({ n, names, roles, coordinates: ["x", "y", "z"], column: (name) => columns[names.indexOf(name)] });
}

const OBJ_LINE = /^(v[tnp]?|[fglops]|mtllib|usemtl)(\s|$)/;

export const obj = /* @__PURE__ */ defineFormat({
  name: "obj",
  description: "Wavefront OBJ: the vertices of a mesh",
  create: () => ({
    async recognises(file) {
      const lines = await firstLines(file);
      return (
        isNamed(file, "obj") ||
        (lines.some((line) => /^v(\s+[\d.e+-]+){3}/i.test(line)) && lines.every((line) => OBJ_LINE.test(line)))
      );
    },
    read: async (file) =>
      readVertices(await wholeText(file, "OBJ"), ["x", "y", "z"], (words) =>
        words[0] === "v" ? words.slice(1) : undefined,
      ),
  }),
});

/** A node's number, its type, four numbers, and the number of its parent, which is −1 for a root. */
const SWC_LINE = /^\d+\s+\d+(\s+[\d.e+-]+){4}\s+(-1|\d+)$/i;

export const swc = /* @__PURE__ */ defineFormat({
  name: "swc",
  description: "SWC: the nodes of a traced neuron",
  create: () => ({
    async recognises(file) {
      const lines = await firstLines(file);
      return isNamed(file, "swc") || (/\s-1$/.test(lines[0]) && lines.every((line) => SWC_LINE.test(line)));
    },
    read: async (file) =>
      readVertices(
        await wholeText(file, "SWC"),
        ["id", "type", "x", "y", "z", "radius", "parent"],
        (words) => words,
        new Map<string, ColumnRole>([
          ["id", { index: true }],
          ["type", { role: "category" }],
          ["parent", { role: "category" }],
        ]),
      ),
  }),
});
