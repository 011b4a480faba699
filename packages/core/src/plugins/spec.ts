/** What a plugin can be. */
export type PluginKind = "smoother" | "fitter" | "dataset" | "plot" | "format";

/** A plugin and its options: what a saved model, a worker or a URL needs to make it again. */
export interface PluginSpec<K extends PluginKind = PluginKind> {
  readonly kind: K;
  readonly name: string;
  readonly options: Readonly<Record<string, unknown>>;
}

/** Whether a value names a plugin and its options, as a configured plugin does too. */
export function isSpec(value: unknown): value is PluginSpec {
  return typeof value === "object" && value !== null && "kind" in value && "name" in value;
}

/** A configured plugin as plain data, the plugins among its options included. */
export function specOf<K extends PluginKind>({ kind, name, options }: PluginSpec<K>): PluginSpec<K> {
  const plain = Object.entries(options ?? {}).map(([key, value]) => [key, isSpec(value) ? specOf(value) : value]);
  return { kind, name, options: Object.fromEntries(plain) };
}
