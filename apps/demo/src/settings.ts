// The user's settings. They are kept in the URL, except the names of files, which stay in this tab's storage.
import { type PluginKind, type PluginSpec, registry } from "principal-curves";
import { NAMES, type Values } from "./form/controls.js";
import { keep, parse, recall } from "./storage.js";

/** A plugin and the options that differ from its defaults. */
export interface Choice<K extends PluginKind> extends PluginSpec<K> {
  options: Record<string, unknown>;
}

export interface Settings {
  source: "dataset" | "drawing" | "file";
  dataset: Choice<"dataset">;
  /** The names of the files, if those are the source. */
  files: string[];
  /** The second is shown if the control `compare` is on. */
  methods: [Choice<"fitter">, Choice<"fitter">];
  values: Values;
}

/** The query for a first visit. */
const DEFAULT_QUERY = "data=spiral&versus=hs";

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

/** Initial values of the controls for some datasets. */
const PRESETS: Record<string, Values> = {
  cells: { labels: "type", from: "A1" },
  tracks: { passes: "track" },
  laps: { passes: "track", geo: "true" },
  gapminder: { rising: "income" },
  seattle: { scale: "true" },
};
export const presetsOf = (dataset?: string | null): Values => ({ ...PRESETS[dataset ?? ""] });

/** The settings that a query holds. What is missing or damaged there takes its default. */
export function settingsOf(text: string): Settings {
  const query = new URLSearchParams(text);
  const plugin = (key: string): unknown => ({ name: query.get(key), options: parse(query.get(`${key}-options`)) });
  const data = query.get("data");
  const texts = NAMES.map((name) => [name, query.get(name) ?? presetsOf(data)[name]]);
  const values: Values = Object.fromEntries(texts.filter(([, value]) => value));
  if (query.has("versus")) values.compare = "true";
  return {
    source: data === "file" || data === "drawing" ? data : "dataset",
    dataset: choiceOf("dataset", plugin("data"), "spiral"),
    files: query.getAll("file"),
    methods: [choiceOf("fitter", plugin("method")), choiceOf("fitter", plugin("versus"), "hs")],
    values,
  };
}

function queryOf({ source, dataset, files, methods: [method, versus], values }: Settings): string {
  const query = new URLSearchParams();
  const data = source === "dataset" ? dataset : { name: source, options: {} };
  for (const [key, choice] of Object.entries({ data, method, ...(values.compare && { versus }) })) {
    query.set(key, choice.name);
    if (Object.keys(choice.options).length > 0) query.set(`${key}-options`, JSON.stringify(choice.options));
  }
  const presets = presetsOf(data.name);
  for (const name of NAMES)
    if (name !== "compare" && values[name] !== presets[name]) query.set(name, values[name] ?? "");
  for (const name of source === "file" ? files : []) query.append("file", name);
  return String(query);
}

const withoutNames = (settings: Settings): string => queryOf({ ...settings, files: [] });

/** The query in the URL; or this tab's own, if the URL has none or the same one. */
export function lastQuery(): string {
  const [hash, stored] = [location.hash.slice(1), recall("settings") ?? DEFAULT_QUERY];
  return hash === "" || hash === withoutNames(settingsOf(stored)) ? stored : hash;
}

export function remember(settings: Settings): void {
  keep("settings", queryOf(settings));
  history.replaceState(null, "", `#${withoutNames(settings)}`);
}
