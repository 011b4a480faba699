import { InputError } from "@principal-curves/core";

/** The location of an error in a table, and the option that may fix it. */
export interface TablePlace {
  /** Such as "line 7". */
  at?: string;
  /** The column's name. */
  column?: string;
  /** The option that would resolve the error, for a caller that offers it as a flag or a control. */
  option?: "background" | "by" | "columns" | "decimal" | "encoding" | "header" | "missing";
}

/** An error in a table. The message names the line and the column as the user sees them. */
export class TableError extends InputError {
  override readonly name: string = "TableError";
  readonly option: TablePlace["option"];
  /** The file in which the error lies, when several were read together. */
  file?: string;

  constructor(reason: string, { at, column, option }: TablePlace = {}) {
    const where = [at, column === undefined ? "" : `column ${JSON.stringify(column)}`].filter(Boolean).join(", ");
    super(where ? `${where}: ${reason}` : reason);
    this.option = option;
  }
}
