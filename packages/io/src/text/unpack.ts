import { InputError } from "@principal-curves/core";
import { messageOf } from "@principal-curves/core/toolkit";
import { gunzip } from "#gunzip";
import { TableError } from "../errors.js";

const GZIP_SIGNATURE = [0x1f, 0x8b];

/** Whether some bytes begin with a signature, and all of them again. */
export async function peek(
  source: AsyncIterable<Uint8Array>,
  signature: readonly number[],
): Promise<[boolean, AsyncIterable<Uint8Array>]> {
  const rest = source[Symbol.asyncIterator]();
  const first = await rest.next();
  async function* whole(): AsyncGenerator<Uint8Array> {
    if (first.done) return;
    yield first.value;
    yield* { [Symbol.asyncIterator]: () => rest };
  }
  return [!first.done && signature.every((byte, k) => first.value[k] === byte), whole()];
}

/** The bytes of a file, unpacked if they are gzip. */
export async function* unpack(source: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const [isGzip, whole] = await peek(source, GZIP_SIGNATURE);
  if (!isGzip) return yield* whole;
  try {
    yield* gunzip(whole);
  } catch (error) {
    throw error instanceof InputError ? error : new TableError(`not a whole gzip file: ${messageOf(error)}`);
  }
}
