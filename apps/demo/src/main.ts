import { registry } from "principal-curves";
import { createRandom, messageOf, SHAPES } from "principal-curves/toolkit";
import { controlsFor } from "./controls.js";
import { type Data, fromDataset, fromDrawing } from "./data.js";
import { fillMenu, find } from "./dom.js";
import { closeFileForm, setUpFileForm } from "./file-form.js";
import { Panel } from "./panel.js";
import { choiceOf, readSettings, writeSettings } from "./settings.js";

/** Each move of the pointer sprays this many points, with this spread. */
const SPRAY = { points: 3, noise: 0.035 };
/** The entries of the menu that are no dataset. No plugin's name is empty or a space. */
const [DRAW, FILE] = ["", " "];

const settings = readSettings();
const [source, shape, scale, view] = ["#source", "#shape", "#scale", "#view"].map((id) => find<HTMLSelectElement>(id));
const [width, compare] = ["#width", "#compare"].map((id) => find<HTMLInputElement>(id));
const panels: Panel[] = [];
const drawing: number[] = [];
const random = createRandom(1);
let data = fromDrawing([]);

function fitAll(): void {
  for (const panel of panels) panel.fit(data);
}

/** Takes new rows. Unless `fresh`, the user's choices about the old ones stand. */
function use(next: Data, fresh: boolean): void {
  data = next;
  if (fresh) Object.assign(settings, { scale: next.scale, width: undefined, column: undefined });
  if ((settings.column ?? 0) >= next.columns.length) settings.column = undefined;
  scale.value = String(settings.scale ?? "");
  width.value = String(settings.width ?? "");
  if (next.credit) find("#about").textContent = next.credit;
  fillMenu(
    view,
    [["", "the cloud"], ...next.columns.slice(0, 200).map((name, j) => [String(j), `${name} against λ`] as const)],
    String(settings.column),
  );
  fitAll();
}

function loadDataset(fresh: boolean): void {
  try {
    find("#data-error").textContent = "";
    use(fromDataset(settings.dataset), fresh);
  } catch (error) {
    find("#data-error").textContent = messageOf(error);
  }
}

function showSource(chosen: string, fileName?: string): void {
  const datasets = registry.list("dataset").map(({ name }) => [name, name] as const);
  fillMenu(source, [...datasets, [DRAW, "draw your own"], ...(fileName ? [[FILE, fileName] as const] : [])], chosen);
  const isDataset = chosen !== DRAW && chosen !== FILE;
  find("#about").textContent = isDataset ? registry.get("dataset", chosen).description : "";
  find("#dataset-options").replaceChildren(
    ...(isDataset ? controlsFor(settings.dataset, () => loadDataset(false)) : []),
  );
  find("#clear").hidden = chosen !== DRAW;
}

function spray(place?: [number, number]): void {
  for (let k = 0; place && k < SPRAY.points; k++) drawing.push(...place.map((x) => x + SPRAY.noise * random.normal()));
  data = fromDrawing(drawing);
  if (place) for (const panel of panels) panel.show(data);
  else fitAll();
}

function addPanel(): Panel {
  const panel = new Panel(settings, panels.length);
  panel.stage.onSpray = spray;
  panels.push(panel);
  find("#panels").append(panel.root);
  return panel;
}

source.onchange = () => {
  closeFileForm();
  if (source.value !== DRAW) settings.dataset = choiceOf("dataset", { name: source.value });
  showSource(source.value);
  if (source.value === DRAW) use(fromDrawing(drawing), true);
  else loadDataset(true);
};
find("#clear").onclick = () => {
  drawing.length = 0;
  spray();
};
shape.onchange =
  scale.onchange =
  width.onchange =
    () => {
      Object.assign(settings, {
        closed: shape.value === "loop" || (shape.value === "open" ? false : undefined),
        shape: SHAPES.find((name) => name === shape.value),
        scale: scale.value === "" ? undefined : scale.value === "true",
        width: width.value === "" ? undefined : Number(width.value),
      });
      fitAll();
    };
view.onchange = () => {
  settings.column = view.value === "" ? undefined : Number(view.value);
  writeSettings(settings);
  for (const panel of panels) panel.look();
};
compare.onchange = () => {
  if (compare.checked) {
    settings.methods.push(choiceOf("fitter", { name: "hs" }));
    addPanel().fit(data);
    return;
  }
  const second = panels.pop();
  second?.stop();
  second?.root.remove();
  settings.methods.pop();
  writeSettings(settings);
};
find("#data").onsubmit = (event) => event.preventDefault();
addEventListener("hashchange", () => location.reload());
setUpFileForm((opened, isNew) => {
  showSource(FILE, opened.name);
  use(opened, isNew);
});

shape.value = settings.closed === undefined ? (settings.shape ?? "") : settings.closed ? "loop" : "open";
compare.checked = settings.methods.length > 1;
for (const _ of settings.methods) addPanel();
showSource(settings.dataset.name);
loadDataset(false);
