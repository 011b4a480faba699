// The points that are marked on the curves of a fit, independent of how they are drawn.
import type { Fit, Model, Points } from "@principal-curves/core";
import { pointsAt } from "@principal-curves/core/internal";

import { shownLineages } from "./line-styles.js";

/** A place on the curves that gets a mark. */
export interface Landmark {
  kind: "root" | "junction" | "branch" | "fate";
  /** The curve that it is on, and where. */
  branch: number;
  lambda: number;
  text?: string;
}

/** Most roots and branches that are labelled. More labels would hide the plot. */
const MAX_LABELS = { roots: 3, branches: 24 };

/**
 * The junctions; the midpoint of each of several curves, with its number or name; the end of each named lineage;
 * and the places where λ is 0, unless they are many.
 */
export function landmarksOf(
  model: Pick<Fit, "curves" | "junctions" | "space" | "lineages">,
  curveNames?: readonly string[],
): Landmark[] {
  const { curves } = model;
  const ends = new Map<number, { branch: number; lambda: number; degree: number }>();
  for (const [branch, { nodes, arcLength, length }] of curves.entries()) {
    for (const [side, node] of nodes.entries()) {
      const known = ends.get(node) ?? { branch, lambda: arcLength[0] + side * length, degree: 0 };
      ends.set(node, { ...known, degree: known.degree + 1 });
    }
  }
  const roots = [...ends.values()].filter(({ lambda }) => lambda === 0);
  const word = curves.length > roots.length ? "root" : "start";
  const isNamed = curves.length > 1 && curves.length <= MAX_LABELS.branches;
  // A lone lineage is named only if a label names it, and it has an end.
  const fates = shownLineages(model).filter(
    ({ name, curve }) => curves.length > 1 || !(curve.closed || name === "lineage 1"),
  );
  return [
    ...[...ends.values()]
      .filter(({ degree, lambda }) => degree > 2 && lambda > 0)
      .map((end): Landmark => ({ ...end, kind: "junction" })),
    ...(isNamed ? curves : []).map(
      ({ arcLength, length }, branch): Landmark => ({
        kind: "branch",
        branch,
        lambda: arcLength[0] + length / 2,
        text: curveNames?.[branch] ?? String(branch),
      }),
    ),
    ...fates.slice(0, MAX_LABELS.branches).map(
      ({ name, branches, curve }): Landmark => ({
        kind: "fate",
        branch: branches[branches.length - 1],
        lambda: curve.length,
        text: name,
      }),
    ),
    ...(roots.length > MAX_LABELS.branches ? [] : roots).map(
      (end): Landmark => ({ ...end, kind: "root", text: roots.length > MAX_LABELS.roots ? undefined : word }),
    ),
  ];
}

/** The coordinates of the landmarks, in the user's units. */
export function placesOf(model: Pick<Model, "curves" | "space">, marks: readonly Landmark[]): Points {
  return pointsAt(
    model as Model,
    marks.map(({ lambda }) => lambda),
    marks.map(({ branch }) => branch),
  );
}

/** Whether the rows lie so near the curves that a normal line would hide them. `zoom` is pixels per unit of λ. */
export function isThin({ distance }: Fit, zoom: number): boolean {
  let [near, known] = [0, 0];
  for (let i = 0; i < distance.length; i++) {
    known += Number(distance[i] >= 0);
    near += Number(distance[i] * zoom < 4);
  }
  return near > 0.7 * known;
}
