// A model that the user opens, to place rows on or to start a fit from. The tab remembers it.
import { loadAny, messageOf } from "@principal-curves/core/internal";
import type { GroupModels, Model } from "principal-curves";
import { readText } from "principal-curves/io";
import { find, hide, make } from "./dom.js";
import { makeField } from "./form/field.js";
import { keep, parse, recall } from "./storage.js";

export interface OpenModel {
  name: string;
  saved: Model | GroupModels;
}

export class SavedModel {
  model?: OpenModel;
  /** Why the last file was not a model. */
  fault?: string;
  private readonly field = makeField(
    "Saved model",
    "A file from “Model” under a fit, or from the command's --save.",
    make("input", { type: "file", id: "model", accept: ".json,application/json" }),
  );
  private readonly closer = make("button", { type: "button", hidden: true });

  /** `changed` is called when a model is opened or closed. */
  constructor(section: HTMLElement, changed: () => void) {
    const input = this.field.input as HTMLInputElement;
    find(".fields", section).prepend(this.field.root, this.closer);
    input.onchange = async () => {
      const [file] = input.files ?? [];
      if (!file) return;
      async function* bytes(): AsyncGenerator<Uint8Array> {
        yield new Uint8Array(await file.arrayBuffer());
      }
      this.open({ name: file.name, text: await readText({ name: file.name, bytes }).catch(() => "") });
      changed();
    };
    // Choosing the same file again is a change too.
    input.onclick = () => Object.assign(input, { value: "" });
    this.closer.onclick = () => {
      this.open();
      changed();
    };
    this.open((parse(recall("model")) ?? undefined) as Parameters<SavedModel["open"]>[0]);
  }

  /** Opens a model, or without one closes it. */
  open(file?: { name: string; text: string }): void {
    [this.model, this.fault] = [undefined, undefined];
    try {
      this.model = file && { name: file.name, saved: loadAny(file.text) };
    } catch (error) {
      this.fault = `${file?.name}: ${messageOf(error)}`;
    }
    keep("model", this.model && JSON.stringify(file));
    this.field.refuse(this.fault);
    if (!this.model) this.field.input.value = "";
    this.closer.textContent = `Close ${file?.name}`;
    hide(this.closer, !file, this.field.input);
  }
}
