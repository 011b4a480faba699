// Reads the trajectory options from a table: the rows' labels, and the start and end states.
import type { FitOptions, StateOption } from "@principal-curves/core";
import { indicesWhere, listNames, show } from "@principal-curves/core/internal";
import { TableError } from "../errors.js";
import { columnsCalled, fold } from "./columns.js";
import type { Labels } from "./labels.js";
import { isMissing, readNumber } from "./numbers.js";
import type { Layout } from "./table.js";

/**
 * A start or end state. In order of precedence: a label; an indicator column, which marks rows with anything but 0, no
 * or false; `column=value`; or a point.
 */
export type StateRole = string | readonly number[];

/** The columns and the states of a trajectory. */
export interface StateRoles {
  /** The column that holds each row's state, such as its cell type. */
  labels?: string;
  from?: StateRole;
  to?: readonly StateRole[];
}

/** Splits a state such as `type=Ductal` into column and value, unless the whole string is a column's name. */
function conditionOf(layout: Layout, state: string): [column: string, value: string] | undefined {
  const splits = Array.from(state.matchAll(/=/g), ({ index }): [string, string] => [
    state.slice(0, index).trim(),
    state.slice(index + 1),
  ]);
  if (columnsCalled(layout, state).length > 0) return undefined;
  return splits.find(([column]) => columnsCalled(layout, column).length > 0) ?? splits[0];
}

/** Carries a column over to the values after it: `type=Alpha,Beta` becomes `type=Alpha` and `type=Beta`. */
function withColumns(layout: Layout, states: readonly StateRole[]): StateRole[] {
  let column: string | undefined;
  return states.map((state) => {
    if (typeof state !== "string" || columnsCalled(layout, state).some((j) => fold(layout.names[j]) === fold(state)))
      return state;
    const own = conditionOf(layout, state)?.[0];
    column = own ?? column;
    return own === undefined && column !== undefined ? `${column}=${state}` : state;
  });
}

/** The columns that `from` and `to` refer to. With `labels`, a name that matches no column is taken as a label. */
export function markerColumns(layout: Layout, { labels, from, to = [] }: StateRoles): string[] {
  const named = [from, ...withColumns(layout, to)]
    .filter((state) => typeof state === "string")
    .map((state) => conditionOf(layout, state)?.[0] ?? state);
  return named.filter((name) => labels === undefined || layout.names.some((own) => fold(own) === fold(name)));
}

/** The complete rows whose cell equals `value`, ignoring case or comparing as numbers. Throws if there are none. */
function rowsWith({ name, codes, texts }: Labels, value: string, layout: Layout, incomplete: Set<number>): Int32Array {
  const marks = texts.map(
    (text) => fold(text) === fold(value) || (value.trim() !== "" && readNumber(text, layout) === Number(value)),
  );
  const rows = indicesWhere(codes.length, (i) => marks[codes[i]] && !incomplete.has(i));
  if (rows.length > 0) return rows;
  const reason = marks.includes(true)
    ? `every row that has ${show(value)} has a missing value`
    : `no row has ${show(value)}; the values are ${listNames(texts.filter(Boolean).sort(), 30)}`;
  throw new TableError(reason, { column: name });
}

/** The complete rows that an indicator column marks. Throws if it marks none or all. */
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
function spellingsOf({ codes, texts }: Labels, isUnknown = isMissing): Map<string, string> {
  const counts = new Int32Array(texts.length);
  for (const code of codes) counts[code]++;
  const rarestFirst = [...texts.keys()].sort((a, b) => counts[a] - counts[b]).map((code) => texts[code]);
  return new Map(rarestFirst.filter((text) => !isUnknown(text)).map((text) => [fold(text), text]));
}

/** Each row's cell in its commonest spelling. By default only an empty cell is null, since NA may name a region. */
export function groupsOf(column: Labels, spellings = spellingsOf(column, (text) => text === "")): (string | null)[] {
  const texts = column.texts.map((text) => spellings.get(fold(text)) ?? null);
  return column.codes.map((code) => texts[code]);
}

/** Rejoins a label that was split at its commas, unless every part is itself a label. */
function rejoined(states: readonly StateRole[], labels: readonly string[]): StateRole[] {
  const keyOf = (text: string): string => fold(text).replace(/\s*,\s*/g, ",");
  const known = new Map(labels.map((label) => [keyOf(label), label]));
  const longest = labels.reduce((most, label) => Math.max(most, label.split(",").length), 1);
  const joined: StateRole[] = [];
  for (let k = 0; k < states.length; k++) {
    const [, column = "", first] = /^([^=]*=)?(.*)$/s.exec(String(states[k])) ?? [];
    const partsTo = (end: number): string[] => [first, ...states.slice(k + 1, end).map(String)];
    const isLabel = (parts: string[]): boolean =>
      known.has(keyOf(parts.join())) && !parts.every((part) => known.has(keyOf(part)));
    let end = Math.min(states.length, k + longest);
    while (end > k + 1 && !isLabel(partsTo(end))) end--;
    joined.push(end > k + 1 ? column + known.get(keyOf(partsTo(end).join())) : states[k]);
    k = end - 1;
  }
  return joined;
}

/** Builds the options `labels`, `from` and `to`. `read` maps each column name used in `roles` to its cells. */
export function stateOptions(
  layout: Layout,
  roles: StateRoles,
  read: Map<string, Labels>,
  incomplete: Set<number>,
): Pick<FitOptions, "from" | "to"> & { labels?: (string | null)[] } {
  const column = roles.labels === undefined ? undefined : read.get(roles.labels);
  const spellings = column ? spellingsOf(column) : new Map<string, string>();
  const known = [...spellings.values()].sort();

  /** Resolves a role to states. Numbers that all match labels, such as cluster numbers, are labels and not a point. */
  function statesOf(state: StateRole, option: "from" | "to"): StateOption[] {
    if (typeof state !== "string") {
      if (spellings.has(state.join())) return [state.join()];
      const labels = state.map((x) => known.find((text) => Number(text) === x));
      return labels.every((label) => label !== undefined) && (option === "to" || state.length === 1) ? labels : [state];
    }
    const [label, marker] = [spellings.get(fold(state)), read.get(state)];
    if (label !== undefined) return [label];
    const [name = "", value = ""] = conditionOf(layout, state) ?? [];
    const conditionColumn = read.get(name);
    if (conditionColumn && conditionColumn.name === column?.name && spellings.has(fold(value)))
      return statesOf(value, option);
    if (conditionColumn) return [{ rows: rowsWith(conditionColumn, value, layout, incomplete) }];
    if (marker) return [{ rows: markedRows(marker, option === "from" ? "first" : "last", incomplete) }];
    throw new TableError(`${option} is ${show(state)}, which no row has; the labels are ${listNames(known, 30)}`, {
      column: column?.name,
    });
  }
  const allTexts = [...read.values()].flatMap((own) => own.texts);
  return {
    labels: column && groupsOf(column, spellings),
    from: roles.from === undefined ? undefined : statesOf(roles.from, "from")[0],
    to: roles.to && withColumns(layout, rejoined(roles.to, allTexts)).flatMap((state) => statesOf(state, "to")),
  };
}
