import { InputError, messageOf, show } from "../errors.js";
import { toPoints } from "../fitting/input.js";
import type { Curve } from "../geometry/curve.js";
import { checkDegrees } from "../geometry/geo.js";
import { joinEnds } from "../geometry/junctions.js";
import { type Edge, type Junction, renumber } from "../geometry/network.js";
import { circlesOf, type Period } from "../geometry/periods.js";
import { flatPoints, toRows } from "../geometry/points.js";
import { columnCount, type Space, toSpace } from "../geometry/space.js";
import type { Transform } from "../geometry/unskew.js";
import { curvesInSpace, measuredIn } from "../geometry/user-units.js";
import { Field } from "./field.js";
import { lineagePaths } from "./lineages.js";
import { checkModel, type Model } from "./types.js";

const FORMAT = "principal-curves";
const VERSION = 3;

/** A model for each value of the column `by`. */
export interface GroupModels {
  by: string;
  groups: { key: unknown; fit: Model }[];
}

/** The result of `fitGroups`, in which a group may have no fit. */
type SomeGroupModels = { by: string; groups: { key: unknown; fit?: Model }[] };

function contentOf(model: Model, columns: readonly string[] | undefined = model?.columns): object {
  checkModel(model);
  const { method, space, junctions, assignment, lineages, details } = model;
  if (columns && columns.length !== columnCount(space)) {
    throw new InputError(`expected ${columnCount(space)} column names; got ${columns.length}`);
  }
  const curves = model.curves.map(({ nodes, closed, length, arcLength, vertices }) => ({
    nodes,
    closed,
    length,
    arcLength: Array.from(arcLength),
    vertices: toRows(vertices),
  }));
  const profiles = model.profiles?.map((heights) => Array.from(heights));
  return { columns, method, space, curves, junctions, assignment, lineages, profiles, details };
}

/**
 * A model, a fit without its rows, or the fits of some groups, as JSON text. `columns` are names by which a table can be
 * matched to it.
 */
export function save(model: Model | SomeGroupModels, { columns }: { columns?: readonly string[] } = {}): string {
  const { by, groups } = (model ?? {}) as SomeGroupModels;
  const content = Array.isArray(groups)
    ? { by, groups: groups.flatMap(({ key, fit }) => (fit ? { key, ...contentOf(fit, columns) } : [])) }
    : contentOf(model as Model, columns);
  return `${JSON.stringify({ format: FORMAT, version: VERSION, ...content })}\n`;
}

function readTransform(field: Field): Transform | null {
  if (field.value === null) return null;
  const [kind, width] = [field.get("kind").text(), field.get("width").number()];
  field.get("kind").expect(kind === "log" || kind === "asinh", '"log" or "asinh"');
  field.get("width").expect(width !== 0, "a number other than 0");
  return { kind: kind as Transform["kind"], origin: field.get("origin").number(), width };
}

function readPeriod(field: Field): Period | null {
  if (field.value === null) return null;
  const cut = field.get("cut").optional((at) => at.number());
  const length = field.get("length").number(Number.MIN_VALUE);
  return { length, low: field.get("low").number(), ...(cut !== undefined && { cut }) };
}

function readSpace(field: Field): Space {
  const centre = field.get("centre").numbers();
  field.get("centre").expect(centre.length > 0, "a number for each column");
  const scale = field.get("scale").numbers(centre.length, 1e-80);
  const geo = field.get("geo").optional((plane) => {
    const [sky, sphere] = ["sky", "sphere"].map((name) => plane.get(name).value === true);
    plane.expect(centre.length === (sphere ? 3 : 2), "absent unless there are 2 columns");
    const [lon, lat] = plane.get("origin").numbers(2, -180, 180);
    const origin: [number, number] = [lon, lat];
    return { origin, west: plane.get("west").number(-180, 0), ...(sky && { sky }), ...(sphere && { sphere }) };
  });
  const periodic = field.get("periodic").optional((list) => {
    const periods = list.each(readPeriod);
    list.expect(
      !geo && periods.length + circlesOf(periods).length === centre.length,
      "a period or null for each column",
    );
    return periods;
  });
  const unskew = field.get("unskew").optional((transforms) => {
    transforms.expect(!geo && !periodic, "absent if there is geo or periodic");
    return transforms.each(readTransform, centre.length);
  });
  const crs = field.get("crs").optional((name) => name.text());
  return {
    centre,
    scale,
    ...(geo && { geo }),
    ...(periodic && { periodic }),
    ...(crs && { crs }),
    ...(unskew && { unskew }),
  };
}

function readCurve(field: Field, space: Space): Curve {
  const dim = columnCount(space);
  const rows = field.get("vertices").list();
  field.get("vertices").expect(rows.length > 0, "one vertex or more");
  const vertices = flatPoints(Float64Array.from(rows.flatMap((row) => row.numbers(dim))), dim);
  if (space.geo) checkDegrees(vertices);
  const arcLength = Float64Array.from(field.get("arcLength").numbers(vertices.n, 0));
  const isRising = arcLength.every((at, k) => k === 0 || at > arcLength[k - 1]);
  field.get("arcLength").expect(isRising, "rising");
  const closed = field.get("closed").value;
  const isValid = typeof closed === "boolean" && (!closed || vertices.n > 1);
  field.get("closed").expect(isValid, "true or false, and false for one vertex");
  const [length, spanned] = [field.get("length").number(0), arcLength[vertices.n - 1] - arcLength[0]];
  const agrees = closed ? length > spanned : Math.abs(length - spanned) <= 1e-9 * (arcLength[0] + length);
  field.get("length").expect(agrees, "that of arcLength");
  return measuredIn(space, { vertices, arcLength, length, closed: closed as boolean });
}

function readEdges(file: Field, curves: Curve[]): Edge[] {
  return file.get("curves").each((field, c) => {
    const [start, end] = field.get("nodes").indices(2 * curves.length, 2);
    field.get("nodes").expect((start === end) === curves[c].closed, "the same at both ends just if it is closed");
    return { ...curves[c], nodes: [start, end] };
  });
}

/** Version 1 has no nodes. Its junctions say which curves meet, and where. */
function fromVersion1(curves: Curve[], junctions: Junction[], space: Space): Edge[] {
  const inSpace = junctions.map((junction) => ({
    ...junction,
    point: [...toSpace(space, toPoints([junction.point])).data],
  }));
  const edges = renumber(joinEnds(curvesInSpace({ curves, space }), inSpace));
  return curves.map((curve, c) => ({ ...curve, nodes: edges[c].nodes }));
}

function parse(text: string): Field {
  if (typeof text !== "string") throw new InputError(`load takes the text that save gave; got ${show(text)}`);
  let value: { format?: unknown; version?: unknown } | null;
  try {
    value = JSON.parse(text.trim());
  } catch (error) {
    throw new InputError(`this is not a saved model, or it is damaged: ${messageOf(error)}`);
  }
  if (value?.format !== FORMAT) throw new InputError(`this is not a saved model: its format must be "${FORMAT}"`);
  if (typeof value.version === "number" && value.version > VERSION) {
    throw new InputError(
      `this model has format version ${value.version}, from a newer release; this one reads up to version ${VERSION}`,
    );
  }
  const file = new Field(value, "");
  file.get("version").expect([1, 2, VERSION].includes(value.version as number), `1, 2 or ${VERSION}`);
  return file;
}

function readModel(file: Field): Model {
  const space = readSpace(file.get("space"));
  const dim = columnCount(space);
  const curves = file.get("curves").each((curve) => readCurve(curve, space));
  const junctions = file.get("junctions").each((junction) => ({
    point: junction.get("point").numbers(dim),
    curves: junction.get("curves").indices(curves.length - 1),
  }));
  const edges = file.get("version").value === 1 ? fromVersion1(curves, junctions, space) : readEdges(file, curves);
  const method = file.get("method");
  const columns = file.get("columns").optional((names) => names.texts(dim));
  const assignment = file.get("assignment").optional((rule) => ({
    levels: rule.get("levels").numbers(curves.length),
    variances: rule.get("variances").numbers(curves.length, Number.MIN_VALUE, Number.MAX_VALUE),
    noiseLevel: rule.get("noiseLevel").number(),
  }));
  const lineageCount = file.get("lineages").optional(() => lineagePaths(edges).length) || 1;
  const lineages = file.get("lineages").optional((field) => ({
    names: field.get("names").texts(lineageCount),
    variance: field.get("variance").number(Number.MIN_VALUE, Number.MAX_VALUE),
    ...field.get("shares").optional((shares) => ({ shares: shares.numbers(lineageCount, Number.MIN_VALUE, 1) })),
  }));
  file
    .get("lineages")
    .expect(!lineages || lineagePaths(edges).length > 0, "absent unless the curves are one tree or loop");
  const profiles = file
    .get("profiles")
    .optional((field) => field.list(curves.length).map((heights) => Float64Array.from(heights.numbers())));
  return {
    curves: edges,
    junctions,
    space,
    method: { kind: "fitter", name: method.get("name").text(), options: method.get("options").object() },
    details: file.get("details").object(),
    ...(assignment && { assignment }),
    ...(lineages && { lineages }),
    ...(columns && { columns }),
    ...(profiles && { profiles }),
  };
}

/** Reads whatever {@link save} wrote: one model, or those of some groups. */
export function loadAny(text: string): Model | GroupModels {
  const file = parse(text);
  if (file.get("groups").value === undefined) return readModel(file);
  const groups = file.get("groups").each((group) => {
    const key = group.get("key");
    key.expect(["string", "number", "boolean"].includes(typeof key.value), "text or a number");
    return { key: key.value, fit: readModel(group) };
  });
  const dims = new Set(groups.map(({ fit }) => columnCount(fit.space)));
  file.get("groups").expect(dims.size === 1, "one model or more, all of the same columns");
  return { by: file.get("by").text(), groups };
}

/** Reads a model that {@link save} wrote. A damaged file, or one from a newer release, is refused. */
export function load(text: string): Model {
  const saved = loadAny(text);
  if ("groups" in saved)
    throw new InputError(`this file has a model for each ${show(saved.by)}; read it with loadGroups`);
  return saved;
}

/** Reads the models of some groups. A key that was a date is its text. */
export function loadGroups(text: string): GroupModels {
  const saved = loadAny(text);
  if (!("groups" in saved)) throw new InputError("this file has one model, and no groups; read it with load");
  return saved;
}
