import { showCount } from "@principal-curves/core/internal";
import { TableError } from "../errors.js";
import { TEXT_LIMITS } from "../text/limits.js";
import { isEmpty } from "./rows.js";
import { type Layout, placeOf, type Row } from "./table.js";

type Batches = AsyncIterable<Row[]> | Iterable<Row[]>;

/** Returns a predicate for whether a row holds data. The predicate throws if a row has the wrong number of cells. */
function dataTest(layout: Layout): (row: Row) => boolean {
  const width = layout.names.length;
  const firstLine = layout.firstLine + (layout.header ? 1 : 0);
  const cell = `[^${layout.separator}]*`;
  const completeRow = new RegExp(
    `^(?=.*?[^\\s${layout.separator}])(?:${cell}[${layout.separator}]){${width - 1}}${cell}$`,
  );
  return (row) => {
    if (row.among) return row.line >= firstLine;
    const { text, line, values, comment } = row;
    if (line < firstLine || comment || text === "") return false;
    if (values?.length === width || (text && completeRow.test(text))) return true;
    if (isEmpty(row)) return false;
    const { cells } = row;
    while (cells.length > width && cells[cells.length - 1].trim() === "") cells.pop();
    if (cells.length === width) return true;
    // A comment with no space after its #, or the fence that ends a table pasted from Markdown.
    if (/^(#|```\s*$)/.test(cells[0])) return false;
    const like = layout.header ? "as in the header" : "like the other rows";
    throw new TableError(`expected ${width} cell${width === 1 ? "" : "s"}, ${like}; got ${cells.length}`, {
      at: placeOf(layout, line),
    });
  };
}

async function* onlyData(source: Batches, layout: Layout): AsyncGenerator<Row[]> {
  const isData = dataTest(layout);
  let excess = 0;
  for await (const batch of source) {
    // Plain lines fill a batch, and all of them below the header are data.
    const rows = batch[0]?.among && isData(batch[0]) ? batch : batch.filter(isData);
    excess += batch.length - 2 * rows.length;
    if (excess > TEXT_LIMITS.idleLines) {
      const limit = showCount(TEXT_LIMITS.idleLines);
      throw new TableError(`too many empty lines and comments: they may outnumber the rows by ${limit}`, {
        at: placeOf(layout, batch[batch.length - 1].line),
      });
    }
    yield rows;
  }
}

function isLabelledTotal({ cells }: Row): boolean {
  return cells.some((cell) => /^((grand )?totals?|sum):?$/i.test(cell.trim()));
}

/** Marks the last row as a total if it is labelled as one and the row before it is not. */
async function* markingTotal(source: AsyncIterable<Row[]>): AsyncGenerator<Row[]> {
  let before: Row | undefined;
  // A possible total is held back until it is known whether another row follows.
  let held: Row | undefined;
  for await (const rows of source) {
    if (rows.length === 0) continue;
    if (held) rows.unshift(held);
    const [last, previous] = [rows[rows.length - 1], rows.at(-2) ?? before];
    held = previous && isLabelledTotal(last) && !isLabelledTotal(previous) ? rows.pop() : undefined;
    before = last;
    if (rows.length > 0) yield rows;
  }
  if (held) yield [Object.assign(held, { total: true })];
}

/** Keeps only the data rows, checks their cell counts, and marks a final row of totals. */
export function dataRows(source: Batches, layout: Layout): AsyncIterable<Row[]> {
  return markingTotal(onlyData(source, layout));
}
