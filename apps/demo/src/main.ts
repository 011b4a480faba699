// Keeps the page in step with the settings. Every control changes those and calls `update`.

import { createRandom, flatPoints, isScaled } from "@principal-curves/core/internal";
import { LAMBDA } from "@principal-curves/plotting/toolkit";
import { type RowColour, registry } from "principal-curves";
import { fillMenu, find } from "./dom.js";
import type { ControlName } from "./form/controls.js";
import { reword } from "./form/faults.js";
import { Form } from "./form/form.js";
import { hasFault, pluginFields } from "./form/plugin-fields.js";
import { showGallery } from "./gallery.js";
import { Panel } from "./panel.js";
import { type ReadRequest, readRequestOf, rowText } from "./requests.js";
import { choiceOf, lastQuery, presetsOf, remember, type Settings, settingsOf } from "./settings.js";
import { nameFiles, Source } from "./source.js";
import { type Camera, cloudCamera, drawingCamera } from "./view/camera.js";
import type { Shared } from "./view/stage.js";
import type { Fault } from "./work/tasks.js";

/** Each move of the pointer sprays this many points, with this spread. */
const SPRAY = { points: 3, noise: 0.035 };

const [menu, picker, datasetFields] = [
  find<HTMLSelectElement>("#source"),
  find<HTMLInputElement>("#file"),
  find("#dataset-options"),
];
const random = createRandom(1);
let settings = settingsOf(lastQuery());
/** The files that are open, the coordinates that have been drawn, and whether a stroke is adding to those. */
let [files, drawing, isSpraying]: [File[] | undefined, number[], boolean] = [undefined, [], false];
/** The cloud's camera, which the panels share so that they line up, and the inputs that it was made from. */
let framing: { from: unknown[]; camera?: Camera } = { from: [] };

const source = new Source(update);
const form = new Form(change);
const shared: Shared = {
  turn: { yaw: 0.45, pitch: 0.35 },
  onTurn() {
    for (const panel of panels) panel.stage.redraw("rows");
  },
  onSpray(place) {
    for (let k = 0; place && k < SPRAY.points; k++)
      drawing = [...drawing, ...place.map((x) => Number((x + SPRAY.noise * random.normal()).toFixed(4)))];
    isSpraying = place !== undefined;
    update();
  },
  onRoot: (row) => change("from", rowText(row)),
};
const panels: Panel[] = [];

function change(name: ControlName, text: string): void {
  const { values } = settings;
  if (text === "") delete values[name];
  else values[name] = text;
  if (name === "columns" || name === "smooth") delete values.column;
  update();
}

/** Switches to other rows. The methods are kept, and the settings for the old rows are dropped. */
function start(next: Partial<Settings>): void {
  const { compare } = settings.values;
  settings = { ...settings, ...next, values: { ...(compare && { compare }), ...next.values } };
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
  find("#clear").hidden = kind !== "drawing";
  for (const name of ["passes", "labels"] as const) if (settings.values[name]) form.reveal(name);
}

function originOf(): ReadRequest["origin"] | undefined {
  if (settings.source === "file") return files && { files };
  if (settings.source === "dataset")
    return hasFault(datasetFields) ? undefined : { dataset: structuredClone(settings.dataset) };
  return isSpraying || drawing.length === 0 ? undefined : { drawing };
}

/** Requests the rows that the settings call for, and returns any error that prevents reading them. */
function read(): Fault | undefined {
  const [origin, { colour }] = [originOf(), settings.values];
  if (!origin) {
    source.clear();
    const names = nameFiles(settings.files);
    if (settings.source === "file")
      source.say(names ? `Open ${names} again to go on. Its settings are kept.` : "Open a file to go on.", "Open", () =>
        picker.click(),
      );
    return hasFault(datasetFields)
      ? { message: find("[aria-invalid=true] ~ .fault", datasetFields).textContent ?? "" }
      : undefined;
  }
  try {
    source.want(
      readRequestOf(origin, settings.values, source.layout?.names),
      colour?.startsWith("=") ? undefined : colour,
    );
    return source.fault;
  } catch (error) {
    source.clear(true);
    return error as Fault;
  }
}

function cameraFor(shown: readonly Panel[]): Camera | undefined {
  const { data } = source.rows ?? {};
  const scaled =
    !data?.embedding &&
    ((settings.values.scale ?? "false") !== "false" ||
      shown.some(({ fitted }) => fitted && isScaled(fitted.picture.result)));
  const from = [data, scaled, settings.source === "drawing" && drawing];
  if (from.every((part, k) => part === framing.from[k])) return framing.camera;
  const { points, names } = data?.embedding ?? { points: data?.points, names: data?.columns ?? [] };
  const hints = data?.embedding
    ? { scaled }
    : { scaled, geo: data?.options.geo, downward: data?.layout.area?.downward };
  framing = {
    from,
    camera:
      settings.source === "drawing"
        ? drawingCamera(flatPoints(Float64Array.from(drawing), 2))
        : points && cloudCamera(points, names, hints),
  };
  return framing.camera;
}

function update(): void {
  const { values, methods, source: kind, dataset } = settings;
  remember(settings);
  const fault = read();
  const { rows, layout, format, colour: column } = source;
  const { text = "", control } = fault ? reword(fault.message, fault.option) : {};
  find("#data-error").textContent =
    fault && kind === "file" ? `${fault.file ?? nameFiles(settings.files)}: ${text}` : text;
  find("#about").textContent =
    kind === "dataset"
      ? `${registry.get("dataset", dataset.name).description}.${rows?.credit ? ` Data: ${rows.credit}.` : ""}`
      : (rows?.name ?? "");
  form.show(values, { isFile: kind === "file", layout, format, data: rows?.data });
  form.refuse(control, text);

  const count = values.compare ? 2 : 1;
  for (let k = panels.length; k < count; k++) {
    panels.push(
      new Panel(shared, (method) => {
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
  for (const [k, panel] of panels.entries()) panel.fit(methods[k], values, rows);
  const colour = values.colour?.startsWith("=")
    ? (values.colour.slice(1) as RowColour)
    : column?.name === values.colour
      ? column?.colour
      : undefined;
  const camera = cameraFor(panels);
  for (const panel of panels) panel.show({ values, camera, colour, draws: kind === "drawing" });
}

function open(list?: FileList | null): void {
  if (!list?.length) return;
  const names = Array.from(list, ({ name }) => name);
  const isAwaited =
    settings.source === "file" && !files && String(names.toSorted()) === String(settings.files.toSorted());
  files = [...list];
  // The order of the tracks sets the direction, so restore it.
  if (isAwaited) files.sort((a, b) => settings.files.indexOf(a.name) - settings.files.indexOf(b.name));
  else delete settings.values.compare;
  start(isAwaited ? settings : { source: "file", files: names, values: {} });
}

menu.onchange = () => {
  const dataset = choiceOf("dataset", { name: menu.value });
  start(
    menu.value === "drawing" ? { source: "drawing" } : { source: "dataset", dataset, values: presetsOf(dataset.name) },
  );
};
find("#clear").onclick = () => {
  drawing = [];
  change("from", "");
};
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
showGallery(start);
showSource();
update();
