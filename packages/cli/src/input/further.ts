import {
  type Data,
  furtherFrom,
  type NamedPoints,
  ownFurther,
  readPoints,
  readRowNames,
} from "@principal-curves/io/internal";
import { onFile } from "../faults.js";
import type { FitFlags } from "../flags/fit-flags.js";
import type { Source } from "./source.js";

/** The columns whose trends are wanted: in blocks, and those to plot if they are known without reading the blocks. */
export interface Further {
  blocks: AsyncIterable<NamedPoints> | NamedPoints[];
  byOrder?: boolean;
  plotted?: NamedPoints;
}

/**
 * The columns whose trends the flags ask for: those of a `second` table, or else of the input. The first block is read
 * immediately, so that errors appear before the fit.
 */
export async function readTrendColumns(
  source: Source,
  second: Source | undefined,
  data: Data,
  flags: FitFlags,
): Promise<Further> {
  const columns = second ? undefined : flags.plotTrends;
  const own = columns && (await onFile(source.name, readPoints(await source.open(), { columns })));
  const plotted = own && { names: own.columns, points: own.points };
  if (!second && (flags.trends ?? flags.differences) === undefined) return { blocks: [], plotted };
  const blocks = second
    ? furtherFrom(second.open, await readRowNames(await source.open()))
    : ownFurther(source.open, data, flags);
  const next = (): Promise<IteratorResult<NamedPoints>> => onFile((second ?? source).name, blocks.next());
  let block = await next();
  async function* all(): AsyncGenerator<NamedPoints> {
    for (; !block.done; block = await next()) yield block.value;
  }
  return { blocks: all(), byOrder: block.value?.byOrder, plotted };
}
