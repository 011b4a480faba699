// Chooses the fates (terminal states) from the vote and the user's options.
import { type FitterInput, InputError } from "@principal-curves/core";
import { commonestLabel, selectValues, show, sum } from "@principal-curves/core/internal";
import type { Denoised } from "../denoise.js";
import type { Root } from "../states/states.js";
import { voteOnEnds } from "./vote.js";

/** The fates to grow a tree to, which are none for one lineage; the cells that must not bend it; and any warnings. */
export interface Choice {
  fates: Int32Array[];
  ignored: Int32Array[];
  warnings: string[];
}

const UNLISTED = "lie towards an end that was not given, and have no lineage of their own";
const ASIDE = "lie far from the others, and have no lineage of their own; if they are a fate, give all the ends";

/** The fates that were `given`, or else those of the vote; or only the main one, if one curve is asked for. */
export function chooseFates(
  cells: Denoised,
  root: Root,
  given: Int32Array[] | undefined,
  { states, shape, closed }: FitterInput,
): Choice {
  function warningOf(rows: Int32Array, remark: string): string {
    const share = Math.max(1, Math.round((100 * sum(selectValues(cells.weights, rows))) / cells.weights.length));
    const label = states?.labels?.names[commonestLabel(cells.labels, rows)];
    return `About ${share}% of the rows${label ? `, mostly ${show(label)},` : ""} ${remark}`;
  }
  const atRoot = given?.findIndex((fate) => fate.every((i) => root.cells.includes(i))) ?? -1;
  if (atRoot >= 0) {
    throw new InputError(`the end ${states?.fates?.[atRoot].name} lies at the root, so no lineage leads to it`);
  }
  const { ends, aside } = voteOnEnds(cells, { root, fates: given ?? [] });
  const branches = ends.map(({ branch }) => branch);
  if (given) {
    const ignored = [...branches, aside].filter(({ length }) => length > 0);
    return { fates: given, ignored, warnings: ignored.map((rows) => warningOf(rows, UNLISTED)) };
  }
  const count = (shape ? shape === "curve" : closed === false) ? 1 : ends.length;
  return {
    fates: ends.length > 1 ? ends.slice(0, count).map(({ fate }) => fate) : [],
    ignored: [...branches.slice(count), aside],
    warnings: aside.length > 0 ? [warningOf(aside, ASIDE)] : [],
  };
}
