import { type PluginKind, type PluginSpec, registry, type Shape } from "principal-curves";
import { SHAPES } from "principal-curves/toolkit";

/** A plugin and the options that differ from its defaults. */
export interface Choice<K extends PluginKind> extends PluginSpec<K> {
  options: Record<string, unknown>;
}

/** All that the URL keeps. Drawn points and opened files stay out of it. */
export interface Settings {
  dataset: Choice<"dataset">;
  /** One, or two to compare. */
  methods: Choice<"fitter">[];
  closed?: boolean;
  shape?: Shape;
  scale?: boolean;
  width?: number;
  /** The column to show against λ, if not the cloud. */
  column?: number;
}

/** The named plugin with the given options, or `fallback` with none if there is no such plugin. */
export function choiceOf<K extends PluginKind>(
  kind: K,
  given: unknown,
  fallback = registry.list(kind)[0].name,
): Choice<K> {
  const { name, options } = (given ?? {}) as Partial<Choice<K>>;
  const known = registry.list(kind).some((plugin) => plugin.name === name);
  return known ? { kind, name: name as string, options: { ...options } } : { kind, name: fallback, options: {} };
}

function parse(text: string | null): unknown {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

/** The settings in the URL. What is missing or damaged there takes its default. */
export function readSettings(): Settings {
  const query = new URLSearchParams(location.hash.slice(1));
  const plugin = (key: string): unknown => ({ name: query.get(key), options: parse(query.get(`${key}-options`)) });
  const [closed, column] = [query.get("closed"), Number.parseInt(query.get("column") ?? "", 10)];
  return {
    dataset: choiceOf("dataset", plugin("data"), "spiral"),
    methods: ["method", ...(query.has("versus") ? ["versus"] : [])].map((key) => choiceOf("fitter", plugin(key))),
    closed: closed === null ? undefined : closed === "true",
    shape: closed === null ? SHAPES.find((name) => name === query.get("shape")) : undefined,
    scale: query.has("scale") ? query.get("scale") === "true" : undefined,
    width: Number(query.get("width")) || undefined,
    column: column >= 0 ? column : undefined,
  };
}

/** Puts the settings in the URL. */
export function writeSettings({
  dataset,
  methods: [method, versus],
  closed,
  shape,
  scale,
  width,
  column,
}: Settings): void {
  const query = new URLSearchParams();
  for (const [key, choice] of Object.entries({ data: dataset, method, versus })) {
    if (choice) query.set(key, choice.name);
    if (choice && Object.keys(choice.options).length > 0) query.set(`${key}-options`, JSON.stringify(choice.options));
  }
  for (const [key, value] of Object.entries({ closed, shape, scale, width, column })) {
    if (value !== undefined) query.set(key, String(value));
  }
  history.replaceState(null, "", `#${query}`);
}
