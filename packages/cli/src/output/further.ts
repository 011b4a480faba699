import {
  collectColumns,
  collectDifferences,
  collectTrends,
  type Listing,
  type NamedPoints,
  type Outcome,
} from "@principal-curves/io/internal";
import type { FitFlags } from "../flags/fit-flags.js";
import type { Further } from "../input/further.js";

/** Reads the further columns once, for the tables that the flags ask for, by path, and the columns to plot. */
export async function furtherOutputs(
  outcome: Outcome,
  { blocks, plotted }: Further,
  { trends, differences, between, plotTrends }: FitFlags,
): Promise<{ tables: [string, Listing][]; plotted?: NamedPoints }> {
  const tables = [
    ...(trends === undefined ? [] : [{ path: trends, ...collectTrends(outcome) }]),
    ...(differences === undefined ? [] : [{ path: differences, ...collectDifferences(outcome, between) }]),
  ];
  const picker = plotTrends && !plotted ? collectColumns(plotTrends) : undefined;
  for await (const block of blocks) for (const collector of [...tables, picker]) collector?.add(block);
  return { tables: tables.map(({ path, finish }) => [path, finish()]), plotted: plotted ?? picker?.finish() };
}
