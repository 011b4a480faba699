import { areaTable } from "./areas/area.js";
import { PNG_SIGNATURE, readMask } from "./areas/mask.js";
import { TableError } from "./errors.js";
import { NO_OUTLINE, nameTracks, openContent } from "./open-table.js";
import type { Table, TableOptions } from "./table/table.js";
import { Decoder } from "./text/decode.js";
import { readWhole } from "./text/open.js";
import { peek, unpack } from "./text/unpack.js";
import { type NamedTrack, trackTable } from "./tracks/table.js";

/** A file on a disk, in a pipe or in a page. */
export interface InputFile {
  name: string;
  /** Its content from the start, plain or gzip. */
  bytes(): AsyncIterable<Uint8Array>;
}

/** What to assume where a file cannot tell. */
export interface FileOptions extends TableOptions {
  /** A name that `TextDecoder` knows, such as "windows-1250". */
  encoding?: string;
}

/** One table that can be opened again: first for its numbers, and then to copy its cells. */
export interface TableSource {
  open(): Promise<Table>;
  /** The encoding of its text, once that has been read and was more than ASCII. */
  readonly encoding?: string;
}

/** All the text of a file, such as a saved model. */
export function readText(file: InputFile): Promise<string> {
  return readWhole(new Decoder().decode(unpack(file.bytes())), "JSON");
}

/** The last part of each file's name, or all of it where two end alike. */
function labelsOf(files: readonly InputFile[]): string[] {
  const ends = files.map(({ name }) => name.replace(/^.*[/\\]/, ""));
  return ends.map((end, k) => (ends.indexOf(end) === ends.lastIndexOf(end) ? end : files[k].name));
}

async function maskTable(bytes: AsyncIterable<Uint8Array>, options: TableOptions): Promise<Table> {
  if (options.outline) throw new TableError(NO_OUTLINE);
  const chunks: Uint8Array[] = [];
  for await (const chunk of bytes) chunks.push(chunk);
  return areaTable(await readMask(new Uint8Array(await new Blob(chunks as BlobPart[]).arrayBuffer())), options);
}

/** One file of any format, or several of GPX and GeoJSON, as a table. */
export function fileSource(files: readonly InputFile[], options: FileOptions = {}): TableSource {
  const decoders = files.map(() => new Decoder(options.encoding));
  const labels = labelsOf(files);
  let kept: Table | undefined;

  async function read(): Promise<Table> {
    const tracks: NamedTrack[][] = [];
    for (const [k, file] of files.entries()) {
      try {
        const [isPng, bytes] = await peek(unpack(file.bytes()), PNG_SIGNATURE);
        const content = await (isPng ? maskTable(bytes, options) : openContent(decoders[k].decode(bytes), options));
        if (Array.isArray(content)) tracks.push(nameTracks(labels[k], content));
        else if (files.length === 1) return content;
        else if (content.layout.area) throw new TableError("this is an area, which is fitted by itself; give one file");
        else throw new TableError("this is a table, but several files must all be GPX or GeoJSON");
      } catch (error) {
        throw error instanceof TableError ? Object.assign(error, { file: file.name }) : error;
      }
    }
    return trackTable(tracks.flat(), options);
  }

  return {
    async open() {
      const table = kept ?? (await read());
      if (table.layout.fromValues) kept = table;
      // Results are written in UTF-8, which Excel would read in the old encoding unless they are marked.
      else table.layout.byteOrderMark ||= (decoders[0].encoding ?? "utf-8") !== "utf-8";
      return table;
    },
    get encoding() {
      return kept?.layout.tracks || kept?.layout.area ? undefined : decoders[0].encoding;
    },
  };
}
