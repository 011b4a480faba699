// Reads a table's row names, and matches the rows of two tables.
import { isIdName, isUnnamed, show } from "@principal-curves/core/internal";
import { TableError } from "../errors.js";
import { fold } from "./columns.js";
import { isMissing, isNumberLike } from "./numbers.js";
import { batchesWith, cellOf, type Layout, placeOf, type Row, type Table } from "./table.js";
import { declaredContent } from "./tally.js";

/** One set of row names: an index or an identifying column. */
export interface RowKey {
  names: readonly string[];
  /** The columns that hold the names. Empty if the names are implicit. */
  columns: number[];
  /** Whether the names are the table's index, as opposed to an ordinary column such as `id`. */
  isIndex: boolean;
}

/** A table's row count and its candidate sets of row names, the likeliest first. */
export interface RowNames {
  count: number;
  keys: RowKey[];
}

/** The columns that may name the rows. Where the format gives no types, the `first` row shows which hold text. */
function candidatesOf(layout: Layout, first?: Row): number[] {
  return [...layout.names.keys()].filter((j) => {
    const { name, index, role, holds } = declaredContent(layout, j);
    if (index || isUnnamed(name) || isIdName(name)) return true;
    if (layout.stored) return holds === "numerals" && role !== "time" && !layout.stored.columns[j].optional;
    const cell = first ? cellOf(first, j) : "";
    return !isNumberLike(cell) && !isMissing(cell);
  });
}

/** The cells of some columns, which are chosen once the first row is known. */
async function readCells(
  table: Table,
  choose: (first?: Row) => number[],
): Promise<{ count: number; cells: Map<number, string[]> }> {
  let [count, cells]: [number, Map<number, string[]> | undefined] = [0, undefined];
  for await (const rows of batchesWith(table, choose())) {
    cells ??= rows.length ? new Map(choose(rows[0]).map((j) => [j, []])) : undefined;
    // A slice would keep its whole chunk of the file in memory; this is a copy.
    for (const [j, column] of cells ?? []) for (const row of rows) column.push(structuredClone(cellOf(row, j).trim()));
    count += rows.length;
  }
  return { count, cells: cells ?? new Map() };
}

/** The cells of a table's first column. */
export async function readFirstColumn(table: Table): Promise<string[]> {
  return (await readCells(table, () => [0])).cells.get(0) ?? [];
}

const areDistinct = (names: readonly string[]): boolean => new Set(names).size === names.length;

/** A table's index, and its other columns of text or IDs whose cells are all different. */
export async function readRowNames(table: Table): Promise<RowNames> {
  const { layout } = table;
  const { count, cells } = await readCells(table, (first) => candidatesOf(layout, first));
  const index = [...cells.keys()].filter((j) => {
    const { name, index } = declaredContent(layout, j);
    return index || isUnnamed(name);
  });
  const names = Array.from({ length: count }, (_, i) =>
    index.length ? index.map((j) => cells.get(j)?.[i]).join(" ") : String(i),
  );
  const others = [...cells].filter(([j, own]) => !index.includes(j) && areDistinct(own));
  return {
    count,
    keys: [
      ...(index.length > 0 || layout.stored?.numbered ? [{ names, columns: index, isIndex: true }] : []),
      ...others.map(([j, own]) => ({ names: own, columns: [j], isIndex: false })),
    ],
  };
}

/** Wraps a list as row names. It gives no key if names repeat, or if all are numbers, which may be measurements. */
export function asRowNames(names: readonly string[]): RowNames {
  const isKey = areDistinct(names) && !names.every(isNumberLike);
  return { count: names.length, keys: isKey ? [{ names, columns: [], isIndex: false }] : [] };
}

/** Whether names just count from 0 or 1, like R's `V1, V2` or pandas' default index, and so identify nothing. */
function isSequential({ names }: RowKey): boolean {
  const numbers = names.map((name) => Number(name.replace(/^(V|X|column)(?=\d)/, "")));
  return numbers[0] <= 1 && numbers.every((number, i) => number === numbers[0] + i);
}

/** What to call each row: its name, if the table has names, and otherwise its place in the file. */
export async function nameRows(table: Table, lines: ArrayLike<number>): Promise<readonly string[]> {
  const key = (await readRowNames(table)).keys.find((own) => !isSequential(own));
  return key?.names ?? Array.from(lines, (line) => placeOf(table.layout, line));
}

/** Normalises a name to survive R's renaming of headers: "AAAC-1" to "AAAC.1", and "10x" to "X10x". */
const looseName = (name: string): string =>
  fold(name)
    .replace(/^x(?=\d)/, "")
    .replace(/[^\p{L}\p{N}]/gu, ".");

/** Sentinel indices for a name that several rows have, and for one that none has. */
const [REPEATED, ABSENT] = [-2, -1];

/** The index in `available` of each `wanted` name, or a sentinel. */
function indicesOf(wanted: readonly string[], available: readonly string[]): number[] {
  if (wanted.length === available.length && wanted.every((name, i) => name === available[i]))
    return [...available.keys()];
  const [exact, loose] = [available, available.map(looseName)].map((names) => {
    const places = new Map<string, number>();
    for (const [k, name] of names.entries()) places.set(name, places.has(name) ? REPEATED : k);
    return places;
  });
  return wanted.map((name) => exact.get(name) ?? loose.get(looseName(name)) ?? ABSENT);
}

/**
 * The index in `available` of each `wanted` row, or undefined if the tables share no names. Throws if only some match.
 * Sequentially numbered rows are matched to the numbers of a shuffled or filtered index.
 */
export function matchRows(wanted: RowNames, available: RowNames): number[] | undefined {
  const pairs = wanted.keys.flatMap((a) =>
    available.keys.map((b) => ({ a, b, counting: [a, b].filter(isSequential).length })),
  );
  const matchesWith = (counting: number): { names: readonly string[]; places: number[] }[] =>
    pairs
      .filter((pair) => pair.counting === counting && (counting === 0 || pair.a.isIndex === pair.b.isIndex))
      .map(({ a, b }) => ({ names: a.names, places: indicesOf(a.names, b.names) }));
  const allMatched = ({ places }: { places: number[] }): boolean => places.every((k) => k >= 0);
  const named = matchesWith(0).filter(({ places }) => places.some((k) => k !== ABSENT));
  const best = named.find(allMatched) ?? named[0] ?? matchesWith(1).find(allMatched);
  const unmatched = best?.places.findIndex((k) => k < 0) ?? -1;
  if (!best || unmatched < 0) return best?.places;
  const name = show(best.names[unmatched]);
  throw new TableError(
    best.places[unmatched] === ABSENT ? `it has nothing for the row ${name}` : `it has several rows named ${name}`,
  );
}

/** Throws if both tables have meaningful row names, since they must not then be matched by position. */
export function checkMayGoByOrder(wanted: RowNames, available: RowNames): void {
  const [first, second] = [wanted, available].map(({ keys }) => keys.find((key) => !isSequential(key)));
  if (first && second)
    throw new TableError(
      `its names, such as ${show(second.names[0])}, are not those of the rows that were fitted, such as ${show(first.names[0])}; make them agree, or drop them from one table to match by order`,
    );
}
