import { type PluginSpec, type Registry, registry } from "principal-curves";
import { addPlugins } from "principal-curves/cli";

/** The built-in plugins, and those of the given modules. */
export function registryWith(modules: readonly string[]): Promise<Registry> {
  return addPlugins(registry, modules);
}

/** Every method by its name, and `auto` and `hs` with each smoother that is not built in. */
export function methodsOf(all: Registry): Map<string, PluginSpec<"fitter">> {
  const external = all.list("smoother").filter((smoother) => !registry.plugins.includes(smoother));
  return new Map<string, PluginSpec<"fitter">>([
    ...all.list("fitter").map(({ name }) => [name, { kind: "fitter", name, options: {} }] as const),
    ...external.flatMap(({ name: smoother }) =>
      ["auto", "hs"].map((name) => [`${name}+${smoother}`, { kind: "fitter", name, options: { smoother } }] as const),
    ),
  ]);
}
