// Columns of a row group that are written without hyparquet-writer's own encoding.
import type { ColumnChunk, ColumnMetaData, SchemaElement } from "hyparquet";
import type { ByteWriter } from "hyparquet-writer";
import { writeDataPageV2 } from "hyparquet-writer/src/datapage.js";
import { writeDictionaryPage } from "hyparquet-writer/src/dictionary.js";
import type { Stored } from "./read.js";

/** Copies a column chunk byte for byte, and returns its metadata with the new offsets. Page indexes are not copied. */
export function copyChunk({ bytes }: Stored, chunk: ColumnChunk, out: ByteWriter): ColumnChunk {
  const metadata = chunk.meta_data as ColumnMetaData;
  const { type, encodings, path_in_schema, codec, num_values, total_uncompressed_size, total_compressed_size } =
    metadata;
  const start = metadata.dictionary_page_offset || metadata.data_page_offset;
  const offset = BigInt(out.offset);
  out.appendBytes(bytes.read(Number(start), Number(start + total_compressed_size)));
  return {
    file_offset: offset,
    meta_data: {
      ...{ type, encodings, path_in_schema, codec, num_values, total_uncompressed_size, total_compressed_size },
      data_page_offset: offset + metadata.data_page_offset - start,
      dictionary_page_offset: metadata.dictionary_page_offset ? offset : undefined,
    },
  };
}

/**
 * Writes a dictionary-encoded column chunk of categories. Arrow takes the levels and their order from the dictionary,
 * which hyparquet-writer would build in order of first appearance.
 */
export function categoryChunk(
  schemaPath: [root: SchemaElement, element: SchemaElement],
  levels: readonly string[],
  values: readonly unknown[],
  writer: ByteWriter,
): ColumnChunk {
  const [, element] = schemaPath;
  const column = {
    columnName: element.name,
    element,
    schemaPath,
    codec: "UNCOMPRESSED",
    compressors: {},
  } as Parameters<typeof writeDictionaryPage>[1];
  const codes = new Map<unknown, number>(levels.map((level, code) => [level, code]));
  const [encoder, start] = [new TextEncoder(), BigInt(writer.offset)];
  writeDictionaryPage(
    writer,
    column,
    levels.map((level) => encoder.encode(level)),
  );
  const data_page_offset = BigInt(writer.offset);
  const pageData = {
    values: values.map((value) => codes.get(value) ?? null),
    definitionLevels: values.map((value) => Number(codes.has(value))),
    repetitionLevels: [],
    maxDefinitionLevel: 1,
  };
  writeDataPageV2({ writer, column, encoding: "RLE_DICTIONARY", pageData });
  const size = BigInt(writer.offset) - start;
  return {
    file_offset: start,
    meta_data: {
      type: "BYTE_ARRAY",
      encodings: ["PLAIN", "RLE_DICTIONARY"],
      path_in_schema: [element.name],
      codec: "UNCOMPRESSED",
      num_values: BigInt(values.length),
      total_uncompressed_size: size,
      total_compressed_size: size,
      data_page_offset,
      dictionary_page_offset: start,
    },
  };
}
