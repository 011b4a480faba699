// Places the rows of a table on a saved model.
import type { Group, GroupFits } from "@principal-curves/analysis";
import { gatherGroups } from "@principal-curves/analysis/internal";
import { type Fit, type GroupModels, type Missing, type Model, type Points, project } from "@principal-curves/core";
import {
  checkSameCrs,
  columnCount,
  factorise,
  groupRows,
  selectRows,
  show,
  sum,
} from "@principal-curves/core/internal";
import type { ColumnRoles, Data } from "./data.js";
import { TableError } from "./errors.js";
import { columnsCalled, findColumn, findColumns, fold, ownLonLat } from "./table/columns.js";
import type { Layout } from "./table/table.js";

/** What a saved model says of the table that it needs. `by` names the column of groups, if each has a model. */
export type ModelColumns = Pick<Model, "columns" | "space"> & { by?: string };

/** The model, or that of each group. */
export const savedModels = (saved: Model | GroupModels): Model[] =>
  "groups" in saved ? saved.groups.map(({ fit }) => fit) : [saved];

/** Throws if the coordinates of some geometry are not in the units of the model. */
function checkSameUnits({ space, columns }: ModelColumns, { stored, names }: Layout): void {
  const { geo, crs } = stored ?? {};
  checkSameCrs(space.crs, crs);
  if (geo === undefined || geo === (space.geo !== undefined) || columns?.every((name) => names.includes(name))) return;
  const reason = geo
    ? "are degrees, but the model was fitted without"
    : "are not degrees, but the model was fitted with";
  throw new TableError(`its coordinates ${reason} --geo`, { option: "columns" });
}

/** Indices of the table's columns that correspond to the model's: those requested, or else matched automatically. */
export function matchColumns(model: ModelColumns, layout: Layout, asked?: readonly string[]): number[] {
  if (!asked) checkSameUnits(model, layout);
  const { columns: saved, space } = model;
  const dim = columnCount(space);
  const unnamed =
    !saved || !layout.header || saved.every((name) => /^column\d+$/.test(name) && !layout.names.includes(name));
  const byPosition = unnamed && layout.names.length === dim ? [...layout.names.keys()] : undefined;
  const isNamed = saved?.every((name) => layout.names.includes(name));
  const geometry = layout.stored?.geo === false && !isNamed ? layout.stored.coordinates : undefined;
  const found =
    (asked && findColumns(layout, asked)) ??
    (space.geo && ownLonLat(layout)) ??
    byPosition ??
    geometry ??
    saved?.map((name) => findColumn(layout, name));
  // Under `geo` a third column is the elevation, which is not used in projection.
  if (found?.length === dim || (space.geo && found?.length === 3)) return found.slice(0, dim);
  throw new TableError(`the model needs ${dim} columns; name them in its order`, { option: "columns" });
}

/** The column that has the groups of a model for each `by`: the one requested, or else the one of that name. */
export function groupColumn(by: string, layout: Layout, asked?: string): string {
  if (asked !== undefined || layout.names.some((name) => fold(name) === fold(by))) return asked ?? by;
  throw new TableError(`there is a model for each ${show(by)}, but no such column; name the one that has the groups`, {
    option: "by",
  });
}

/** Returns a function that gives the index of a group's model, or −1. Its name may be in any letter case. */
export function groupFinder({ groups }: GroupModels): (name?: string | null) => number {
  const indices = new Map(groups.map(({ key }, g) => [fold(String(key)), g]));
  return (name) => indices.get(fold(name ?? "")) ?? -1;
}

/** These roles, changed so that the table is read with the columns of a model, in its order. */
export function rolesFor(model: ModelColumns, layout: Layout, roles: ColumnRoles): ColumnRoles {
  const nameOf = (j: number): string =>
    columnsCalled(layout, layout.names[j]).length === 1 ? layout.names[j] : `${j + 1}`;
  if (model.by === undefined && roles.by !== undefined)
    throw new TableError("the model has no groups, but a column of them was named", { option: "by" });
  return {
    ...roles,
    columns: matchColumns(model, layout, roles.columns).map(nameOf),
    geo: model.space.geo?.sky ? "sky" : model.space.geo !== undefined,
    by: model.by && groupColumn(model.by, layout, roles.by),
  };
}

function placePoints(model: Model, points: Points, missing: Missing = "skip"): Fit {
  const placed = project(model, points, { missing });
  const squares = placed.distance.filter(Number.isFinite).map((distance) => distance ** 2);
  const meanSquaredDistance = sum(squares) / (squares.length || 1);
  // The details of a model are about the rows that it was fitted to.
  return {
    ...model,
    ...placed,
    details: {},
    converged: true,
    iterations: 0,
    history: [],
    meanSquaredDistance,
    perRow: {},
  };
}

/**
 * Projects a table's points on a saved model, or each group's on its own, and gives the result in the form of a fit.
 * The points must have the model's columns, in its order.
 */
export function placeData(saved: Model | GroupModels, { points, by, options }: Data): Fit | GroupFits {
  if (!("groups" in saved)) return placePoints(saved, points, options.missing);
  if (!by) throw new TableError(`there is a model for each ${show(saved.by)}; read the groups too`, { option: "by" });
  const { levels, codes: group } = factorise(
    by.values,
    () => {},
    (name) => name ?? undefined,
  );
  const groups = groupRows(group, levels.length).map((rows, g): Group => ({ key: levels[g], rows }));
  const indexOf = groupFinder(saved);
  const results = groups.map(({ key, rows }) => {
    const model = saved.groups[indexOf(String(key))]?.fit;
    return model ? placePoints(model, selectRows(points, rows), options.missing) : { reason: "it has no saved model" };
  });
  return gatherGroups({ by: by.name, group, groups }, results);
}
