/** The location of an error in the input. Indices are zero-based. */
export interface Place {
  row?: number;
  column?: number;
  /** The column's name, if it has one. */
  name?: string;
}

/** An error in the data or the options, which the caller can fix. */
export class InputError extends Error {
  override readonly name: string = "InputError";
  /** The message without its location, for a caller that reports locations in its own way, such as by line. */
  readonly reason: string;
  readonly row?: number;
  readonly column?: number;

  constructor(reason: string, { row, column, name }: Place = {}) {
    const place = [
      row === undefined ? "" : `row ${row}`,
      column === undefined ? "" : `column ${name === undefined ? column : show(name)}`,
    ];
    const where = place.filter(Boolean).join(", ");
    super(where ? `${where}: ${reason}` : reason);
    this.reason = reason;
    this.row = row;
    this.column = column;
  }
}

/** A plugin threw, or broke its contract. The message names the plugin. */
export class PluginError extends Error {
  override readonly name: string = "PluginError";

  constructor(plugin: { kind: string; name: string }, fault: string, options?: ErrorOptions) {
    super(`${plugin.kind} "${plugin.name}" ${fault}`, options);
  }
}

/** The process could not get memory, which is the fault of neither the data nor a plugin. */
export class MemoryError extends Error {
  override readonly name: string = "MemoryError";
}

/** Wraps an error thrown by `plugin` in a `PluginError`. This library's own errors are returned unchanged. */
export function blame(plugin: { kind: string; name: string }, error: unknown): Error {
  // Compare names and not classes, since a plugin may have its own copy of this package.
  if (error instanceof Error && /^(Input|Table|Plugin|Memory)Error$/.test(error.name)) return error;
  return new PluginError(plugin, `failed: ${messageOf(error)}`, { cause: error });
}

/** The message of anything thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A short rendering of any value, for an error message. */
export function show(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  if (typeof value === "function") return "a function";
  if (isList(value)) return `a list of ${value.length}`;
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

/** Whether a value is an array or a typed array. */
export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}

/** A count with commas between its thousands. `toLocaleString` would first spend 20 ms loading the locales. */
export function showCount(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}
