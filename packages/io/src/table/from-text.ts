import { checkSize } from "@principal-curves/core/toolkit";
import { LINE_END, type OpenText } from "../text/open.js";
import { dataRows } from "./data-rows.js";
import { findStart, namesOf } from "./header.js";
import { findNumberStyle } from "./numbers.js";
import { sampleRows, streamRows } from "./rows.js";
import { findSeparator } from "./separator.js";
import type { Layout, Table, TableOptions } from "./table.js";

/** Works out how a table of text is written from its first lines, and streams its rows. */
export function textTable({ head, chunks, byteOrderMark }: OpenText, options: TableOptions): Table {
  const separator = findSeparator(head);
  const sample = sampleRows(head, separator);
  const start = findStart(sample, separator, options.header);
  const { header, width, line } = start;
  checkSize(0, width);

  const data = sample.filter((row) => !row.comment && row.line >= line + (header ? 1 : 0));
  // A line end within quotes belongs to a cell.
  const [newline] = LINE_END.exec(head.replace(/"[^"]*"/g, "")) ?? [];
  const layout: Layout = {
    ...findNumberStyle(
      data.flatMap((row) => row.cells),
      separator,
      options.decimal,
    ),
    separator,
    newline: newline === "\r\n" ? newline : "\n",
    byteOrderMark,
    fromValues: false,
    unit: "line",
    header,
    names: namesOf(start),
    firstLine: line,
  };
  return { layout, batches: dataRows(streamRows(chunks, separator, line), layout) };
}
