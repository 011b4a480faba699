// Reads what the user knows of a trajectory: `from`, `labels` and `to`.
import { factorise } from "../data/values.js";
import { InputError, isList, show, showCount } from "../errors.js";
import { indicesWhere, selectRows } from "../geometry/points.js";
import { LIMITS } from "../limits.js";
import { sampleRows } from "../numerics/sampling.js";
import type { Labels, State, States } from "../plugins/fitter.js";
import { checkNames } from "../plugins/schema.js";
import { checkPerRow } from "./input.js";
import { type OptionContext, toPointsIn } from "./option-points.js";
import type { CheckedOptions, StateOption } from "./options.js";

/** A state's location is represented by at most this many of its rows. */
const MAX_POINTS = 1000;
const MAX_LISTED = 12;

function readLabels(given: NonNullable<CheckedOptions["labels"]>, n: number): Labels {
  checkPerRow("labels", given, n, "names or numbers");
  const { levels, codes } = factorise(given, (label, row, count) => {
    if (label !== null && !["string", "number", "undefined"].includes(typeof label))
      throw new InputError(`labels must be names or numbers, or null if unknown; got ${show(label)}`, { row });
    if (count > LIMITS.labels)
      throw new InputError(`labels has over ${showCount(LIMITS.labels)} different values; it is for a few states`);
  });
  // Sorting the names makes the codes independent of row order.
  const texts = levels.map((label) => (Number.isNaN(label) ? "" : String(label ?? "")));
  const names = [...new Set(texts)].filter(Boolean).sort();
  if (names.length === 0) throw new InputError("labels has no known value");
  const ranks = texts.map((text) => names.indexOf(text));
  return { names, codes: codes.map((code) => ranks[code]) };
}

function labelIndex(option: string, name: string, labels?: Labels): number {
  if (!labels) throw new InputError(`${option} is ${show(name)}, which needs labels; or give a point, or { rows }`);
  const { names } = labels;
  if (names.includes(name)) return names.indexOf(name);
  const some = `${names.slice(0, MAX_LISTED).map(show).join(", ")}${names.length > MAX_LISTED ? ", …" : ""}`;
  throw new InputError(`${option} is ${show(name)}, which no row has; the labels are ${some}`);
}

/** Validates `{ rows }`, and returns it as an indicator vector of length `n`. */
export function markRows(option: string, given: { rows: ArrayLike<number> }, n: number): Uint8Array {
  checkNames(option, given, ["rows"]);
  const refuse = (got: unknown): never => {
    throw new InputError(`${option}.rows must be a list of row indices, from 0 to ${n - 1}; got ${show(got)}`);
  };
  const rows = isList(given.rows) && given.rows.length > 0 ? Array.from(given.rows) : refuse(given.rows);
  const marks = new Uint8Array(n);
  for (const row of rows) marks[Number.isInteger(row) && row >= 0 && row < n ? row : refuse(row)] = 1;
  if (rows.length === n && rows.every((row) => row <= 1)) {
    throw new InputError(
      `${option}.rows must be the indices of the ${whichOf(option)} rows; got a 0 or a 1 for every row`,
    );
  }
  return marks;
}

const whichOf = (option: string): string => (option === "from" ? "first" : "last");

function readState(option: string, given: StateOption, labels: Labels | undefined, context: OptionContext): State {
  const { points, skipped, kept } = context;
  const isLabel = typeof given === "string" || typeof given === "number";
  if (!isLabel && !(typeof given === "object" && given !== null && "rows" in given)) {
    return { name: option, points: toPointsIn(option, [given], context), rows: new Int32Array() };
  }
  const label = isLabel ? labelIndex(option, String(given), labels) : undefined;
  const marks = isLabel
    ? (labels as Labels).codes.map((code) => Number(code === label))
    : markRows(option, given, points.n);
  for (const row of skipped) marks[row] = 0;
  const rows = indicesWhere(points.n, (i) => marks[i] > 0);
  if (rows.length === 0) throw new InputError(`${option} names only rows that have a missing value`);
  if (rows.length === points.n - skipped.length) {
    throw new InputError(`${option} names every row; name only the ${whichOf(option)} ones`);
  }
  const all = selectRows(points, rows);
  return {
    name: isLabel ? show(String(given)) : option,
    label,
    points: all.n > MAX_POINTS ? sampleRows(all, new Float64Array(all.n).fill(1), MAX_POINTS, 1).points : all,
    rows: kept ? indicesWhere(kept.length, (k) => marks[kept[k]] > 0) : rows,
  };
}

function checkDistinct(states: State[], n: number): void {
  const owner = new Int32Array(n).fill(-1);
  for (const [s, state] of states.entries()) {
    const shared = state.rows.filter((row) => owner[row] >= 0);
    if (shared.length > state.rows.length / 2) {
      throw new InputError(
        `from and to must name different rows; ${state.name} repeats ${states[owner[shared[0]]].name}`,
      );
    }
    for (const row of state.rows) owner[row] = s;
  }
}

/** The root, terminal states and labels, where given. Row indices refer to the rows that the fitter sees. */
export function readStates({ from, to, labels: given }: CheckedOptions, context: OptionContext): States {
  const { points, kept } = context;
  const labels = given === undefined ? undefined : readLabels(given, points.n);
  if (to !== undefined && !(Array.isArray(to) && to.length > 0 && to.length <= LIMITS.fates)) {
    throw new InputError(`to must be a list of 1 to ${LIMITS.fates} labels, points or { rows }; got ${show(to)}`);
  }
  const root = from === undefined ? undefined : readState("from", from, labels, context);
  const fates = to?.map((fate, k) => readState(`to[${k}]`, fate, labels, context));
  if (fates) checkDistinct(root ? [root, ...fates] : fates, points.n);
  return { root, fates, labels: labels && kept ? { ...labels, codes: kept.map((i) => labels.codes[i]) } : labels };
}
