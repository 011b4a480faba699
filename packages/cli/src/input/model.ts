import { existsSync } from "node:fs";
import { type Fitter, type GroupModels, InputError, type Model, type Registry } from "@principal-curves/core";
import { loadAny } from "@principal-curves/core/internal";
import { show } from "@principal-curves/core/toolkit";
import { readText } from "@principal-curves/io";
import { onFile } from "../faults.js";
import type { Stats } from "../paths.js";
import { openFile } from "./file.js";

/** A saved model, and the file that it came from. */
export interface SavedModel<Content = Model> {
  model: Content;
  stats: Stats;
}

export async function readModel(path: string): Promise<SavedModel<Model | GroupModels>> {
  const file = openFile(path, { again: false });
  return { model: await onFile(file.name, readText(file).then(loadAny)), stats: file.stats };
}

/** What `--start` names: a method, or else the file of a saved model. */
export async function readStart(name: string, registry: Registry): Promise<{ method: Fitter } | SavedModel> {
  const methods = registry.list("fitter");
  const plugin = methods.find((method) => method.name === name);
  if (plugin) return { method: plugin() };
  if (existsSync(name)) {
    const { model, stats } = await readModel(name);
    if ("groups" in model)
      throw new InputError(`--start: ${name} has a model for each ${show(model.by)}; give one model`);
    return { model, stats };
  }
  const names = methods.map((method) => method.name).join(", ");
  throw new InputError(`--start: there is no file or method ${show(name)}; the methods are ${names}`);
}
