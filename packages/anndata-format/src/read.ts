// An AnnData file as one table: the names of the cells, the columns of obs, those of each embedding, and the genes.
import { type ColumnInfo, type ColumnTable, InputError, LIMITS, type RandomAccess } from "@principal-curves/core";
import { checkSize, listNames, show, showCount } from "@principal-curves/core/toolkit";
import { Dataset, Group } from "h5wasm";
import { countNames, describeColumn, keysOf, readColumn } from "./frame.js";
import { attributeOf, childOf, loaded, withFile } from "./hdf5.js";
import { Matrix } from "./matrix.js";

/** Which genes to read, and what to call them. */
export interface GeneOptions {
  layer?: string;
  geneNames?: string;
}

/** A column, and where it is: under a key of a frame, or in a matrix. */
type Stored = ColumnInfo & ({ frame: string; key: string } | { matrix: Matrix; place: number });

/** What scanpy calls the axes of its embeddings. Those of any other are `<key>_1` and so on. */
const AXES = new Map(Object.entries({ X_pca: "PC", X_umap: "UMAP", X_tsne: "tSNE", X_diffmap: "DC" }));
/** With no embedding, `X` itself is fitted if it has at most so many columns, and so is no matrix of genes. */
const FEW_GENES = 100;

const groupIn = (parent: Group, name: string): Group | undefined => {
  const child = childOf(parent, name);
  return child instanceof Group ? child : undefined;
};

function obsOf(root: Group): Group {
  const obs = childOf(root, "obs");
  if (obs instanceof Group) return obs;
  if (obs instanceof Dataset)
    throw new InputError("this file is from AnnData 0.6 or older; read it and write it again with a newer one");
  throw new InputError(`this is HDF5, but not AnnData: it has no obs; it has ${listNames(root.keys()) || "nothing"}`);
}

function frameColumns(frame: Group, n: number): Stored[] {
  return keysOf(frame).map((key) => {
    const { count, ...info } = describeColumn(frame, key);
    if (count !== n)
      throw new InputError(`${frame.path}/${key} has ${showCount(count)} rows, and there are ${showCount(n)} cells`);
    return { name: key, ...info, frame: frame.path, key };
  });
}

function matrixColumns(matrix: Matrix, n: number, nameOf: (j: number) => string): Stored[] {
  const [count, width] = matrix.shape;
  if (count !== n)
    throw new InputError(`${matrix.path} has ${showCount(count)} rows, and there are ${showCount(n)} cells`);
  return Array.from({ length: width }, (_, place) => ({ name: nameOf(place), type: matrix.type, matrix, place }));
}

/** The columns of each embedding. Those named like one of `taken` go by the key of their embedding. */
function embeddingsOf(root: Group, n: number, taken: ReadonlySet<string>): Map<string, Stored[]> {
  const obsm = groupIn(root, "obsm");
  let room = LIMITS.columns;
  const embeddings = obsm?.keys().flatMap((key): [string, Stored[]][] => {
    const stored = childOf(obsm, key);
    if (stored instanceof Group && attributeOf(stored, "encoding-type") === "dataframe")
      return [
        [
          key,
          frameColumns(stored, n)
            .slice(1)
            .map((column) => ({ ...column, name: `${key}_${column.name}` })),
        ],
      ];
    const [matrix, axis] = [Matrix.at(stored), AXES.get(key)];
    const stem = axis && !taken.has(`${axis}1`) ? axis : `${key}_`;
    // Naming the columns of arrays far wider than any embedding could take all the memory.
    if (!matrix || matrix.shape[1] > Math.max(room, FEW_GENES)) return [];
    room -= matrix.shape[1];
    return [[key, matrixColumns(matrix, n, (j) => `${stem}${j + 1}`)]];
  });
  return new Map(embeddings?.filter(([, columns]) => columns.length > 0));
}

function genesOf(root: Group, n: number, { layer, geneNames }: GeneOptions): Stored[] {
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

/** Gives a name that is taken an ending, as AnnData's `var_names_make_unique` does. */
function makeUnique(columns: Stored[]): void {
  // No new name may be one that a later column has of its own.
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

function describe(obs: Stored[], embeddings: Map<string, Stored[]>, genes: Stored[]): string {
  const namesOf = (columns: Stored[]): string[] => columns.map(({ name }) => name);
  const ranges = [...embeddings].map(([key, own]) => `${key} (${own[0].name}:${own[own.length - 1].name})`);
  return [
    ranges.length ? `its embeddings are ${listNames(ranges)}` : "it has no embedding",
    obs.length > 1 ? `obs has ${listNames(namesOf(obs.slice(1)), 30)}` : "obs has no columns",
    genes.length ? `X has ${listNames(namesOf(genes), 5)}` : "there are no genes",
  ].join("; ");
}

function infoOf({ name, type, index, role, unsigned, levels, ordered }: Stored): ColumnInfo {
  return { name, type, index, ...(role && { role, levels, ordered }), ...(unsigned && { unsigned }) };
}

function survey(root: Group, options: GeneOptions): Omit<ColumnTable, "read"> & { stored: Stored[] } {
  const frame = obsOf(root);
  const count = countNames(frame, keysOf(frame)[0]);
  checkSize(count, 1);
  const obs = frameColumns(frame, count);
  Object.assign(obs[0], { index: true, name: obs[0].name === "_index" ? "obs_names" : obs[0].name });
  const genes = genesOf(root, count, options);
  const embeddings = embeddingsOf(root, count, new Set([...obs, ...genes].map(({ name }) => name)));
  const stored = [obs, ...embeddings.values(), genes].flat();
  makeUnique(stored);

  const places = new Map(stored.map((column, j) => [column, j]));
  const sets = new Map(
    [...embeddings, ["X", genes] as const].map(([key, own]) => [
      key,
      own.map((column) => places.get(column) as number),
    ]),
  );
  const further = sets.get("X") as number[];
  if (genes.length === 0) sets.delete("X");
  const only =
    embeddings.size === 1 ? [...sets.values()][0] : embeddings.size === 0 && genes.length <= FEW_GENES ? further : [];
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
  const { stored, ...table } = withFile(bytes, (root) => survey(root, options));
  function readAll(root: Group, wanted: Stored[]): ArrayLike<unknown>[] {
    const values = new Map<Stored, ArrayLike<unknown>>();
    const inMatrices = wanted.filter((column) => "matrix" in column);
    for (const matrix of new Set(inMatrices.map((column) => column.matrix))) {
      const own = inMatrices.filter((column) => column.matrix === matrix);
      for (const [k, read] of matrix
        .columns(
          root,
          own.map(({ place }) => place),
        )
        .entries())
        values.set(own[k], read);
    }
    return wanted.map((column) =>
      "frame" in column ? readColumn(root.get(column.frame) as Group, column.key) : (values.get(column) ?? []),
    );
  }
  return {
    ...table,
    read: (wanted) => [
      withFile(
        bytes,
        (root) =>
          readAll(
            root,
            wanted.map((j) => stored[j]),
          ),
        table.contents,
      ),
    ],
  };
}
