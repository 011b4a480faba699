import { getSystemErrorMap } from "node:util";
import { InputError, messageOf } from "@principal-curves/core";
import { TableError } from "@principal-curves/io";

/** The code of one of Node's errors, such as "ENOENT". */
export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** A fault that already names its file. */
class FileError extends InputError {}

/** A fault in reading or writing a file, restated under the file's name. */
export function inFile(name: string, error: unknown): InputError {
  return error instanceof FileError ? error : new FileError(`${name}: ${describe(error)}`);
}

function describe(error: unknown): string {
  if (error instanceof TableError && error.option) return `${error.message} (see --${error.option})`;
  const code = codeOf(error);
  if (code === "ERR_ENCODING_INVALID_ENCODED_DATA") return "this is not UTF-8 text; save it as CSV UTF-8";
  if (code?.startsWith("Z_")) return `not a whole gzip file: ${messageOf(error)}`;
  return getSystemErrorMap().get((error as NodeJS.ErrnoException)?.errno ?? 0)?.[1] ?? messageOf(error);
}
