import { messageOf } from "@principal-curves/core/internal";
import { type Edge, registry } from "principal-curves";
import { fillMenu, find, hide, make } from "./dom.js";
import { Exports } from "./exports.js";
import type { Values } from "./form/controls.js";
import { faultWithin, pluginFields } from "./form/plugin-fields.js";
import { type FitRequest, fitRequestOf } from "./requests.js";
import type { OpenModel } from "./saved-model.js";
import { type Choice, choiceOf } from "./settings.js";
import type { Rows } from "./source.js";
import { Verdict } from "./verdict.js";
import { Figures } from "./view/figures.js";
import { Player } from "./view/player.js";
import { atIteration, type Scene, type Showing, sceneOf } from "./view/scene.js";
import { type Shared, Stage } from "./view/stage.js";
import type { Fitted } from "./work/fit.js";
import { Runner } from "./work/runner.js";
import type { Fault } from "./work/tasks.js";

/** What a panel needs of the page. */
export interface Page extends Shared {
  /** Whether the rows are still those of their files. */
  isCurrent(): Promise<boolean>;
}

/** One method: its controls, its fit and its pictures. */
export class Panel {
  readonly root = find<HTMLTemplateElement>("#panel").content.firstElementChild?.cloneNode(true) as HTMLElement;
  readonly stage: Stage;
  fitted?: Fitted;
  /** Why there is no fit, in the library's words. */
  fault?: string;
  private readonly player: Player;
  private readonly exports: Exports;
  private readonly figures = new Figures(this.part(".figures"));
  private readonly verdict = new Verdict(this.part(".verdict"));
  private readonly runner = new Runner();
  private method?: Choice<"fitter">;
  /** The fit that was last requested, and the curves of its iterations so far. */
  private asked: { rows?: Rows; model?: OpenModel; key?: string; fitRequest?: FitRequest } = {};
  private rounds: Edge[][] = [];
  /** The inputs from which the stage was last drawn; the scene of the result; and that or an earlier iteration's. */
  private shown: unknown[] = [];
  private scene?: Scene;
  private onStage?: Scene;

  /** `changed` is called when a fit ends or the method's options change, with any other method that was chosen. */
  constructor(
    private readonly page: Page,
    private readonly isSecond: boolean,
    private readonly changed: (method?: Choice<"fitter">) => void,
  ) {
    this.stage = new Stage(this.root, page);
    this.exports = new Exports(this.root, page.isCurrent);
    this.player = new Player(this.part(".player"), (round) => {
      this.onStage = this.scene && round ? atIteration(this.scene, round) : this.scene;
      this.stage.show(this.onStage);
    });
    const menu = this.part<HTMLSelectElement>("[name=method]");
    fillMenu(
      menu,
      registry.list("fitter").map(({ name }) => [name, name]),
    );
    menu.onchange = () => changed(choiceOf("fitter", { name: menu.value }));
    this.part("form").onsubmit = (event) => event.preventDefault();
    this.part(".running button").onclick = () =>
      this.part("progress").hidden ? this.begin() : this.say("Cancelled.", "Fit again");
  }

  private part<E extends HTMLElement = HTMLElement>(selector: string): E {
    return find<E>(selector, this.root);
  }

  /** Stops any running fit, and shows a status, with a button if there is something to do. */
  private say(text: string, action?: "Cancel" | "Fit again"): void {
    this.runner.cancel();
    this.verdict.clear();
    this.stage.showProgress(undefined);
    hide(this.part(".running"), !action, this.part("canvas"));
    this.part(".running button").textContent = action ?? "";
    this.part("progress").hidden = action !== "Cancel";
    this.part(".status").textContent = text;
    this.part(".warnings").replaceChildren(...(this.fitted?.warnings ?? []).map((warning) => make("li", {}, warning)));
  }

  private showMethod(method: Choice<"fitter">, placedOn?: string): void {
    const comparison = `For comparison: ${method.name === "hs" ? "the classical method" : "another method"}`;
    this.part("h2").textContent = this.isSecond ? comparison : placedOn ? `The rows on ${placedOn}` : "The fit";
    this.part("form").hidden = placedOn !== undefined;
    if (method === this.method) return;
    this.method = method;
    const fields = pluginFields(method, () => this.changed());
    this.part<HTMLSelectElement>("[name=method]").value = method.name;
    this.part(".description").textContent = registry.get("fitter", method.name).description;
    this.part(".fields").replaceChildren(...fields);
    this.part("details").hidden = fields.length === 0;
  }

  /** Starts a fit, unless the same one is done or running. Without rows it clears the fit. */
  fit(method: Choice<"fitter">, values: Values, rows?: Rows, model?: OpenModel): void {
    const placedOn = values.use === "start" ? undefined : model?.name;
    this.showMethod(method, placedOn);
    let [fitRequest, fault]: [FitRequest?, string?] = [undefined, placedOn ? undefined : faultWithin(this.root)];
    if (fault) this.part<HTMLDetailsElement>("details").open = true;
    try {
      fitRequest = rows && fitRequestOf(method, values, rows.data.points, model);
    } catch (error) {
      fault ??= messageOf(error);
    }
    const key = fault ?? JSON.stringify(fitRequest);
    if (rows === this.asked.rows && model === this.asked.model && key === this.asked.key) return;
    [this.asked, this.fitted, this.fault] = [{ rows, model, key, fitRequest }, undefined, fault];
    if (fault) this.say("Not fitted.");
    else this.begin();
  }

  private begin(): void {
    const { rows, fitRequest, model } = this.asked;
    this.rounds = [];
    this.say(rows ? "Fitting…" : "", rows && "Cancel");
    if (!rows || !fitRequest) return;
    const progress = this.part<HTMLProgressElement>("progress");
    progress.removeAttribute("value");
    this.runner
      .run("fit", { data: rows.data, fitRequest, saved: model?.saved }, ({ progress: share = 0, curves }) => {
        progress.value = share;
        if (!curves || rows.data.embedding) return;
        this.rounds.push(curves);
        this.stage.showProgress(curves);
      })
      .then(
        (fitted) => {
          this.fitted = fitted;
          this.say(fitted.status);
          this.verdict.judge(rows.data, fitRequest, fitted);
        },
        ({ message }: Fault) => {
          this.fault = message;
          this.say("Not fitted.");
        },
      )
      .then(() => this.changed());
  }

  /** Draws the rows and any result, if those or the view have changed. */
  show(showing: Showing): void {
    const { values, camera, colour = this.fitted?.picture.colour } = showing;
    const { fitted } = this;
    const { rows, fitRequest } = this.asked;
    const from = [fitted, rows, camera, colour, values.column, values.line];
    if (from.some((part, k) => part !== this.shown[k])) {
      [this.shown, this.scene] = [from, sceneOf(showing, rows?.data, fitted)];
      this.player.load(fitted && !this.scene?.trend ? this.rounds : []);
      const line = values.line !== undefined;
      this.figures.show(
        rows &&
          fitted && {
            ...fitted.picture,
            points: rows.data.points,
            colour,
            rowNames: rows.rowNames,
            stem: rows.stem,
            line,
          },
      );
    }
    const scene = (): Scene => this.onStage as Scene;
    this.exports.offer(
      rows && fitRequest && fitted && { rows, fitRequest, fitted, scene, values, turn: this.page.turn },
    );
  }
}
