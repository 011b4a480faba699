import type { Format } from "@principal-curves/core";
import { TableError } from "./errors.js";
import { withBuiltIn } from "./formats/built-in.js";
import { formatOf, openContent } from "./formats/content.js";
import { type InputFile, openBytes } from "./formats/file.js";
import { joinParts, type TablePart } from "./formats/join.js";
import { columnTable } from "./table/from-columns.js";
import type { Table, TableOptions } from "./table/table.js";
import { Decoder } from "./text/decode.js";
import { readWhole } from "./text/open.js";
import { unpack } from "./text/unpack.js";
import { geometryTable, type NamedGeometry } from "./tracks/geometry-table.js";

/** Options for reading a file, which override what is detected. */
export interface FileOptions extends TableOptions {
  /** A name that `TextDecoder` knows, such as "windows-1250". */
  encoding?: string;
  /** Further formats, such as Parquet. A later one is tried first, and all before the built-in ones. */
  formats?: readonly Format[];
}

/** One table that can be opened again: first for its numbers, and then to copy its cells. */
export interface TableSource {
  open(): Promise<Table>;
  /** The encoding of its text, known once non-ASCII text has been read. */
  readonly encoding?: string;
  /** The name of its format, once it has been opened. */
  readonly format?: string;
}

/** All the text of a file, such as a saved model. */
export async function readText(file: InputFile): Promise<string> {
  return readWhole(new Decoder().decode((await unpack(file.bytes())).bytes), "JSON");
}

/** The base name of each file, or its full name if two share a base name. */
function labelsOf(files: readonly InputFile[]): string[] {
  const ends = files.map(({ name }) => name.replace(/^.*[/\\]/, ""));
  return ends.map((end, k) => (ends.indexOf(end) === ends.lastIndexOf(end) ? end : files[k].name));
}

/** One file of any format, several of GPX and GeoJSON, or the parts of a Parquet dataset, as a table. */
export function fileSource(files: readonly InputFile[], options: FileOptions = {}): TableSource {
  const decoders = files.map(() => new Decoder(options.encoding));
  const labels = labelsOf(files);
  const formats = withBuiltIn(options.formats);
  let last: Table | undefined;
  let format: Format | undefined;

  async function read(): Promise<Table> {
    const [geometry, parts]: [NamedGeometry[], TablePart[]] = [[], []];
    for (const [k, file] of files.entries()) {
      try {
        const opened = await openBytes(file, decoders[k]);
        format = await formatOf(opened, formats);
        const content = await openContent(opened, format, { ...options, size: opened.size });
        if (options.encoding !== undefined && !opened.isText)
          throw new TableError(`it is ${format.name}, which takes no encoding`, { option: "encoding" });
        if (!("layout" in content)) geometry.push({ ...content, name: labels[k] });
        else if (files.length === 1 && file.within === undefined) return content;
        else if (content.layout.area) throw new TableError("this is an area, which is fitted by itself; give one file");
        // Column sets, such as each AnnData file's principal components, are not comparable between files.
        else if (content.source && !content.source.sets)
          parts.push({ name: file.name, path: file.within ?? file.name, table: content.source });
        else throw new TableError("several files must be GPX, GeoJSON or the parts of a Parquet dataset");
        if (geometry.length > 0 && parts.length > 0) throw new TableError("tables cannot be joined with tracks");
      } catch (error) {
        throw error instanceof TableError ? Object.assign(error, { file: file.name }) : error;
      }
    }
    return parts.length > 0 ? columnTable(joinParts(parts), options) : geometryTable(geometry, options);
  }

  return {
    async open() {
      last = last?.layout.fromValues ? last : (last?.again?.() ?? (await read()));
      // Results are written in UTF-8. Without a byte order mark, Excel would read them in the legacy encoding.
      if (!last.layout.fromValues) last.layout.byteOrderMark ||= (decoders[0].encoding ?? "utf-8") !== "utf-8";
      return last;
    },
    get encoding() {
      return last?.source ? undefined : decoders[0].encoding;
    },
    get format() {
      return format?.name;
    },
  };
}
