// The segments that each row may belong to. The host knows a segment by its id, and a patch by its index.
import { createIntegers, Integers, takeFlag, takeIntegers } from "@principal-curves/core/assembly/host";
import { NeighbourIndex } from "@principal-curves/core/assembly/neighbour-index";
import { Points, takePoints } from "@principal-curves/core/assembly/points";
import { Segments } from "./segments";

/** Number of candidate segments stored for each row. */
export const CANDIDATES = 4;
/** Number of nearest probe points whose segments a row is also paired with. */
const NEAREST_PROBES = 4;

/** For each id, the index of its segment, or −1 if that is not in the patch. Id −1 comes first. */
function indicesOfIds(ids: Integers, near: Integers): Integers {
  let largest = -1;
  for (let k = 0; k < ids.length; k++) largest = max(largest, ids[k]);
  for (let k = 0; k < near.length; k++) largest = max(largest, near[k]);
  const indices = createIntegers(largest + 2).fill(-1);
  for (let k = 0; k < ids.length; k++) indices[ids[k] + 1] = k;
  return indices;
}

/**
 * Lists the segments of each row, those of row `i` from `firsts[i]`: its stored candidates, and the owners of the probe
 * points nearest to it, if any are given.
 */
export function listCandidates(points: Points, segments: Segments, firsts: Integers): Integers {
  const near = takeIntegers("near");
  const owners = takeIntegers("owners");
  const indices = indicesOfIds(takeIntegers("ids"), near);
  const probes = new NeighbourIndex(takePoints("probes"), NEAREST_PROBES);
  const probed = probes.rows.length;
  // After an edit the stored candidates are stale, so every row is paired with every active segment.
  const always = takeFlag("moved") ? segments.active : 0;
  const listed = createIntegers(points.n * (always + CANDIDATES + probed));
  const lastRow = createIntegers(segments.all.length).fill(-1);
  let count = 0;
  for (let i = 0; i < points.n; i++) {
    for (let k = 0; k < always; k++) listed[count++] = k;
    if (probed > 0) probes.find(points, i);
    for (let c = 0; c < CANDIDATES + probed; c++) {
      const k = indices[1 + (c < CANDIDATES ? near[i * CANDIDATES + c] : owners[probes.rows[c - CANDIDATES]])];
      if (k < always || lastRow[k] === i) continue;
      lastRow[k] = i;
      listed[count++] = k;
    }
    firsts[i + 1] = count;
  }
  return listed;
}
