// Opens the rows in a worker, by the same reader as the command's.
import { type Cloud, type Format, type RandomAccess, registry } from "principal-curves";
import { anndata, parquet, tiff } from "principal-curves/formats";
import { cloudTable, fileSource, type InputFile, pointTable, type TableSource } from "principal-curves/io";
import { flatPoints } from "principal-curves/toolkit";
import type { ReadRequest } from "../requests.js";

declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

/** The formats whose libraries this worker includes, and one that a task needed but is missing. */
const INCLUDED: string[] = import.meta.env.FORMATS;
export const lacking: { format?: string } = {};

/** The format, if this worker includes its libraries; otherwise a stub that fails and records what is missing. */
export function ifIncluded(format: Format): Format {
  if (INCLUDED.includes(format.name)) return format;
  function fail(): never {
    lacking.format = format.name;
    throw new Error(`${format.name} is not loaded`);
  }
  return { ...format, read: fail, write: fail };
}

function inputOf(file: File, report: (share: number) => void): InputFile {
  return {
    name: file.name,
    async *bytes() {
      const reader = file.stream().getReader();
      for (let [next, done] = [await reader.read(), 0]; !next.done; next = await reader.read()) {
        done += next.value.length;
        report(done / file.size);
        yield next.value;
      }
    },
    random: (): RandomAccess => ({
      size: file.size,
      read: (from, to) => new Uint8Array(new FileReaderSync().readAsArrayBuffer(file.slice(from, to))),
    }),
  };
}

/** Most bytes of each file that its checksum covers. */
const CHECKED_BYTES = 2 ** 28;

/** The FNV-1a hash of some files. */
export async function checksumOf({ files }: { files: File[] }): Promise<number> {
  let hash = 0x811c9dc5;
  for (const file of files) {
    let left = CHECKED_BYTES;
    for await (const chunk of inputOf(file, () => {}).bytes()) {
      const count = Math.min(chunk.length, left);
      for (let k = 0; k < count; k++) hash = Math.imul(hash ^ chunk[k], 0x01000193);
      left -= count;
      if (left === 0) break;
    }
  }
  return hash;
}

/** The table for a request, and its cloud if it is a dataset. */
export function openSource(
  { origin, options, genes }: ReadRequest,
  report: (share: number) => void,
): { source: TableSource; cloud?: Cloud } {
  if ("files" in origin) {
    const formats = [parquet(), anndata(genes), tiff()].map(ifIncluded);
    const files = origin.files.map((file) => inputOf(file, report));
    return { source: fileSource(files, { ...options, formats }) };
  }
  if ("drawing" in origin)
    return { source: { open: async () => pointTable(flatPoints(Float64Array.from(origin.drawing), 2), ["x", "y"]) } };
  const cloud = registry.resolve(origin.dataset).load();
  return { source: { open: async () => cloudTable(cloud) }, cloud };
}
