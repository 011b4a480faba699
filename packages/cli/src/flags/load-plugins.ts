import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { InputError, type Registry } from "@principal-curves/core";
import { importPlugins } from "@principal-curves/workers";
import { codeOf, onFile } from "../faults.js";

/** Resolves a module: as a file, else a package of the working directory, else one installed beside this package. */
function locate(name: string): string {
  try {
    const path = existsSync(name) ? resolve(name) : name;
    return pathToFileURL(createRequire(resolve("index.js")).resolve(path)).href;
  } catch {
    if (/^\.{0,2}\//.test(name)) throw new InputError("no such file");
    return name;
  }
}

async function withModule(registry: Registry, name: string): Promise<Registry> {
  const url = locate(name);
  const plugins = await importPlugins(url).catch((error: Error) => {
    throw codeOf(error) === "ERR_MODULE_NOT_FOUND" && url === name ? new InputError("no such file or package") : error;
  });
  return registry.with(plugins);
}

/** The registry with the plugins of each module: a path, or the name of a package. */
export async function addPlugins(registry: Registry, modules: readonly string[]): Promise<Registry> {
  let all = registry;
  for (const name of modules) all = await onFile(`--plugin ${name}`, withModule(all, name));
  return all;
}

/** Adds the plugins of each `--plugin` to the registry. They load before parsing, since they add flags. */
export function withPlugins(registry: Registry, argv: readonly string[]): Promise<Registry> {
  const options = { plugin: { type: "string", multiple: true } } as const;
  const { plugin = [] } = parseArgs({ args: [...argv], options, strict: false }).values;
  return addPlugins(
    registry,
    plugin.filter((name) => typeof name === "string"),
  );
}
