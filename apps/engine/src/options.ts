// Turns the flat, snake-case options of another language into the library's.
import { OPTION_NAMES } from "@principal-curves/core/internal";
import { withPasses } from "@principal-curves/track-fitter";
import type { PluginSpec } from "principal-curves";
import { methods } from "principal-curves/internal";

import type { Labels } from "./decode.js";
import { renamed, toCamelCase, toSnakeCase } from "./wire.js";

export type Given = Record<string, unknown>;

/** The options that take an order, for which an ordered factor stands for its ranks. */
const ORDERS = ["time", "rising"];

function smootherOf(given: unknown): unknown {
  const { name, ...options } = typeof given === "string" ? { name: given } : readOptions(given as Given);
  return methods.resolve({ kind: "smoother", name, options } as PluginSpec<"smoother">);
}

/** The options that are not null, in camel case, with any smoother made. */
export function readOptions(given: Given = {}): Given {
  const options = renamed(Object.fromEntries(Object.entries(given).filter(([, value]) => value !== null)), toCamelCase);
  return options.smoother ? { ...options, smoother: smootherOf(options.smoother) } : options;
}

/** The options of a fit of `rows`. Those that the method's schema names, and the fit's does not, go to the method. */
export function readFitOptions(rows: unknown, given?: Given): Given {
  const { method: name = methods.list("fitter")[0].name, ...rest } = readOptions(given);
  const plugin = methods.get("fitter", name as string);
  const [own, options]: Given[] = [{}, {}];
  for (const [key, value] of Object.entries(rest)) {
    (key in plugin.schema && !OPTION_NAMES.includes(key) ? own : options)[key] = value;
  }
  for (const key of ORDERS) {
    const value = options[key];
    const column = typeof value === "string" ? (rows as { getChild?(name: string): unknown }).getChild?.(value) : value;
    const ranks = (column as Labels | undefined)?.ranks;
    if (ranks) options[key] = ranks;
  }
  return { ...options, method: withPasses(methods.resolve({ kind: "fitter", name: plugin.name, options: own })) };
}

/** The names of the options of a fit, and the schema of each method and smoother. */
export function describeOptions(): object {
  const [fitters, smoothers] = (["fitter", "smoother"] as const).map((kind) =>
    methods.list(kind).map(({ name, description, schema }) => ({ name, description, options: schema })),
  );
  return { options: OPTION_NAMES.map(toSnakeCase), methods: fitters, smoothers };
}
