// Chooses the fates (terminal states) from the vote and the user's options.
import { type FitterInput, InputError, type Labels } from "@principal-curves/core";
import { commonestLabel, extent, quantile, selectValues, show, sum } from "@principal-curves/core/internal";
import type { RootedGraph } from "../graph/rooted-graph.js";
import { type Grown, growTree, lastCells } from "../tree/grow.js";
import { levelsOf, routeTo } from "../tree/routes.js";
import { labelledFate } from "./labelled.js";

/** Labels add at most this many fates. */
const MAX_LABELLED = 20;
/** An unlisted fate is on a lineage if the random walks to a listed one make this many visits to its later half. */
const MIN_VISITS = 0.25;

/** Grows the tree to the voted fates and then, one at a time, to each label that lies off it. */
function followLabels(graph: RootedGraph, voted: Int32Array[]): Grown {
  const labelled: Int32Array[] = [];
  for (;;) {
    // Drop a voted fate if labelled fates already hold half its cells.
    const taken = new Set(labelled.flatMap((fate) => [...fate]));
    const left = voted.filter((fate) => fate.filter((i) => taken.has(i)).length < fate.length / 2);
    const grown = growTree(graph, [...left, ...labelled]);
    const next = labelled.length < MAX_LABELLED && labelledFate(grown.tree, graph, left, labelled);
    if (!next) return grown;
    labelled.push(next);
  }
}

/** Grows the tree to `fates`, ignoring the cells of `others` and those that lie beyond every fate. */
function growOnlyTo(graph: RootedGraph, fates: Int32Array[], others: Int32Array[]): Grown {
  const { cells, level } = graph;
  const last = extent(fates.map((fate) => quantile(selectValues(level, fate), 0.99)))[1];
  const weights = cells.weights.map((weight, i) => (level[i] > last ? 0 : weight));
  for (const fate of others) for (const i of fate) weights[i] = 0;
  for (const fate of fates) for (const i of fate) weights[i] = cells.weights[i];
  return growTree(graph, fates, weights);
}

/** The voted fates that no route to a given one enters. */
function unlisted(graph: RootedGraph, given: Int32Array[], voted: Int32Array[]): Int32Array[] {
  const levels = levelsOf(graph);
  const routes = given.map((fate) => routeTo(fate, graph, levels));
  return voted.filter((fate) => {
    const middle = quantile(selectValues(graph.level, fate), 0.5);
    const late = fate.filter((i) => graph.level[i] >= middle);
    return routes.every(({ visits }) => sum(selectValues(visits, late)) < MIN_VISITS);
  });
}

function warningOf(fate: Int32Array, { cells }: RootedGraph, labels?: Labels): string {
  const share = Math.max(1, Math.round((100 * sum(selectValues(cells.weights, fate))) / cells.weights.length));
  const label = labels?.names[commonestLabel(cells.labels, fate)];
  const mostly = label ? `, mostly ${show(label)},` : "";
  return `About ${share}% of the rows${mostly} lie towards an end that was not given, and have no lineage of their own`;
}

/** The tree to the voted, labelled or `given` fates, with any warnings for the user. */
export function chooseTree(
  graph: RootedGraph,
  voted: Int32Array[],
  given: Int32Array[] | undefined,
  { states, shape, closed }: FitterInput,
): Grown & { warnings: string[] } {
  const found = voted.length > 0 ? voted : [lastCells(graph)];
  if (given) {
    const atRoot = given.findIndex((fate) => quantile(selectValues(graph.level, fate), 0.9) === 0);
    if (atRoot >= 0)
      throw new InputError(`the end ${states?.fates?.[atRoot].name} lies at the root, so no lineage leads to it`);
    const others = unlisted(graph, given, voted);
    // A label may reveal one more unlisted fate than the vote did.
    const listed = new Set([...given, ...others].flatMap((fate) => [...fate]));
    const labelled = states?.labels && labelledFate(growTree(graph, [...others, ...given]).tree, graph, given, []);
    if (labelled && !labelled.some((i) => listed.has(i))) others.push(labelled);
    return {
      ...growOnlyTo(graph, given, others),
      warnings: others.map((fate) => warningOf(fate, graph, states?.labels)),
    };
  }
  if (shape ? shape === "curve" : closed === false) {
    const bulk = (fate: Int32Array): number => sum(selectValues(graph.depth, fate));
    const [main, ...others] = found.toSorted((a, b) => bulk(b) - bulk(a));
    return { ...growOnlyTo(graph, [main], others), warnings: [] };
  }
  return { ...followLabels(graph, found), warnings: [] };
}
