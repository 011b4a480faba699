import { InputError, show } from "../errors.js";
import { type Options, type Schema, type Settings, validate } from "./schema.js";
import type { PluginKind, PluginSpec } from "./spec.js";

/** What every plugin says about itself. */
export interface PluginInfo<K extends PluginKind = PluginKind, S extends Schema = Schema> {
  readonly kind: K;
  readonly name: string;
  readonly description: string;
  readonly schema: S;
}

/** A function that checks its options and returns the configured smoother, fitter, dataset, plot or format. */
export interface Plugin<Made extends PluginSpec = PluginSpec, S extends Schema = Schema>
  extends PluginInfo<Made["kind"], S> {
  (options?: Options<S>): Made;
}

/** What an author writes to make a plugin. */
export interface PluginDefinition<Made extends PluginSpec, S extends Schema> {
  name: string;
  /** One line, for menus and help. */
  description: string;
  schema?: S;
  /** Builds the working part from checked options. */
  create(settings: Settings<S>): Omit<Made, keyof PluginSpec>;
}

/** A registered symbol, since a plugin may have its own copy of this package. It is not copied by a spread. */
const MAKER = Symbol.for("principal-curves.maker");

/** The plugin that returned this very object. */
export function makerOf(made: PluginSpec): Plugin | undefined {
  return Object.getOwnPropertyDescriptor(made, MAKER)?.value;
}

/** The common part of `defineSmoother`, `defineFitter` and the like. */
export function definePlugin<Made extends PluginSpec, S extends Schema>(
  kind: Made["kind"],
  { name, description, schema = {} as S, create }: PluginDefinition<Made, S>,
): Plugin<Made, S> {
  if (typeof name !== "string" || name === "") throw new InputError(`a ${kind} needs a name; got ${show(name)}`);
  const plugin = (given?: Options<S>): Made => {
    const options = validate(name, schema, given);
    const made = { ...create(options), kind, name, options } as unknown as Made;
    return Object.defineProperty(made, MAKER, { value: plugin });
  };
  Object.defineProperty(plugin, "name", { value: name });
  return Object.assign(plugin, { kind, description, schema });
}

/** Whether a value is a plugin, as opposed to what a plugin returns. */
export function isPlugin(value: unknown): value is Plugin {
  return typeof value === "function" && "kind" in value && "schema" in value;
}
