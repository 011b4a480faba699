// What another language may call. Each is the library's function of that name, with its arguments in that order.
import { fitFolds, readBootstrap, resample } from "@principal-curves/analysis/internal";
import { mapYields } from "@principal-curves/core/internal";
import { pointsAlong } from "@principal-curves/core/toolkit";
import {
  createCurve,
  curveRows,
  embedLineages,
  type Fit,
  fitted,
  lineageDifferences,
  lineagesOf,
  lineageTrends,
  load,
  type Model,
  type Points,
  project,
  projectLineages,
  projectPoints,
  save,
  stations,
  steps,
  summarise,
  toPoints,
} from "principal-curves";
import { Table } from "./encode.js";
import { describeOptions, type Given, readFitOptions, readOptions } from "./options.js";
import { toSnakeCase } from "./wire.js";

/** A long call. It yields the fraction of its work that is done. */
export type Job = Generator<number, unknown, void>;

/** A result with the text from which later calls restore it. */
const withSaved = (model: Model): object => ({ ...model, saved: save(model) });

export const JOBS = {
  *fit(rows: object, options?: Given): Job {
    return withSaved(yield* mapYields(steps(rows, readFitOptions(rows, options)), ({ progress }) => progress));
  },
  *bootstrap(rows: object, options?: Given): Job {
    return withSaved(yield* resample(readBootstrap(rows, readFitOptions(rows, options))));
  },
  crossValidate: (rows: object, options?: Given): Job => fitFolds(rows, readFitOptions(rows, options)),
};

export const CALLS = {
  describe: describeOptions,
  load: (text: string): object => withSaved(load(text)),
  summarise: (result: Fit, rows: object, options?: Given): object => summarise(result, rows, readOptions(options)),
  /** The projection, and the nearest points as `fitted`. */
  project(model: Model, rows: object, options?: Given): object {
    const projection = project(model, rows, readOptions(options));
    return { ...projection, fitted: fitted(model, projection) };
  },
  /** The nearest points of a result's own rows, from its `lambda` and `branch`. */
  fitted: (result: Fit): Points => fitted(result),
  /** The projection on any polyline, and the nearest points as `fitted`. */
  projectPoints(vertices: Points, rows: Points): object {
    const curve = createCurve(toPoints(vertices));
    const projection = projectPoints([curve], toPoints(rows));
    return { ...projection, fitted: pointsAlong(curve, projection.lambda) };
  },
  curveRows: (model: Model): Table => new Table(curveRows(model)),
  stations: (model: Model, spacing: number): Table => new Table(stations(model, spacing)),
  lineagesOf,
  projectLineages: (model: Model, rows: object, options?: Given): object =>
    projectLineages(model, rows, readOptions(options)),
  embedLineages: (result: Fit, embedding: Points, options?: Given): object =>
    embedLineages(result, embedding, readOptions(options)),
  lineageTrends: (model: Model, rows: object, columns: Points, options?: Given): Table =>
    new Table(lineageTrends(model, rows, columns, readOptions(options)), toSnakeCase),
  lineageDifferences: (model: Model, rows: object, columns: Points, options?: Given): Table =>
    new Table(lineageDifferences(model, rows, columns, readOptions(options)), toSnakeCase),
};
