// Says whether a fit beats the straight line: by the variance that each explains, and then on held-out rows.
import { isOfMeasures } from "@principal-curves/plotting/toolkit";
import type { Data } from "principal-curves/io";
import { make } from "./dom.js";
import { reword } from "./form/faults.js";
import type { FitRequest } from "./requests.js";
import type { Fitted } from "./work/fit.js";
import { Runner } from "./work/runner.js";
import type { Fault } from "./work/tasks.js";

/** The folds with which measures are cross-validated, unless the user gives others. */
const FOLDS = 10;

export class Verdict {
  private readonly runner = new Runner();

  constructor(private readonly root: HTMLElement) {}

  clear(): void {
    this.runner.cancel();
    this.root.replaceChildren();
  }

  /** Judges a fit of measures, or any fit if the user gave the folds. */
  judge(data: Data, fitRequest: FitRequest, { picture }: Fitted): void {
    const { note, result } = picture;
    if (!note || !(fitRequest.folds || isOfMeasures(picture))) return;
    const say = (lead: string, rest = ""): void =>
      this.root.replaceChildren(make("strong", {}, lead), ` ${note} ${rest}`);
    const folds = fitRequest.start || fitRequest.model ? 0 : (fitRequest.folds ?? Math.min(FOLDS, data.points.n));
    say("", folds ? "Cross-validating…" : "");
    if (folds === 0) return;
    this.runner.run("crossValidate", { data, fitRequest, folds, space: result.space }).then(
      ({ verdict, figures }) => say(verdict, figures),
      ({ message }: Fault) => say("", `It could not be cross-validated: ${reword(message).text}.`),
    );
  }
}
