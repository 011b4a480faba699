import { type Format, InputError, type Registry } from "@principal-curves/core";
import type { Source } from "../input/source.js";
import { kebab, type OptionsOf } from "./plugin-flags.js";

/** The formats of a registry, and the check that their flags were of use. */
export interface Formats {
  formats: Format[];
  /** Throws if a flag belongs to a format that none of these sources, which have been opened, is in. */
  checkFormatFlags(sources: readonly (Source | undefined)[]): void;
}

/** Configures every format, since only a file can tell which is needed. */
export function chooseFormats(registry: Registry, optionsOf: OptionsOf): Formats {
  const plugins = registry.list("format");
  return {
    formats: plugins.map((plugin) =>
      registry.resolve({ kind: "format", name: plugin.name, options: optionsOf(plugin) }),
    ),
    checkFormatFlags(sources) {
      const used = plugins.filter(({ name }) => sources.some((source) => source?.format() === name));
      for (const plugin of plugins) {
        const idle = Object.keys(optionsOf(plugin)).find((option) => !used.some(({ schema }) => option in schema));
        if (idle) throw new InputError(`--${kebab(idle)} is for the format ${plugin.name}, which the input is not in`);
      }
    },
  };
}
