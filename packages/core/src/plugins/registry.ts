import { InputError, show } from "../errors.js";
import type { Dataset } from "./dataset.js";
import type { Fitter } from "./fitter.js";
import type { Format } from "./format.js";
import type { Plot } from "./plot.js";
import { isPlugin, type Plugin, type PluginInfo } from "./plugin.js";
import type { Options, Schema } from "./schema.js";
import type { Smoother } from "./smoother.js";
import { isSpec, type PluginKind, type PluginSpec } from "./spec.js";

/** What each kind of plugin makes. */
export interface PluginProducts {
  smoother: Smoother;
  fitter: Fitter;
  dataset: Dataset;
  plot: Plot;
  format: Format;
}

/** Plugins by kind and name. It never changes. */
export interface Registry {
  readonly plugins: readonly PluginInfo[];
  /** The plugins of one kind, in the order given. The first fitter is the default method. */
  list<K extends PluginKind>(kind: K): Plugin<PluginProducts[K]>[];
  /** The plugin of that name; the error for an unknown one lists those known. */
  get<K extends PluginKind>(kind: K, name: string): Plugin<PluginProducts[K]>;
  /** Makes a configured plugin from plain data. A smoother among the options may be a name or plain data too. */
  resolve<K extends PluginKind>(spec: PluginSpec<K>): PluginProducts[K];
  /** A new registry with further plugins. */
  with(plugins: readonly PluginInfo[]): Registry;
}

/** A registry of `plugins`. Two of one kind may not share a name. */
export function createRegistry(plugins: readonly PluginInfo[]): Registry {
  const all = Object.freeze([...new Set(plugins)]);
  const taken = new Set<string>();
  for (const plugin of all) {
    if (!isPlugin(plugin)) throw new InputError(`expected a plugin, such as spline; got ${show(plugin)}`);
    const key = `${plugin.kind}s are named ${show(plugin.name)}`;
    if (taken.has(key)) throw new InputError(`two ${key}`);
    taken.add(key);
  }

  function list<K extends PluginKind>(kind: K): Plugin<PluginProducts[K]>[] {
    return all.filter((plugin) => plugin.kind === kind) as Plugin<PluginProducts[K]>[];
  }

  function get<K extends PluginKind>(kind: K, name: string): Plugin<PluginProducts[K]> {
    const found = list(kind).find((plugin) => plugin.name === name);
    if (found) return found;
    const names = list(kind).map((plugin) => plugin.name);
    const known = names.length ? `expected one of ${names.join(", ")}` : "none is registered";
    throw new InputError(`unknown ${kind === "fitter" ? "method" : kind} ${show(name)}; ${known}`);
  }

  function resolveSmoother(value: unknown): unknown {
    if (typeof value === "string") return get("smoother", value)();
    return isSpec(value) && !("prepare" in value) ? resolve(value) : value;
  }

  function resolve<K extends PluginKind>({ kind, name, options }: PluginSpec<K>): PluginProducts[K] {
    const plugin = get(kind, name);
    const entries = Object.entries(options ?? {}).map(([key, value]) => [
      key,
      plugin.schema[key]?.type === "smoother" ? resolveSmoother(value) : value,
    ]);
    return plugin(Object.fromEntries(entries) as Options<Schema>);
  }

  const extend = (more: readonly PluginInfo[]): Registry => createRegistry([...all, ...more]);
  return Object.freeze({ plugins: all, list, get, resolve, with: extend });
}
