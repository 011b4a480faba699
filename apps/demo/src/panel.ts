import { type Curve, type Fit, type FitOptions, registry } from "principal-curves";
import { fitOptions } from "principal-curves/io";
import { describeShape, indicesWhere, isScaled, messageOf, sum, topologyOf } from "principal-curves/toolkit";
import { cloudCamera, columnCamera, DRAWING } from "./camera.js";
import { controlsFor } from "./controls.js";
import type { Data } from "./data.js";
import { fillMenu, find, rounded } from "./dom.js";
import { codeFor, download } from "./exports.js";
import { Player } from "./player.js";
import { Runner } from "./runner.js";
import { type Choice, choiceOf, type Settings, writeSettings } from "./settings.js";
import { Stage } from "./stage.js";

function describe(result: Fit, seconds: number): string {
  const { curves, lambda, meanSquaredDistance, converged, details, space, lineages } = result;
  const shape = describeShape(topologyOf(curves)).replace(/^./, (first) => first.toUpperCase());
  const facts = [
    `${shape}${curves.length > 1 ? ";" : " of"} length ${rounded(sum(curves.map(({ length }) => length)))}${isScaled({ space }) ? " standard deviations" : ""}`,
    `rms distance ${rounded(Math.sqrt(meanSquaredDistance))}`,
    ...(details.outliers ? [`${details.outliers} outliers`] : []),
    ...(converged ? [] : ["not converged"]),
    `${rounded(lambda.length)} points in ${seconds.toFixed(2)} s.`,
  ];
  const remarks = [lineages && `Lineages: ${lineages.names.join(", ")}`, details.note, ...(details.warnings ?? [])];
  return [facts.join(", "), ...remarks.flatMap((remark) => (remark ? `${remark}.` : []))].join(" ");
}

function rootOnly({ labels, from }: Data["options"]): FitOptions {
  if (!labels) return {};
  return { labels: undefined, from: { rows: indicesWhere(labels.length, (i) => labels[i] === from) } };
}

/** One method: its controls, its fit and its picture. */
export class Panel {
  readonly root: HTMLElement;
  readonly stage: Stage;
  private readonly player: Player;
  private readonly runner = new Runner();
  private data?: Data;
  private result?: Fit;
  private options: FitOptions = {};

  constructor(
    private readonly settings: Settings,
    private readonly index: number,
  ) {
    this.root = find<HTMLTemplateElement>("#panel").content.firstElementChild?.cloneNode(true) as HTMLElement;
    this.stage = new Stage(this.part("canvas"), this.part(".readout"));
    this.player = new Player(this.part(".player"), (curves) => this.stage.showCurves(curves));
    const menu = this.part<HTMLSelectElement>("[name=method]");
    fillMenu(
      menu,
      registry.list("fitter").map(({ name }) => [name, name]),
      this.method.name,
    );
    menu.onchange = () => {
      settings.methods[index] = choiceOf("fitter", { name: menu.value });
      this.showControls();
      this.fit();
    };
    this.showControls();
    this.part("form").onsubmit = (event) => event.preventDefault();
    this.part(".cancel").onclick = () => this.stop("Cancelled.");
    this.part(".copy").onclick = () => this.copyCode();
    for (const button of this.root.querySelectorAll<HTMLButtonElement>(".exports [value]")) {
      button.onclick = () =>
        download(button.value, this.data as Data, this.result as Fit).catch((error) =>
          this.say(messageOf(error), true),
        );
    }
  }

  private part<E extends HTMLElement = HTMLElement>(selector: string): E {
    return find<E>(selector, this.root);
  }

  private get method(): Choice<"fitter"> {
    return this.settings.methods[this.index];
  }

  private showControls(): void {
    this.part(".description").textContent = registry.get("fitter", this.method.name).description;
    const controls = controlsFor(this.method, () => this.fit());
    this.part(".fields").replaceChildren(...controls);
    this.part("details").hidden = controls.length === 0;
  }

  private say(text: string, fault = false): void {
    Object.assign(this.part(".status"), { textContent: text, className: fault ? "status fault" : "status" });
  }

  /** Ends any fit that is running. */
  stop(text = "", fault = false): void {
    this.runner.cancel();
    this.part(".running").hidden = true;
    this.part<HTMLFieldSetElement>(".exports").disabled = !this.result;
    this.say(text, fault);
  }

  /** Draws the rows and the result in the chosen view. */
  look(): void {
    const { data, result, settings } = this;
    if (!data) return;
    const { points, columns } = data;
    const { column } = settings;
    if (result && column !== undefined)
      this.stage.show(columnCamera(points, result, column, columns[column]), points, result);
    else if (data.name === "drawing") this.stage.show(DRAWING, points, result);
    else
      this.stage.show(
        cloudCamera(
          points,
          columns,
          result ? isScaled(result) : Boolean(settings.scale),
          data.options.geo ? result?.space : undefined,
        ),
        points,
        result,
      );
  }

  /** Shows rows that are not fitted yet. */
  show(data: Data): void {
    this.data = data;
    this.result = undefined;
    this.stop();
    this.player.load([]);
    this.part(".code").hidden = true;
    this.look();
  }

  fit(data = this.data): void {
    writeSettings(this.settings);
    if (!data) return;
    this.show(data);
    if (data.points.n === 0) return;
    const { closed, shape, scale, width } = this.settings;
    const method = registry.get("fitter", this.method.name)();
    this.options = {
      ...fitOptions(data, method),
      // A dataset's types were not the user's choice, so a method that takes none is only told the first rows.
      ...(data.dataset && !method.supports.includes("labels") && rootOnly(data.options)),
      method: this.method,
      closed,
      shape,
      scale,
      width,
      missing: data.points.data.includes(Number.NaN) ? "skip" : undefined,
    };
    const progress = this.part<HTMLProgressElement>("progress");
    progress.value = 0;
    this.part(".running").hidden = false;
    this.say("Fitting…");
    const frames: Curve[][] = [];
    this.runner.run({ points: data.points, options: this.options }, (reply) => {
      if ("fault" in reply) this.stop(reply.fault, true);
      else if ("step" in reply) {
        frames.push(reply.step.curves);
        progress.value = reply.step.progress;
        this.stage.showCurves(reply.step.curves);
      } else {
        this.result = reply.result;
        this.stop(describe(reply.result, reply.seconds));
        this.look();
        this.player.load([...frames, reply.result.curves]);
      }
    });
  }

  private copyCode(): void {
    const code = codeFor(this.data as Data, this.method, this.options);
    Object.assign(this.part(".code"), { textContent: code, hidden: false });
    // Where the clipboard is refused, the code is still on the page.
    navigator.clipboard?.writeText(code).catch(() => {});
  }
}
