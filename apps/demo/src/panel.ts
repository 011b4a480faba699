import { messageOf } from "@principal-curves/core/internal";
import { placeOf } from "@principal-curves/io/internal";
import { fittedTrend, unitOf } from "@principal-curves/plotting/toolkit";
import { type Edge, type RowColour, registry } from "principal-curves";
import { fillMenu, find, make } from "./dom.js";
import { Exports } from "./exports.js";
import type { Values } from "./form/controls.js";
import { reword } from "./form/faults.js";
import { hasFault, pluginFields } from "./form/plugin-fields.js";
import { type FitRequest, fitRequestOf } from "./requests.js";
import { type Choice, choiceOf } from "./settings.js";
import type { Rows } from "./source.js";
import { type Camera, trendCamera } from "./view/camera.js";
import { Player } from "./view/player.js";
import type { Scene } from "./view/scene.js";
import { type Shared, Stage } from "./view/stage.js";
import type { Fitted } from "./work/fit.js";
import { Runner } from "./work/runner.js";
import type { Fault } from "./work/tasks.js";

/** How the rows are to be shown. */
export interface Showing {
  values: Values;
  camera?: Camera;
  colour?: RowColour;
  draws: boolean;
}

/** One method: its controls, its fit and its picture. */
export class Panel {
  readonly root = find<HTMLTemplateElement>("#panel").content.firstElementChild?.cloneNode(true) as HTMLElement;
  readonly stage: Stage;
  fitted?: Fitted;
  private readonly player: Player;
  private readonly exports = new Exports(this.root);
  private readonly runner = new Runner();
  private method?: Choice<"fitter">;
  /** The fit that was last requested, and the curves of its iterations so far. */
  private asked: { rows?: Rows; key?: string; fitRequest?: FitRequest } = {};
  private rounds: Edge[][] = [];
  /** The inputs from which the stage was last drawn. */
  private shown: unknown[] = [];
  private scene?: Scene;

  /** `changed` is called when a fit ends or the method's options change, with any other method that was chosen. */
  constructor(
    private readonly shared: Shared,
    private readonly changed: (method?: Choice<"fitter">) => void,
  ) {
    this.stage = new Stage(this.root, shared);
    this.player = new Player(this.part(".player"), (round) => this.stage.showRound(round));
    const menu = this.part<HTMLSelectElement>("[name=method]");
    fillMenu(
      menu,
      registry.list("fitter").map(({ name }) => [name, name]),
    );
    menu.onchange = () => changed(choiceOf("fitter", { name: menu.value }));
    this.part("form").onsubmit = (event) => event.preventDefault();
    this.part(".cancel").onclick = () => this.stop("Cancelled.", "cancelled");
    this.part(".again").onclick = () => this.begin();
  }

  private part<E extends HTMLElement = HTMLElement>(selector: string): E {
    return find<E>(selector, this.root);
  }

  /** Stops any running fit, and shows a status. */
  private stop(text = "", state?: "fault" | "cancelled"): void {
    this.runner.cancel();
    this.stage.showRound(undefined);
    this.part(".running").hidden = true;
    this.part(".again").hidden = state !== "cancelled";
    Object.assign(this.part(".status"), {
      textContent: text,
      className: state === "fault" ? "status fault" : "status",
    });
    this.part(".warnings").replaceChildren(...(this.fitted?.warnings ?? []).map((warning) => make("li", {}, warning)));
  }

  /** Starts a fit, unless the same one is done or running. Without rows it clears the fit. */
  fit(method: Choice<"fitter">, values: Values, rows?: Rows): void {
    if (method !== this.method) {
      this.method = method;
      const fields = pluginFields(method, () => this.changed());
      this.part<HTMLSelectElement>("[name=method]").value = method.name;
      this.part(".description").textContent = registry.get("fitter", method.name).description;
      this.part(".fields").replaceChildren(...fields);
      this.part("details").hidden = fields.length === 0;
    }
    let [fitRequest, fault]: [FitRequest?, string?] = [];
    try {
      fitRequest = rows && fitRequestOf(method, values, rows.data.points);
    } catch (error) {
      fault = reword(messageOf(error)).text;
    }
    if (hasFault(this.root)) {
      this.part<HTMLDetailsElement>("details").open = true;
      fault = this.part("[aria-invalid=true] ~ .fault").textContent ?? "";
    }
    const key = fault ?? JSON.stringify(fitRequest);
    if (rows === this.asked.rows && key === this.asked.key) return;
    [this.asked, this.fitted] = [{ rows, key, fitRequest }, undefined];
    if (fault) this.stop(fault, "fault");
    else this.begin();
  }

  private begin(): void {
    const { rows, fitRequest } = this.asked;
    this.rounds = [];
    this.stop(rows ? "Fitting…" : "");
    if (!rows || !fitRequest) return;
    const progress = this.part<HTMLProgressElement>("progress");
    progress.removeAttribute("value");
    this.part(".running").hidden = false;
    this.runner
      .run("fit", { data: rows.data, fitRequest }, ({ progress: share = 0, curves }) => {
        progress.value = share;
        if (!curves || rows.data.embedding) return;
        this.rounds.push(curves);
        this.stage.showRound(curves);
      })
      .then(
        (fitted) => {
          this.fitted = fitted;
          this.stop(fitted.status);
          this.changed();
        },
        ({ message }: Fault) => this.stop(reword(message).text, "fault"),
      );
  }

  private sceneOf({ values, camera, colour, draws }: Showing): Scene | undefined {
    const { data } = this.asked.rows ?? {};
    if (!camera) return undefined;
    if (!data) return { camera, points: camera.rows, draws, nameRow: () => "" };
    const nameRow = (row: number): string => placeOf(data.layout, data.lines[row]);
    const { picture: base, embedded } = this.fitted ?? {};
    const picture = base && { ...base, colour: colour ?? base.colour };
    const [j, { dim }] = [Number(values.column), data.points];
    const trend =
      picture &&
      (j < dim
        ? fittedTrend(data.points, picture.result, j, data.columns[j], picture.curveNames)
        : picture.trends?.[j - dim]);
    if (picture && trend)
      return {
        camera: trendCamera(trend, picture.result.lambda, unitOf(picture.result)),
        points: data.points,
        picture,
        trend,
        nameRow,
      };
    if (!data.embedding) return { camera, points: data.points, picture, draws, nameRow };
    const { points, names } = data.embedding;
    return {
      camera,
      points,
      picture: picture && embedded && { ...picture, result: embedded, columns: names, downward: false },
      nameRow,
    };
  }

  /** Draws the rows and any result, if those or the view have changed. */
  show(showing: Showing): void {
    const { values, camera, colour } = showing;
    const { fitted } = this;
    const { rows, fitRequest } = this.asked;
    const from = [fitted, rows, camera, colour, values.column];
    if (from.some((part, k) => part !== this.shown[k])) {
      [this.shown, this.scene] = [from, this.sceneOf(showing)];
      this.stage.show(this.scene);
      this.player.load(fitted && !this.scene?.trend ? this.rounds : []);
    }
    const { scene } = this;
    this.exports.offer(
      rows && fitRequest && fitted && scene && { rows, fitRequest, fitted, scene, values, turn: this.shared.turn },
    );
  }
}
