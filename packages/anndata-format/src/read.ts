// An AnnData file as one table: the names of the cells, the columns of obs, those of each embedding, and the genes.
import { type ColumnInfo, type ColumnTable, InputError, LIMITS, type RandomAccess } from "@principal-curves/core";
import { checkSize, listNames, show, showCount } from "@principal-curves/core/internal";
import { Dataset, Group } from "h5wasm";
import { countNames, describeColumn, keysOf, readColumn } from "./frame.js";
import { attributeOf, childOf, groupIn, loaded, withFile } from "./hdf5.js";
import { Matrix } from "./matrix.js";

/** Which genes to read, and what to call them. */
export interface GeneOptions {
  layer?: string;
  geneNames?: string;
}

/** A column and its location: a key of a data frame, or an index in a matrix. */
type StoredColumn = ColumnInfo & ({ frame: string; key: string } | { matrix: Matrix; place: number });

/** What scanpy calls the axes of its embeddings. Those of any other are `<key>_1` and so on. */
const AXES = new Map(Object.entries({ X_pca: "PC", X_umap: "UMAP", X_tsne: "tSNE", X_diffmap: "DC" }));
/** Most columns for which `X` is fitted by default when there is no embedding. A wider one is taken to hold genes. */
const MAX_DEFAULT_COLUMNS = 100;

function obsOf(root: Group): Group {
  const obs = childOf(root, "obs");
  if (obs instanceof Group) return obs;
  if (obs instanceof Dataset)
    throw new InputError("this file is from AnnData 0.6 or older; read it and write it again with a newer one");
  throw new InputError(`this is HDF5, but not AnnData: it has no obs; it has ${listNames(root.keys()) || "nothing"}`);
}

function checkRows(path: string, count: number, n: number): void {
  if (count !== n) throw new InputError(`${path} has ${showCount(count)} rows, and there are ${showCount(n)} cells`);
}

function frameColumns(frame: Group, n: number): StoredColumn[] {
  return keysOf(frame).map((key) => {
    const { count, ...info } = describeColumn(frame, key);
    checkRows(`${frame.path}/${key}`, count, n);
    return { name: key, ...info, frame: frame.path, key };
  });
}

function matrixColumns(matrix: Matrix, n: number, nameOf: (j: number) => string): StoredColumn[] {
  const [count, width] = matrix.shape;
  checkRows(matrix.path, count, n);
  return Array.from({ length: width }, (_, place) => ({ name: nameOf(place), type: matrix.type, matrix, place }));
}

/** The columns of each embedding. If scanpy's axis names are `taken`, the embedding's key is the prefix instead. */
function embeddingsOf(root: Group, n: number, taken: ReadonlySet<string>): Map<string, StoredColumn[]> {
  const obsm = groupIn(root, "obsm");
  let columnsLeft = LIMITS.columns;
  const embeddings = obsm?.keys().flatMap((key): [string, StoredColumn[]][] => {
    const stored = childOf(obsm, key);
    if (stored instanceof Group && attributeOf(stored, "encoding-type") === "dataframe") {
      const [, ...columns] = frameColumns(stored, n);
      return [[key, columns.map((column) => ({ ...column, name: `${key}_${column.name}` }))]];
    }
    const [matrix, axis] = [Matrix.at(stored), AXES.get(key)];
    const stem = axis && !taken.has(`${axis}1`) ? axis : `${key}_`;
    // Naming the columns of arrays far wider than any embedding could take all the memory.
    if (!matrix || matrix.shape[1] > Math.max(columnsLeft, MAX_DEFAULT_COLUMNS)) return [];
    columnsLeft -= matrix.shape[1];
    return [[key, matrixColumns(matrix, n, (j) => `${stem}${j + 1}`)]];
  });
  return new Map(embeddings?.filter(([, columns]) => columns.length > 0));
}

function genesOf(root: Group, n: number, { layer, geneNames }: GeneOptions): StoredColumn[] {
  const [layers, raw] = [groupIn(root, "layers"), groupIn(root, "raw")];
  const named = layer !== undefined && layers ? childOf(layers, layer) : undefined;
  const owner = layer === "raw" && !named && raw ? raw : root;
  if (layer !== undefined && layer !== "X" && !named && owner === root) {
    const known = ["X", ...(raw ? ["raw"] : []), ...(layers?.keys() ?? [])];
    throw new InputError(`there is no layer ${show(layer)}; it has ${listNames(known, 30)}`);
  }
  const [matrix, table] = [Matrix.at(named ?? childOf(owner, "X")), groupIn(owner, "var")];
  const keys = table ? keysOf(table) : [];
  if (geneNames !== undefined && !keys.includes(geneNames))
    throw new InputError(`var has no column ${show(geneNames)}; it has ${listNames(keys.slice(1), 30) || "none"}`);
  if (!matrix || !table) return [];
  const count = countNames(table, keys[0]);
  if (count !== matrix.shape[1] || describeColumn(table, geneNames ?? keys[0]).count !== count)
    throw new InputError(
      `${matrix.path} has ${showCount(matrix.shape[1])} columns, and var names ${showCount(count)} genes`,
    );
  const [own, chosen] = [keys[0], geneNames ?? keys[0]].map((key) => readColumn(table, key));
  return matrixColumns(matrix, n, (j) => String(chosen[j] ?? own[j]));
}

/** Adds a numeric suffix to repeated names, as AnnData's `var_names_make_unique` does. */
function makeUnique(columns: StoredColumn[]): void {
  // A generated name must not collide with the original name of a later column.
  const [taken, seen, repeats] = [
    new Set(columns.map(({ name }) => name)),
    new Set<string>(),
    new Map<string, number>(),
  ];
  for (const column of columns) {
    const { name } = column;
    while (seen.has(name) && taken.has(column.name)) {
      repeats.set(name, (repeats.get(name) ?? 0) + 1);
      column.name = `${name}-${repeats.get(name)}`;
    }
    seen.add(name);
    taken.add(column.name);
  }
}

function describe(obs: StoredColumn[], embeddings: Map<string, StoredColumn[]>, genes: StoredColumn[]): string {
  const namesOf = (columns: StoredColumn[]): string[] => columns.map(({ name }) => name);
  const ranges = [...embeddings].map(([key, own]) => `${key} (${own[0].name}:${own[own.length - 1].name})`);
  return [
    ranges.length ? `its embeddings are ${listNames(ranges)}` : "it has no embedding",
    obs.length > 1 ? `obs has ${listNames(namesOf(obs.slice(1)), 30)}` : "obs has no columns",
    genes.length ? `X has ${listNames(namesOf(genes), 5)}` : "there are no genes",
  ].join("; ");
}

function infoOf({ name, type, index, role, unsigned, levels, ordered }: StoredColumn): ColumnInfo {
  return { name, type, index, ...(role && { role, levels, ordered }), ...(unsigned && { unsigned }) };
}

function describeFile(root: Group, options: GeneOptions): Omit<ColumnTable, "read"> & { stored: StoredColumn[] } {
  const frame = obsOf(root);
  const count = countNames(frame, keysOf(frame)[0]);
  checkSize(count, 1);
  const obs = frameColumns(frame, count);
  Object.assign(obs[0], { index: true, name: obs[0].name === "_index" ? "obs_names" : obs[0].name });
  const genes = genesOf(root, count, options);
  const embeddings = embeddingsOf(root, count, new Set([...obs, ...genes].map(({ name }) => name)));
  const stored = [obs, ...embeddings.values(), genes].flat();
  makeUnique(stored);

  const sets = new Map<string, number[]>();
  let next = obs.length;
  for (const [key, own] of [...embeddings, ["X", genes] as const])
    sets.set(
      key,
      own.map(() => next++),
    );
  const further = sets.get("X") as number[];
  if (genes.length === 0) sets.delete("X");
  const only =
    embeddings.size === 1
      ? [...sets.values()][0]
      : embeddings.size === 0 && genes.length <= MAX_DEFAULT_COLUMNS
        ? further
        : [];
  return {
    stored,
    columns: stored.map((column, j) => ({ ...infoOf(column), optional: j >= obs.length })),
    count,
    sets,
    // With nothing but obs, its numbers are fitted like those of any table.
    coordinates: stored.length > obs.length ? (sets.get("X_pca") ?? only) : undefined,
    further,
    contents: describe(obs, embeddings, genes),
  };
}

/** An `.h5ad` file as a table. Only the columns that are wanted are held. */
export async function readAnnData(bytes: RandomAccess, options: GeneOptions): Promise<ColumnTable> {
  await loaded;
  const { stored, ...table } = withFile(bytes, (root) => describeFile(root, options));
  function readAll(root: Group, indices: readonly number[]): ArrayLike<unknown>[] {
    const wanted = indices.map((j) => stored[j]);
    const inMatrices = wanted.filter((column) => "matrix" in column);
    const values = new Map<Matrix, ArrayLike<unknown>[]>();
    for (const matrix of new Set(inMatrices.map((column) => column.matrix))) {
      const places = inMatrices.filter((column) => column.matrix === matrix).map(({ place }) => place);
      values.set(matrix, matrix.columns(root, places).reverse());
    }
    return wanted.map((column) =>
      "frame" in column
        ? readColumn(root.get(column.frame) as Group, column.key)
        : (values.get(column.matrix)?.pop() ?? []),
    );
  }
  return { ...table, read: (wanted) => [withFile(bytes, (root) => readAll(root, wanted), table.contents)] };
}
