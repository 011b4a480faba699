// Words the library's errors for another language: with its names of options, and its way of counting.
import { InputError } from "principal-curves";
import { methods } from "principal-curves/internal";
import { CALLS, JOBS } from "./calls.js";
import { toSnakeCase } from "./wire.js";

/** The message with each call and option in snake case. Other words, such as a column's name, stay as they are. */
function respelt(message: string, given: readonly string[]): string {
  const schemas = [...methods.list("fitter"), ...methods.list("smoother")].map(({ schema }) => schema);
  const known = [CALLS, JOBS, ...schemas].flatMap(Object.keys);
  return message.replace(/\w+/g, (word) =>
    known.includes(word) || given.includes(toSnakeCase(word)) ? toSnakeCase(word) : word,
  );
}

/** An error as plain data, with its indices counted from `base`. `given` are the names of the call's options. */
export function describeError(error: unknown, base: number, given: readonly string[]): object {
  const { name, message } = error instanceof Error ? error : new Error(String(error));
  if (!(error instanceof InputError)) return { name, message };
  const [row, column] = [error.row, error.column].map((index) => (index === undefined ? undefined : index + base));
  const place = message
    .slice(0, message.length - error.reason.length)
    .replace(/^row \d+/, `row ${row}`)
    .replace(/column \d+: $/, `column ${column}: `);
  const reason = error.reason.replace(/(?<=^\w+\[)\d+/, (index) => String(Number(index) + base));
  return { name, message: place + respelt(reason, given), row, column };
}
