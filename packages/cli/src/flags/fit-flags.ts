import { type FitOptions, type GeometryOptions, InputError, type Scale, type Shape } from "@principal-curves/core";
import { type ColumnRoles, MAX_TRENDS_DF, type Wishes } from "@principal-curves/io/internal";
import { plotFormat } from "../output/plots.js";
import type { TableFlags } from "./arguments.js";

/** The flags of `fit` that do not come from plugins. */
export interface FitFlags extends TableFlags, GeometryOptions, Wishes, Omit<ColumnRoles, keyof TableFlags | "geo"> {
  sky?: boolean;
  periodic?: FitOptions["periodic"];
  bezier?: string;
  bezierTolerance?: number;
  dataset?: string;
  method?: string;
  smoother?: string;
  closed?: boolean;
  open?: boolean;
  shape?: Shape;
  cloudWidth?: number;
  scale?: Scale;
  monotone?: boolean;
  ways?: number[] | Record<string, number>;
  crossValidate?: number | true;
  ends?: [number[] | null, number[] | null];
  start?: string;
  bootstrap?: number | true;
  seed?: number;
  workers?: number;
  out?: string;
  trends?: string;
  trendsOf?: string;
  differences?: string;
  between?: string[];
  curve?: string;
  lineageCurves?: string;
  save?: string;
  json?: boolean;
  plot?: string[];
  plotKind?: string;
  plotTrends?: string[];
  title?: string;
  pixelRatio?: number;
  colour?: string;
  color?: string;
}

function checkTrendFlags(flags: FitFlags): void {
  const { trends, plotTrends, plotKind, between, level, trendsDf } = flags;
  for (const [flag, value] of [
    ["--trends-of", flags.trendsOf],
    ["--trends-df", trendsDf],
  ])
    if (value !== undefined && (trends ?? flags.differences ?? plotTrends) === undefined)
      throw new InputError(`${flag} needs --trends <file>, --differences <file> or --plot-trends <a,b,…>`);
  if (trendsDf !== undefined && !(trendsDf >= 2 && trendsDf <= MAX_TRENDS_DF))
    throw new InputError(`--trends-df takes a number from 2 to ${MAX_TRENDS_DF}; got ${trendsDf}`);
  if (between && flags.differences === undefined) throw new InputError("--between needs --differences <file>");
  if (between && between.length !== 2) throw new InputError(`--between takes two lineages; got ${between.length}`);
  if (plotTrends && !flags.plot) throw new InputError("--plot-trends needs --plot <file>");
  if (plotTrends && (plotKind ?? "columns") !== "columns")
    throw new InputError(`--plot-trends is drawn by the plot columns, so it cannot go with --plot-kind ${plotKind}`);
  const showsEmbedding = flags.lineageCurves !== undefined || flags.plot?.some((path) => plotFormat(path) === "html");
  if (plotTrends && flags.embedding && !showsEmbedding)
    throw new InputError(
      "an image shows --plot-trends or --embedding; draw each in a run of its own, or both to .html",
    );
  if (level !== undefined && (flags.bootstrap ?? trends ?? plotTrends) === undefined)
    throw new InputError("--level needs --bootstrap, --trends <file> or --plot-trends <a,b,…>");
}

/** Throws if flags conflict, or if one needs another that is absent. */
export function checkFlags(flags: FitFlags): void {
  const { plot, embedding, shape } = flags;
  checkTrendFlags(flags);
  if (flags.closed && flags.open) throw new InputError("--closed cannot go with --open");
  if (flags.sky && flags.geo === false) throw new InputError("--sky cannot go with --no-geo");
  const forOneCurve = (["closed", "open", "start"] as const).find((name) => flags[name] !== undefined);
  if (forOneCurve && shape && shape !== "curve")
    throw new InputError(`--${forOneCurve} is for one curve, so it cannot go with --shape ${shape}`);
  if (embedding && !plot && flags.lineageCurves === undefined)
    throw new InputError("--embedding needs --plot <file> or --lineage-curves <file>");
  if ((flags.colour ?? flags.color) !== undefined && !plot) throw new InputError("--colour needs --plot <file>");
  if (flags.title !== undefined && !plot) throw new InputError("--title needs --plot <file>");
  if (flags.pixelRatio !== undefined && !plot?.some((path) => plotFormat(path) === "png"))
    throw new InputError("--pixel-ratio needs --plot <file>.png");
  if (flags.stations !== undefined && flags.curve === undefined)
    throw new InputError("--stations needs --curve <file>");
  if (flags.bezierTolerance !== undefined && flags.bezier === undefined)
    throw new InputError("--bezier-tolerance needs --bezier <file>");
  const incompatible = (["by", "start"] as const).find((name) => flags[name] !== undefined);
  if (flags.crossValidate !== undefined && incompatible)
    throw new InputError(
      `--cross-validate makes each fit afresh on a part of one table, so it cannot go with --${incompatible}`,
    );
}
