import { InputError, type OptionSpec, type PluginInfo, type Registry } from "@principal-curves/core";
import { describeOption, show } from "@principal-curves/core/internal";
import { type Command, Option } from "commander";

/** The kinds of plugin whose options become flags, and the word for each in the shell. */
const ROLES = { fitter: "method", smoother: "smoother", plot: "plot", dataset: "dataset", format: "format" } as const;

/** The generated flags that were given, without their dashes. */
export type GivenFlags = ReadonlyMap<string, string | boolean>;

/** Converts an option's name to kebab case, for its flag. */
export function kebab(name: string): string {
  return name
    .replace(/([a-z\d])([A-Z])/g, "$1-$2")
    .replace(/[^a-z\d]+/gi, "-")
    .toLowerCase();
}

/** An option's two flags: `df`, and `smoother-df` for when the short one has another meaning too. */
function flagsOf({ kind }: PluginInfo, option: string): [string, string] {
  return [kebab(option), `${ROLES[kind]}-${kebab(option)}`];
}

/** A plugin as messages name it. */
function nameOf({ kind, name }: PluginInfo): string {
  return `${ROLES[kind]} ${name}`;
}

/** Adds a hidden flag for every option of every plugin. The map fills as the arguments are parsed. */
export function addPluginFlags(command: Command, registry: Registry): GivenFlags {
  const switches = new Map<string, boolean[]>();
  for (const plugin of registry.plugins) {
    for (const [name, { type }] of Object.entries(plugin.schema)) {
      for (const flag of flagsOf(plugin, name)) switches.set(flag, [...(switches.get(flag) ?? []), type === "boolean"]);
    }
  }
  const given = new Map<string, string | boolean>();
  for (const [flag, isSwitch] of switches) {
    if (isReserved(command, flag)) continue;
    const value = isSwitch.every(Boolean) ? "" : isSwitch.some(Boolean) ? " [value]" : " <value>";
    command.addOption(new Option(`--${flag}${value}`).hideHelp());
    command.on(`option:${flag}`, (text?: string) => given.set(flag, text ?? true));
    if (!isSwitch.some(Boolean) || switches.has(`no-${flag}`)) continue;
    command.addOption(new Option(`--no-${flag}`).hideHelp());
    command.on(`option:no-${flag}`, () => given.set(flag, false));
  }
  return given;
}

function isReserved(command: Command, flag: string): boolean {
  const own = command.options.some((option) => !option.hidden && option.name() === flag);
  return own || ["help", "version", "plugin"].includes(flag);
}

/** The number in an argument. */
export function toNumber(text: string): number {
  return text.trim() === "" ? Number.NaN : Number(text);
}

function toValue(flag: string, given: string | boolean, spec: OptionSpec): unknown {
  const refuse = (): never => {
    const got = typeof given === "string" ? show(given) : "no value";
    throw new InputError(`--${flag} takes ${spec.type === "boolean" ? "no value" : describeOption(spec)}; got ${got}`);
  };
  if (typeof given === "boolean") return spec.type === "boolean" ? given : refuse();
  if (spec.type === "choice" || spec.type === "smoother" || spec.type === "text") return given;
  const numbers = given.split(",").map(toNumber);
  if (spec.type === "boolean" || numbers.some(Number.isNaN)) return refuse();
  if (spec.type === "numbers") return numbers;
  return numbers.length === 1 ? numbers[0] : refuse();
}

function pluginsAccepting(plugins: readonly PluginInfo[], flag: string): { plugin: PluginInfo; option: string }[] {
  return plugins.flatMap((plugin) =>
    Object.keys(plugin.schema).flatMap((option) =>
      flagsOf(plugin, option).includes(flag) ? [{ plugin, option }] : [],
    ),
  );
}

/** The options of each plugin in use. */
export type OptionsOf = (plugin: PluginInfo) => Record<string, unknown>;

/** Assigns each flag to the active plugins that accept it. Throws if none does, or if plugins of two kinds do. */
export function assignFlags(given: GivenFlags, inUse: readonly PluginInfo[], registry: Registry): OptionsOf {
  const options = new Map<PluginInfo, Record<string, unknown>>();
  for (const [flag, value] of given) {
    const found = pluginsAccepting(inUse, flag);
    if (found.length === 0) {
      const owners = pluginsAccepting(registry.plugins, flag).map(({ plugin }) => nameOf(plugin));
      const used = inUse
        .filter(({ kind }) => kind !== "format")
        .map(nameOf)
        .join(" or ");
      throw new InputError(`--${flag} is not an option of ${used}; it belongs to ${owners.join(", ")}`);
    }
    const longFlags = new Set(found.map(({ plugin, option }) => `--${flagsOf(plugin, option)[1]}`));
    if (longFlags.size > 1) throw new InputError(`--${flag} is ambiguous here; use ${[...longFlags].join(" or ")}`);
    for (const { plugin, option } of found) {
      options.set(plugin, { ...options.get(plugin), [option]: toValue(flag, value, plugin.schema[option]) });
    }
  }
  return (plugin) => options.get(plugin) ?? {};
}

/** A plugin's flags as the help of `command` lists them: a term and its description. */
export function describeFlags(command: Command, plugin: PluginInfo): [string, string][] {
  return Object.entries(plugin.schema).map(([name, spec]) => {
    const [short, long] = flagsOf(plugin, name);
    const flag = isReserved(command, short) && spec.type !== "smoother" ? long : short;
    if (spec.type === "smoother" || spec.type === "text") return [`--${flag} <name>`, spec.description];
    if (spec.type === "boolean") return [`--${spec.default ? "[no-]" : ""}${flag}`, spec.description];
    const preset = spec.default === undefined ? "" : `; default ${spec.default}`;
    const value = { number: "n", numbers: "n,…", choice: "name" }[spec.type];
    return [`--${flag} <${value}>`, `${spec.description} (${describeOption(spec)}${preset})`];
  });
}
