// Keeps the page in step with the settings. Every control changes those and calls `update`.

import { placeOf } from "@principal-curves/io/internal";
import { LAMBDA } from "@principal-curves/plotting/toolkit";
import { type RowColour, registry } from "principal-curves";
import { fillMenu, find } from "./dom.js";
import { Drawing } from "./drawing.js";
import { FileWatch } from "./file-watch.js";
import { type ControlName, isForFit, type Values } from "./form/controls.js";
import { reword } from "./form/faults.js";
import { Form } from "./form/form.js";
import { faultWithin, pluginFields } from "./form/plugin-fields.js";
import { showGallery } from "./gallery.js";
import { type Page, Panel } from "./panel.js";
import { type ReadRequest, readRequestOf, rowText } from "./requests.js";
import { type OpenModel, SavedModel } from "./saved-model.js";
import { choiceOf, lastQuery, presetsOf, remember, type Settings, settingsOf } from "./settings.js";
import { nameFiles, Source } from "./source.js";
import { cameraFor } from "./view/framing.js";
import type { Fault } from "./work/tasks.js";

const [menu, picker, datasetFields] = [
  find<HTMLSelectElement>("#source"),
  find<HTMLInputElement>("#file"),
  find("#dataset-options"),
];
let settings = settingsOf(lastQuery());
/** The files that are open, and whether the last ones were closed because they changed on disk. */
let [files, haveChanged]: [File[] | undefined, boolean] = [undefined, false];

const [source, drawing, watch] = [new Source(update), new Drawing(), new FileWatch()];
const form = new Form(change);
const savedModel = new SavedModel(form.sections.get("start") as HTMLElement, update);
const panels: Panel[] = [];
const page: Page = {
  turn: { yaw: 0.45, pitch: 0.35 },
  onTurn() {
    for (const panel of panels) panel.stage.redraw();
  },
  onSpray(place) {
    drawing.spray(place);
    update();
  },
  nameRow(row) {
    const { data, rowNames } = source.rows ?? {};
    return rowNames?.[row] ?? (data ? placeOf(data.layout, data.lines[row]) : "");
  },
  async isCurrent() {
    const watched = files;
    if (settings.source !== "file" || !watched || (await watch.areUnchanged(watched))) return true;
    if (watched === files) [files, haveChanged] = [undefined, true];
    update();
    return false;
  },
};

function change(name: ControlName, text: string): void {
  const { values } = settings;
  if (text === "") delete values[name];
  else values[name] = text;
  if (name === "columns" || name === "smooth") delete values.column;
  update();
}

/** Switches to other rows. The methods are kept, and the settings for the old rows are dropped. */
function start(next: Partial<Settings>): void {
  const { compare, use } = settings.values;
  settings = {
    ...settings,
    ...next,
    values: { ...(compare && { compare }), ...(use && savedModel.model && { use }), ...next.values },
  };
  source.clear();
  showSource();
  update();
}

function showSource(): void {
  const { source: kind, dataset, files: names } = settings;
  const file = kind === "file" ? [["file", nameFiles(names) ?? "a file"] as const] : [];
  fillMenu(
    menu,
    [...registry.list("dataset").map(({ name }) => [name, name] as const), ["drawing", "draw your own"], ...file],
    kind === "dataset" ? dataset.name : kind,
  );
  datasetFields.replaceChildren(...(kind === "dataset" ? pluginFields(dataset, update) : []));
  find("#drawing").hidden = kind !== "drawing";
  for (const name of ["passes", "labels"] as const) if (settings.values[name]) form.reveal(name);
}

function originOf(): ReadRequest["origin"] | undefined {
  if (settings.source === "file") return files && { files };
  if (settings.source === "dataset")
    return faultWithin(datasetFields) ? undefined : { dataset: structuredClone(settings.dataset) };
  return drawing.isSpraying || drawing.coordinates.length === 0 ? undefined : { drawing: drawing.coordinates };
}

function askForFiles(): void {
  const names = nameFiles(settings.files);
  const cause = haveChanged ? `${names} has changed on disk, or cannot be read. ` : "";
  const request = names ? `Open ${haveChanged ? "it" : names} again to go on.` : "Open your file to go on.";
  source.say(`${cause}${request} The settings are kept.`, "Open", () => picker.click());
}

/** Requests the rows that the settings call for, and returns any error that prevents reading them. */
function read(values: Values, placedOn?: OpenModel): Fault | undefined {
  const [origin, { colour }] = [originOf(), values];
  if (!origin) {
    source.clear(true);
    if (settings.source === "file") askForFiles();
    const message = faultWithin(datasetFields);
    return message ? { message } : undefined;
  }
  try {
    const request = readRequestOf(origin, values, source.layout?.names, placedOn?.saved);
    source.want(request, colour?.startsWith("=") ? undefined : colour);
    return source.fault;
  } catch (error) {
    source.clear(true);
    return error as Fault;
  }
}

/** Shows what went wrong in a bar that stays in view, and the first error at its control too. */
function showFaults(ofRows?: Fault): void {
  const file = settings.source === "file" ? `${ofRows?.file ?? nameFiles(settings.files)}: ` : "";
  const [first, second] = panels.map(({ fault }) => fault);
  const faults = [
    ofRows && { before: file, ...reword(ofRows.message, ofRows.option) },
    savedModel.fault && { before: "", text: savedModel.fault, control: undefined },
    first && { before: "", ...reword(first) },
    second && second !== first && { before: "For comparison: ", text: reword(second).text, control: undefined },
  ].flatMap((fault) => fault || []);
  const text = faults.map(({ before, text }) => before + text).join("\n");
  // Writing the same text again would have a screen reader repeat it.
  if (find("#faults").textContent !== text) find("#faults").textContent = text;
  form.refuse(faults[0]?.control, faults[0]?.text);
}

function fitPanels(values: Values): void {
  const [{ methods }, count] = [settings, values.compare ? 2 : 1];
  for (let k = panels.length; k < count; k++) {
    panels.push(
      new Panel(page, k > 0, (method) => {
        if (method) settings.methods[k] = method;
        update();
      }),
    );
    find("#panels").append(panels[k].root);
  }
  for (const panel of panels.splice(count)) {
    panel.fit(methods[1], values);
    panel.root.remove();
  }
  const rows = savedModel.fault ? undefined : source.rows;
  for (const [k, panel] of panels.entries()) panel.fit(methods[k], values, rows, savedModel.model);
}

function showPanels(values: Values): void {
  const { rows, colour: column } = source;
  const ofColumn = column?.name === values.colour ? column?.colour : undefined;
  const colour = values.colour?.startsWith("=") ? (values.colour.slice(1) as RowColour) : ofColumn;
  const draws = settings.source === "drawing";
  const fits = panels.flatMap(({ fitted }) => fitted?.picture.result ?? []);
  const camera = cameraFor(
    rows?.data,
    fits,
    (values.scale ?? "false") !== "false",
    draws ? drawing.coordinates : undefined,
  );
  for (const panel of panels) panel.show({ values, camera, colour, draws });
}

function update(): void {
  const { source: kind, dataset } = settings;
  const { model } = savedModel;
  const placedOn = settings.values.use === "start" ? undefined : model;
  const applying = Object.entries(settings.values).filter(([name]) => !(placedOn && isForFit(name as ControlName)));
  const values: Values = Object.fromEntries(applying);
  const address = location.hash;
  remember(settings);
  if (location.hash !== address) page.isCurrent();
  page.onRoot = placedOn ? undefined : (row) => change("from", rowText(row));

  const fault = read(values, placedOn);
  const { rows, layout, format } = source;
  find("#about").textContent =
    kind === "dataset"
      ? `${registry.get("dataset", dataset.name).description}.${rows?.credit ? ` Data: ${rows.credit}.` : ""}`
      : (rows?.name ?? "");
  const modelUse = { hasModel: model !== undefined, places: placedOn !== undefined };
  form.show(settings.values, { isFile: kind === "file", layout, format, data: rows?.data, ...modelUse });
  fitPanels(values);
  showFaults(fault);
  showPanels(values);
}

/** Opens files. The settings stay if they were made for files of these names, or came in a URL, which has none. */
function open(list?: FileList | null): void {
  if (!list?.length) return;
  const [names, known] = [Array.from(list, ({ name }) => name), settings.files];
  const areSame = String(names.toSorted()) === String(known.toSorted());
  [files, haveChanged] = [[...list], false];
  if (settings.source === "file" && (areSame || known.length === 0)) {
    // The order of the tracks sets the direction, so restore it.
    files.sort((a, b) => known.indexOf(a.name) - known.indexOf(b.name));
    start({ ...settings, files: files.map(({ name }) => name) });
  } else {
    delete settings.values.compare;
    start({ source: "file", files: names, values: {} });
  }
  page.isCurrent();
}

/** Changes the drawing. A row at which λ was to start may then be gone. */
function redraw(action: "undo" | "clear"): void {
  drawing[action]();
  change("from", "");
}

menu.onchange = () => {
  const dataset = choiceOf("dataset", { name: menu.value });
  start(
    menu.value === "drawing" ? { source: "drawing" } : { source: "dataset", dataset, values: presetsOf(dataset.name) },
  );
};
for (const action of ["undo", "clear"] as const) find(`#${action}`).onclick = () => redraw(action);
addEventListener("keydown", ({ key, ctrlKey, metaKey, shiftKey, target }) => {
  const isUndo = key === "z" && (ctrlKey || metaKey) && !shiftKey && !(target instanceof HTMLInputElement);
  if (isUndo && settings.source === "drawing") redraw("undo");
});
picker.onchange = () => {
  open(picker.files);
  picker.value = "";
};
for (const type of ["dragover", "dragleave", "drop"] as const) {
  addEventListener(type, (event) => {
    event.preventDefault();
    document.body.classList.toggle("dragging", type === "dragover");
    if (type === "drop") open(event.dataTransfer?.files);
  });
}
addEventListener("hashchange", () => location.reload());

find("#lambda").textContent = LAMBDA;
showGallery((example) => {
  savedModel.open();
  delete settings.values.compare;
  start(example);
});
if (savedModel.model) form.reveal("use");
showSource();
update();
