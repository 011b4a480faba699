// What a table says of a trajectory: the rows' labels, and which rows are first and last.
import type { FitOptions, StateOption } from "@principal-curves/core";
import { indicesWhere, show } from "@principal-curves/core/toolkit";
import { TableError } from "../errors.js";
import { fold, listNames } from "./columns.js";
import type { Labels } from "./labels.js";
import { isMissing } from "./numbers.js";
import type { Layout } from "./table.js";

/** One of the labels; else a column that marks some rows with anything but 0, no or false; or a point. */
export type StateRole = string | readonly number[];

/** The columns and the states of a trajectory. */
export interface StateRoles {
  /** The column that holds each row's state, such as its cell type. */
  labels?: string;
  from?: StateRole;
  to?: readonly StateRole[];
}

/** The states that are to be read as columns. With labels, a name that no column has can only be one of them. */
export function markerColumns({ names }: Layout, { labels, from, to = [] }: StateRoles): string[] {
  const named = [from, ...to].filter((state) => typeof state === "string");
  return named.filter((state) => labels === undefined || names.some((name) => fold(name) === fold(state)));
}

/** The rows that a column marks, of those that can be fitted. */
function markedRows({ name, codes, texts }: Labels, which: string, incomplete: Set<number>): Int32Array {
  const marks = texts.map((text) => !isMissing(text) && !/^(0([.,]0*)?|no?|f(alse)?)$/i.test(text));
  const rows = indicesWhere(codes.length, (i) => marks[codes[i]] && !incomplete.has(i));
  if (rows.length > 0 && rows.length < codes.length - incomplete.size) return rows;
  const marked = rows.length ? "every row" : "no whole row";
  throw new TableError(`it marks ${marked} as ${which}; mark the ${which} rows with 1, and the others with 0`, {
    column: name,
  });
}

/** For each label in lower case, the spelling that most rows have. */
function spellingsOf({ codes, texts }: Labels): Map<string, string> {
  const counts = new Int32Array(texts.length);
  for (const code of codes) counts[code]++;
  const rarestFirst = [...texts.keys()].sort((a, b) => counts[a] - counts[b]).map((code) => texts[code]);
  return new Map(rarestFirst.filter((text) => !isMissing(text)).map((text) => [fold(text), text]));
}

/** The options `labels`, `from` and `to`. `read` has the columns that the roles name, under the names that they give. */
export function stateOptions(
  roles: StateRoles,
  read: Map<string, Labels>,
  incomplete: Set<number>,
): Pick<FitOptions, "labels" | "from" | "to"> {
  const column = roles.labels === undefined ? undefined : read.get(roles.labels);
  const spellings = column ? spellingsOf(column) : new Map<string, string>();
  const known = [...spellings.values()].sort();

  /** Numbers that are all labels, as those of clusters are, are not a point. */
  function statesOf(state: StateRole, option: "from" | "to"): StateOption[] {
    if (typeof state !== "string") {
      const labels = state.map((x) => known.find((text) => Number(text) === x));
      return labels.every((label) => label !== undefined) && (option === "to" || state.length === 1) ? labels : [state];
    }
    const [label, marker] = [spellings.get(fold(state)), read.get(state)];
    if (label !== undefined) return [label];
    if (marker) return [{ rows: markedRows(marker, option === "from" ? "first" : "last", incomplete) }];
    throw new TableError(`${option} is ${show(state)}, which no row has; the labels are ${listNames(known, 30)}`, {
      column: column?.name,
    });
  }
  const texts = column?.texts.map((text) => spellings.get(fold(text)) ?? null);
  return {
    labels: texts && column?.codes.map((code) => texts[code]),
    from: roles.from === undefined ? undefined : statesOf(roles.from, "from")[0],
    to: roles.to?.flatMap((state) => statesOf(state, "to")),
  };
}
