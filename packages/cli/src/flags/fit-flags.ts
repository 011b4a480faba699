import type { Shape } from "@principal-curves/core";
import type { TableFlags } from "./arguments.js";

/** The flags of `fit` that no plugin brings. */
export interface FitFlags extends TableFlags {
  weights?: string;
  time?: string;
  passes?: string;
  geo?: boolean;
  area?: boolean;
  outline?: boolean;
  widths?: boolean;
  dataset?: string;
  method?: string;
  smoother?: string;
  closed?: boolean;
  open?: boolean;
  shape?: Shape;
  cloudWidth?: number;
  scale?: boolean;
  labels?: string;
  from?: number[] | string;
  to?: (number[] | string)[];
  ends?: [number[] | null, number[] | null];
  start?: string;
  bootstrap?: number | true;
  level?: number;
  seed?: number;
  workers?: number;
  out?: string;
  perRow?: boolean;
  smooth?: string[];
  trends?: string;
  trendsOf?: string;
  curve?: string;
  save?: string;
  json?: boolean;
  plot?: string[];
  plotKind?: string;
  embedding?: string[];
}
