import { getSystemErrorMap } from "node:util";
import { InputError } from "@principal-curves/core";
import { messageOf } from "@principal-curves/core/internal";
import { describeError, TableError } from "@principal-curves/io/internal";

/** The code of one of Node's errors, such as "ENOENT". */
export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** An error whose message already names its file. */
class FileError extends InputError {}

/** Prefixes an error in reading or writing a file with the file's name. */
export function inFile(name: string, error: unknown): InputError {
  if (error instanceof FileError) return error;
  if (error instanceof TableError) {
    return new FileError(`${error.file ?? name}: ${error.message}${error.option ? ` (see --${error.option})` : ""}`);
  }
  const [, system] = getSystemErrorMap().get((error as NodeJS.ErrnoException)?.errno ?? 0) ?? [];
  return new FileError(`${name}: ${system ?? messageOf(error)}`);
}

/** Awaits some work, prefixing any error with the name of the file that it concerns. */
export const onFile = <T>(name: string, work: Promise<T>): Promise<T> =>
  work.catch((error) => Promise.reject(inFile(name, error)));

/** Passes on output that is produced while a file is read, prefixing any error with that file's name. */
export async function* readingFrom<T>(name: string, chunks: AsyncIterable<T>): AsyncGenerator<T> {
  try {
    yield* chunks;
  } catch (error) {
    throw inFile(name, error);
  }
}

/** Rewrites a library error with the file's name, line and column name. */
export function restate(error: unknown, name: string, places: Parameters<typeof describeError>[0]): unknown {
  return error instanceof InputError ? new FileError(`${name}: ${describeError(places, error)}`) : error;
}
