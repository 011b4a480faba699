import { type Dataset, defineDataset, type Plugin, type Schema, type Settings } from "@principal-curves/core";
import { DIM_OPTION, type GeneratedCloud, SAMPLING, sampleCloud } from "./sample-cloud.js";
import { embedCurve, type Path, traceCurve } from "./trace.js";

/** An option that is a number with a default. */
export type NumberOption = { type: "number"; default: number; description: string };

/** The options that all generators share. */
export type SharedOptions = Record<"n" | "noise" | "outliers" | "seed" | "dim", NumberOption>;

/** A configured generator. */
export interface GeneratedDataset extends Dataset {
  load(): GeneratedCloud;
}

/** A dataset plugin that samples rows about a known curve. `Own` is the schema of its shape-specific options. */
export type CloudGenerator<Own extends Schema = Record<never, never>> = Plugin<GeneratedDataset, SharedOptions & Own>;

interface Shape<Own extends Schema> {
  name: string;
  description: string;
  closed?: boolean;
  /** The default noise, small enough that the parts of the curve stay apart. */
  noise?: number;
  /** The minimum number of columns that the curve needs, and the default number. */
  columns?: { min: number; default: number };
  schema?: Own;
  path(settings: Settings<Own> & Settings<SharedOptions>): Path;
}

/** Makes the plugin for a shape. */
export function defineGenerator<const Own extends Schema = Record<never, never>>({
  name,
  description,
  closed,
  noise = SAMPLING.noise.default,
  columns = { min: 2, default: 2 },
  schema: own,
  path,
}: Shape<Own>): CloudGenerator<Own> {
  const schema: SharedOptions = {
    ...SAMPLING,
    noise: { ...SAMPLING.noise, default: noise },
    dim: { ...DIM_OPTION, ...columns },
    ...own,
  };
  return defineDataset({
    name,
    description,
    schema,
    create: (settings) => ({
      load(): GeneratedCloud {
        const { n, noise, outliers, seed, dim } = settings;
        const curve = traceCurve(path(settings as Settings<Own> & Settings<SharedOptions>), closed);
        return sampleCloud(embedCurve(curve, dim, seed), { n, noise, outliers, seed });
      },
    }),
  }) as unknown as CloudGenerator<Own>;
}
