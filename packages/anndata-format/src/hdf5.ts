// Reads HDF5 from bytes fetched on demand. The library sees no other file, so external links cannot be followed.

import { getFloat16 } from "@petamoriken/float16";
import { InputError, type RandomAccess } from "@principal-curves/core";
import { listNames, messageOf, showCount } from "@principal-curves/core/internal";
import { Dataset, type Entity, File, Group, Module, ready } from "h5wasm";
import { FILTERS } from "#filters";
import { isBrokenHeap } from "./heap.js";

/** The part of a file in Emscripten's file system that is replaced. */
interface MemoryFile {
  usedBytes: number;
  stream_ops: object;
}

/** Resolves once HDF5 and its filter plugins are ready. Await it before opening a file. */
export const loaded: Promise<unknown> = ready.then((module) => {
  module.activate_throwing_error_handler();
  const [folder] = module.get_plugin_search_paths();
  module.FS.mkdirTree(folder);
  for (const { name, code } of FILTERS)
    module.FS.writeFile(
      `${folder}/libH5Z${name}.so`,
      Uint8Array.from(atob(code), (byte) => byte.charCodeAt(0)),
    );
});
const PATH = "/file.h5";

/** The cause of an HDF5 error: the innermost entry of the error stack in its message. */
function causeOf(error: unknown): string {
  const causes = Array.from(messageOf(error).matchAll(/\(\): (.*)/g), ([, cause]) => cause);
  return (causes.at(-1) ?? messageOf(error)).replace(/\s+/g, " ").slice(0, 120);
}

function open(bytes: RandomAccess): File {
  try {
    return new File(PATH, "r");
  } catch (error) {
    const [, size] = /stored_eof = (\d+)/.exec(messageOf(error)) ?? [];
    const cause = size
      ? `it is cut off after ${showCount(bytes.size)} of its ${showCount(+size)} bytes`
      : causeOf(error);
    throw new InputError(`this is not a whole HDF5 file: ${cause}`);
  }
}

/** Opens the file, runs `work` and closes it. `contents` describes the file in error messages. */
export function withFile<T>(bytes: RandomAccess, work: (root: Group) => T, contents?: string): T {
  const { FS } = Module;
  FS.writeFile(PATH, "");
  const node = FS.lookupPath(PATH, {}).node as unknown as MemoryFile;
  const damaged = (cause: string): InputError =>
    new InputError(`this HDF5 file is damaged: ${cause}${contents ? `; ${contents}` : ""}`);
  let readError: unknown;
  node.usedBytes = bytes.size;
  node.stream_ops = {
    ...node.stream_ops,
    read(_stream: unknown, buffer: Int8Array, offset: number, length: number, position: number): number {
      try {
        const part = bytes.read(position, position + length);
        if (isBrokenHeap(bytes, position, part))
          throw damaged(`the text at byte ${showCount(position)} cannot be read`);
        buffer.set(part, offset);
        return part.length;
      } catch (error) {
        // Defer the exception: thrown through the C code, it would leave HDF5 in an inconsistent state.
        readError ??= error;
        return 0;
      }
    },
  };
  let file: File | undefined;
  try {
    file = open(bytes);
    const result = work(file);
    if (readError) throw readError;
    return result;
  } catch (error) {
    if (readError || error instanceof InputError) throw readError ?? error;
    throw damaged(causeOf(error));
  } finally {
    file?.close();
    FS.unlink(PATH);
  }
}

/** The child with this name, if it is a group or a dataset. */
export function childOf(group: Group, name: string): Group | Dataset | undefined {
  const child: Entity | null = group.keys().includes(name) ? group.get(name) : null;
  return child instanceof Group || child instanceof Dataset ? child : undefined;
}

/** The child group with this name, if there is one. */
export function groupIn(parent: Group, name: string): Group | undefined {
  const child = childOf(parent, name);
  return child instanceof Group ? child : undefined;
}

/** The child dataset with this name. Throws if there is none. */
export function datasetIn(group: Group, name: string): Dataset {
  const child = childOf(group, name);
  if (child instanceof Dataset) return child;
  throw new InputError(`${group.path} has no ${name}; it has ${listNames(group.keys()) || "nothing"}`);
}

/** An attribute as plain data. */
export function attributeOf(owner: Group | Dataset, name: string): unknown {
  return owner.attrs[name]?.json_value ?? undefined;
}

/** Highest ID of HDF5's built-in filters: deflate, shuffle, Fletcher, SZIP, n-bit and scale-offset. */
const LAST_BUILT_IN_FILTER = 6;

/** The codes of HDF5's datatype classes. NumPy's booleans are an enumeration. */
export const CLASSES = { integer: 0, float: 1, enumeration: 8 };

/** Reads float16 values. h5wasm has no array type for them, so their bytes are read as integers and converted. */
function readFloat16(dataset: Dataset, ranges: [number, number][]): Float32Array {
  const metadata = { ...dataset.metadata, type: CLASSES.integer };
  const { buffer, length }: Uint16Array = Object.create(dataset, { metadata: { value: metadata } }).slice(ranges);
  const view = new DataView(buffer);
  return new Float32Array(length).map((_, k) => getFloat16(view, 2 * k, true));
}

/** Lower bounds on compressed size in bytes: per distinct name, and per byte of numeric data. */
export const LEAST_BYTES = { name: 1, number: 1e-4 };

/** A dataset's first dimension. Throws if the file is too small to hold it, as an unfilled dataset takes no space. */
export function lengthOf({ shape, metadata, path }: Dataset, least = LEAST_BYTES.number * metadata.size): number {
  const [length = 0] = shape ?? [];
  const { size } = Module.FS.stat(PATH);
  if (length * least > size)
    throw new InputError(
      `${path} declares ${showCount(length)} values, which a file of ${showCount(size)} bytes cannot hold`,
    );
  return length;
}

/** The values of a dataset, row by row: all of them, or within a range of each dimension. */
export function readValues(dataset: Dataset, ranges: [number, number][] = []): ArrayLike<unknown> {
  const filter = dataset.filters.find(({ id }) => id > LAST_BUILT_IN_FILTER && FILTERS.every((own) => own.id !== id));
  if (filter)
    throw new InputError(
      `${dataset.path} is compressed with ${filter.name.split(/[ ;]/)[0] || `filter ${filter.id}`}; write the file with compression="gzip", or none`,
    );
  if (lengthOf(dataset) === 0 || dataset.shape?.includes(0) || ranges.some(([from, to]) => from === to)) return [];
  const { littleEndian, size, type } = dataset.metadata;
  if (!littleEndian && size > 1 && type <= CLASSES.float)
    throw new InputError(`${dataset.path} is big-endian; write it in the usual order of bytes`);
  return type === CLASSES.float && size === 2
    ? readFloat16(dataset, ranges)
    : (dataset.slice(ranges) as ArrayLike<unknown>);
}
