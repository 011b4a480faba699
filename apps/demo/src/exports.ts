// The buttons that save a fit.

import { fittedGroups, isGrouped } from "@principal-curves/analysis/internal";
import { messageOf } from "@principal-curves/core/internal";
import { isOfMeasures } from "@principal-curves/plotting/toolkit";
import type { Fit, PlotInput } from "principal-curves";
import { columnsPlot, convergencePlot, curvePlot, pairsPlot, toReport } from "principal-curves/plotting";
import { codeFor } from "./code.js";
import { download, find, make } from "./dom.js";
import type { Values } from "./form/controls.js";
import { reword } from "./form/faults.js";
import { type FitRequest, writingOf } from "./requests.js";
import type { Rows } from "./source.js";
import { plotView, type Turn } from "./view/lens.js";
import type { Scene } from "./view/scene.js";
import type { Fitted } from "./work/fit.js";
import { Runner } from "./work/runner.js";
import type { Fault } from "./work/tasks.js";
import type { WriteRequest } from "./work/write.js";

/** Everything that the exports are made from. */
export interface Saved {
  rows: Rows;
  fitRequest: FitRequest;
  fitted: Fitted;
  /** What the stage shows, which may be an earlier iteration. */
  scene(): Scene;
  values: Values;
  turn: Turn;
}

const BUTTONS = {
  rows: "Rows",
  curve: "Curve",
  geojson: "GeoJSON",
  gpx: "GPX",
  bezier: "Bézier",
  lineages: "Lineages",
  trends: "Trends",
  differences: "Differences",
  model: "Model",
  picture: "Picture",
  report: "Report",
  code: "Copy code",
};
type Kind = keyof typeof BUTTONS;

/** Whether each kind of export is available, for the kinds that are not always. */
function offersOf({ rows: { data }, fitted: { result } }: Saved): Partial<Record<Kind, boolean>> {
  const fits = isGrouped(result) ? fittedGroups(result).map(({ fit }) => fit) : [result];
  return {
    geojson: data.points.dim === 2 || data.points.dim === 3,
    gpx: data.options.geo === true,
    trends:
      !data.options.area && fits.every(({ lineages, curves }: Fit) => lineages !== undefined || curves.length === 1),
    lineages: fits.every(({ lineages }) => lineages),
    differences: fits.every(({ lineages }) => lineages && lineages.names.length > 1),
  };
}

/** The view that is on the screen, as SVG. */
function drawView({ rows: { data, name }, scene, values, turn }: Saved): Promise<string> {
  const { camera, points, picture, trend, line, draws } = scene();
  const input = { ...picture, points, title: name } as PlotInput;
  if (trend) {
    const j = Number(values.column);
    const isFitted = j < data.points.dim;
    return columnsPlot({ only: 1 + (isFitted ? j : j - data.points.dim) }).draw(
      isFitted ? { ...input, trends: undefined } : input,
    );
  }
  const view = draws || camera.axes.length === 3 ? plotView(camera, turn) : undefined;
  return curvePlot({ line: line !== undefined, axes: view || camera.equal ? "equal" : "free" }).draw({
    ...input,
    view,
  });
}

function drawReport({ rows, scene, fitted, values }: Saved): Promise<string> {
  const { data, name: title, rowNames } = rows;
  const own = { ...fitted.picture, colour: scene().picture?.colour, points: data.points, title, rowNames };
  const { points, names: columns } = data.embedding ?? {};
  const input = points && fitted.embedded ? { ...own, points, columns, result: fitted.embedded, downward: false } : own;
  const line = values.line !== undefined;
  const plots = [
    ...(isOfMeasures(input) ? [pairsPlot({ line })] : []),
    curvePlot({ line }),
    columnsPlot(),
    ...(input.result.history.length > 0 ? [convergencePlot()] : []),
  ];
  return toReport(plots, input, [...fitted.status.split("\n"), ...fitted.warnings]);
}

export class Exports {
  private readonly runner = new Runner();
  private readonly buttons: [Kind, HTMLButtonElement][];
  private saved?: Saved;

  /** `isCurrent` says whether the rows are still those of their files. */
  constructor(
    private readonly root: HTMLElement,
    private readonly isCurrent: () => Promise<boolean>,
  ) {
    this.buttons = (Object.keys(BUTTONS) as Kind[]).map((kind) => [
      kind,
      make("button", { type: "button", onclick: () => this.save(kind) }, BUTTONS[kind]),
    ]);
    find(".exports", root).append(...this.buttons.map(([, button]) => button));
  }

  /** Enables the exports for a fit, or disables them without one. */
  offer(saved?: Saved): void {
    if (saved?.fitted !== this.saved?.fitted) {
      this.runner.cancel();
      this.say("");
      find(".code", this.root).hidden = true;
    }
    this.saved = saved;
    find<HTMLFieldSetElement>(".exports", this.root).disabled = !saved;
    if (!saved) return;
    const offers = offersOf(saved);
    for (const [kind, button] of this.buttons) button.hidden = offers[kind] === false;
  }

  private say(text: string, isFault = false): void {
    Object.assign(find(".saving", this.root), {
      textContent: text,
      className: isFault ? "saving fault" : "saving hint",
    });
  }

  private async make(kind: Exclude<Kind, "code">, saved: Saved): Promise<{ suffix: string; blob: Blob }> {
    if (kind === "picture") return { suffix: "svg", blob: new Blob([await drawView(saved)]) };
    if (kind === "report") return { suffix: "html", blob: new Blob([await drawReport(saved)]) };
    const { readRequest, data } = saved.rows;
    const { result } = saved.fitted;
    const request: WriteRequest = { what: kind, readRequest, data, result, ...writingOf(saved.values) };
    return this.runner.run("write", request, ({ progress = 0 }) => this.say(`Writing… ${Math.round(100 * progress)}%`));
  }

  private async save(kind: Kind): Promise<void> {
    const saved = this.saved as Saved;
    const { readRequest, data, format, stem } = saved.rows;
    if (kind === "code") {
      const code = codeFor(readRequest, data, saved.fitRequest, format);
      Object.assign(find(".code", this.root), { textContent: code, hidden: false, tabIndex: 0 });
      // If clipboard access is denied, the code is still shown on the page.
      navigator.clipboard?.writeText(code).catch(() => {});
      return;
    }
    try {
      this.say("Writing…");
      if (!(await this.isCurrent())) return;
      const { suffix, blob } = await this.make(kind, saved);
      download(`${stem}-${kind === "geojson" || kind === "gpx" ? "curve" : kind}.${suffix}`, blob);
      this.say("");
    } catch (error) {
      this.say(reword((error as Fault).message ?? messageOf(error)).text, true);
    }
  }
}
