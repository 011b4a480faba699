import { InputError, type Plugin, type PluginInfo, type PluginSpec, type Registry } from "@principal-curves/core";
import { isPlugin, isSpec, makerOf } from "@principal-curves/core/internal";

/** The plugins of each module that was imported, by its address. */
const imported = new Map<string, Plugin[]>();

/**
 * Imports a module by its whole URL, and gives its plugins: its default export, and its list named `plugins`.
 * From then on they can run in workers, which import the same module.
 */
export async function importPlugins(url: string | URL): Promise<PluginInfo[]> {
  const module = await import(/* @vite-ignore */ /* webpackIgnore: true */ String(url));
  const plugins = [module.plugins, module.default].flat().filter(isPlugin);
  if (plugins.length === 0) throw new InputError("expected a plugin as the default export, or a list named plugins");
  imported.set(String(url), plugins);
  return plugins;
}

/** A configured plugin as plain data, with the module that it comes from unless it is in the workers' registry. */
export interface Portable extends PluginSpec {
  module?: string;
}

/** Serialises a configured plugin. Undefined unless a worker can load that same plugin, not just one of its name. */
export function toPortable(made: PluginSpec, registry: Registry): Portable | undefined {
  const maker = makerOf(made) as Plugin;
  const [module] = [...imported].find(([, plugins]) => plugins.includes(maker)) ?? [];
  if (module === undefined && !registry.plugins.includes(maker)) return undefined;
  const options = Object.entries(made.options).map(([key, value]) => [
    key,
    isSpec(value) ? toPortable(value, registry) : value,
  ]);
  if (options.some(([, value]) => value === undefined)) return undefined;
  return { kind: made.kind, name: made.name, options: Object.fromEntries(options), module };
}

/** The modules that a worker must import first. */
export function modulesOf({ module, options }: Portable): string[] {
  return [...(module === undefined ? [] : [module]), ...Object.values(options).filter(isSpec).flatMap(modulesOf)];
}

/** Rebuilds a serialised plugin, once its modules are imported. */
export function fromPortable({ kind, name, options, module }: Portable, registry: Registry): PluginSpec {
  const fromModule = imported.get(module ?? "")?.find((plugin) => plugin.kind === kind && plugin.name === name);
  const made = Object.entries(options).map(([key, value]) => [
    key,
    isSpec(value) ? fromPortable(value, registry) : value,
  ]);
  return (fromModule ?? registry.get(kind, name))(Object.fromEntries(made));
}
