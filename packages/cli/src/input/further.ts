import { type Data, furtherFrom, type NamedPoints, ownFurther, readRowNames } from "@principal-curves/io/internal";
import { onFile } from "../faults.js";
import type { FitFlags } from "../flags/fit-flags.js";
import type { Source } from "./source.js";

/**
 * The columns whose trends are wanted: those of a `second` table, or else of the input. They are read in blocks, the
 * first immediately, so that errors appear before the fit.
 */
export async function readTrendColumns(
  source: Source,
  second: Source | undefined,
  data: Data,
  flags: FitFlags,
): Promise<{ blocks: AsyncIterable<NamedPoints>; byOrder?: boolean }> {
  const blocks = second
    ? furtherFrom(second.open, await readRowNames(await source.open()))
    : ownFurther(source.open, data, flags);
  const next = (): Promise<IteratorResult<NamedPoints>> => onFile((second ?? source).name, blocks.next());
  let block = await next();
  async function* all(): AsyncGenerator<NamedPoints> {
    for (; !block.done; block = await next()) yield block.value;
  }
  return { blocks: all(), byOrder: block.value?.byOrder };
}
