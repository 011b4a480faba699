import { type FitOptions, type GeometryOptions, InputError, type Scale, type Shape } from "@principal-curves/core";
import type { ColumnRoles, Wishes } from "@principal-curves/io";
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
  level?: number;
  seed?: number;
  workers?: number;
  out?: string;
  trends?: string;
  trendsOf?: string;
  curve?: string;
  save?: string;
  json?: boolean;
  plot?: string[];
  plotKind?: string;
  colour?: string;
  color?: string;
}

/** Throws if flags conflict, or if one needs another that is absent. */
export function checkFlags({ plot, embedding, level, bootstrap, shape, ...flags }: FitFlags): void {
  if (flags.closed && flags.open) throw new InputError("--closed cannot go with --open");
  if (flags.sky && flags.geo === false) throw new InputError("--sky cannot go with --no-geo");
  const forOneCurve = (["closed", "open", "start"] as const).find((name) => flags[name] !== undefined);
  if (forOneCurve && shape && shape !== "curve")
    throw new InputError(`--${forOneCurve} is for one curve, so it cannot go with --shape ${shape}`);
  if (embedding && !plot) throw new InputError("--embedding needs --plot <file>");
  if ((flags.colour ?? flags.color) !== undefined && !plot) throw new InputError("--colour needs --plot <file>");
  if (flags.trendsOf !== undefined && flags.trends === undefined)
    throw new InputError("--trends-of needs --trends <file>");
  if (level !== undefined && bootstrap === undefined) throw new InputError("--level needs --bootstrap");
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
