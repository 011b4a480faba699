import type { Format } from "@principal-curves/core";
import { TableError } from "./errors.js";
import { withBuiltIn } from "./formats/built-in.js";
import { formatOf, openContent } from "./formats/content.js";
import { type InputFile, openBytes } from "./formats/file.js";
import { nameTracks } from "./open-table.js";
import type { Table, TableOptions } from "./table/table.js";
import { Decoder } from "./text/decode.js";
import { readWhole } from "./text/open.js";
import { unpack } from "./text/unpack.js";
import { type NamedTrack, trackTable } from "./tracks/table.js";

/** What to assume where a file cannot tell. */
export interface FileOptions extends TableOptions {
  /** A name that `TextDecoder` knows, such as "windows-1250". */
  encoding?: string;
  /** Further formats, such as Parquet. A later one is tried first, and all before the built-in ones. */
  formats?: readonly Format[];
}

/** One table that can be opened again: first for its numbers, and then to copy its cells. */
export interface TableSource {
  open(): Promise<Table>;
  /** The encoding of its text, once that has been read and was more than ASCII. */
  readonly encoding?: string;
  /** The name of its format, once it has been opened. */
  readonly format?: string;
}

/** All the text of a file, such as a saved model. */
export async function readText(file: InputFile): Promise<string> {
  return readWhole(new Decoder().decode((await unpack(file.bytes())).bytes), "JSON");
}

/** The last part of each file's name, or all of it where two end alike. */
function labelsOf(files: readonly InputFile[]): string[] {
  const ends = files.map(({ name }) => name.replace(/^.*[/\\]/, ""));
  return ends.map((end, k) => (ends.indexOf(end) === ends.lastIndexOf(end) ? end : files[k].name));
}

/** One file of any format, or several of GPX and GeoJSON, as a table. */
export function fileSource(files: readonly InputFile[], options: FileOptions = {}): TableSource {
  const decoders = files.map(() => new Decoder(options.encoding));
  const labels = labelsOf(files);
  const formats = withBuiltIn(options.formats);
  let kept: Table | undefined;
  let last: Table | undefined;
  let format: Format | undefined;

  async function read(): Promise<Table> {
    const tracks: NamedTrack[][] = [];
    for (const [k, file] of files.entries()) {
      try {
        const opened = await openBytes(file, decoders[k]);
        format = await formatOf(opened, formats);
        const content = await openContent(opened, format, options);
        if (options.encoding !== undefined && !opened.isText)
          throw new TableError(`it is ${format.name}, which takes no encoding`, { option: "encoding" });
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
      const table = kept ?? last?.again?.() ?? (await read());
      last = table;
      if (table.layout.fromValues) kept = table;
      // Results are written in UTF-8, which Excel would read in the old encoding unless they are marked.
      else table.layout.byteOrderMark ||= (decoders[0].encoding ?? "utf-8") !== "utf-8";
      return table;
    },
    get encoding() {
      return kept?.layout.tracks || kept?.layout.area || kept?.source ? undefined : decoders[0].encoding;
    },
    get format() {
      return format?.name;
    },
  };
}
