import { type Format, InputError, type Registry } from "@principal-curves/core";
import type { Source } from "../input/source.js";
import { kebab, type OptionsOf } from "./plugin-flags.js";

/** The configured formats, and a check that every format flag given was used. */
export interface Formats {
  formats: Format[];
  /** Throws if a flag was given for a format that none of these opened sources is in. */
  checkFormatFlags(sources: readonly (Source | undefined)[]): void;
}

/** Configures every format, since the one needed is not known until a file is opened. */
export function chooseFormats(registry: Registry, optionsOf: OptionsOf): Formats {
  const plugins = registry.list("format");
  return {
    formats: plugins.map((plugin) =>
      registry.resolve({ kind: "format", name: plugin.name, options: optionsOf(plugin) }),
    ),
    checkFormatFlags(sources) {
      const used = plugins.filter(({ name }) => sources.some((source) => source?.detected.format === name));
      for (const plugin of plugins) {
        const unused = Object.keys(optionsOf(plugin)).find((option) => !used.some(({ schema }) => option in schema));
        if (unused)
          throw new InputError(`--${kebab(unused)} is for the format ${plugin.name}, which the input is not in`);
      }
    },
  };
}
