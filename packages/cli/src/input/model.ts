import { existsSync } from "node:fs";
import { type Fitter, InputError, load, type Model, type Registry } from "@principal-curves/core";
import { show } from "@principal-curves/core/toolkit";
import { readText } from "@principal-curves/io";
import { onFile } from "../faults.js";
import type { Stats } from "../paths.js";
import { openFile } from "./file.js";

/** A saved model, and the file that it came from. */
export interface SavedModel {
  model: Model;
  stats: Stats;
}

export async function readModel(path: string): Promise<SavedModel> {
  const file = openFile(path, { again: false });
  return { model: await onFile(file.name, readText(file).then(load)), stats: file.stats };
}

/** What `--start` names: a method, or else the file of a saved model. */
export async function readStart(name: string, registry: Registry): Promise<{ method: Fitter } | SavedModel> {
  const methods = registry.list("fitter");
  const plugin = methods.find((method) => method.name === name);
  if (plugin) return { method: plugin() };
  if (existsSync(name)) return readModel(name);
  const names = methods.map((method) => method.name).join(", ");
  throw new InputError(`--start: there is no file or method ${show(name)}; the methods are ${names}`);
}
