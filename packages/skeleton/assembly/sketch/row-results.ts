import {
  createIntegers,
  Doubles,
  giveIntegers,
  Integers,
  nextRows,
  takeDoubles,
  takeIntegers,
} from "@principal-curves/core/assembly/host";
import { CANDIDATES } from "./candidates";
import { Objective } from "./objective";
import { Pairs } from "./pairs";

/** Gives the rows that have each of the first `count` segments among their `chosen` pairs, one list after another. */
export function giveMembers(pairs: Pairs, chosen: Integers, count: i32): void {
  const firsts = createIntegers(count + 1);
  for (let c = 0; c < chosen.length; c++) {
    if (chosen[c] >= 0 && pairs.segment[chosen[c]] < count) firsts[pairs.segment[chosen[c]]]++;
  }
  for (let k = 0; k < count; k++) firsts[k + 1] += firsts[k];
  const members = createIntegers(firsts[count]);
  for (let c = chosen.length - 1; c >= 0; c--) {
    if (chosen[c] < 0 || pairs.segment[chosen[c]] >= count) continue;
    const k = pairs.segment[chosen[c]];
    firsts[k]--;
    members[firsts[k]] = c / CANDIDATES;
  }
  giveIntegers("firsts", firsts);
  giveIntegers("members", members);
}

/** The per-row arrays that a refit writes, as described in `src/sketch/patch.ts`. */
export class RowResults {
  private readonly ids: Integers = takeIntegers("ids");
  private readonly near: Integers = takeIntegers("nextNear");
  private readonly intensities: Doubles = takeDoubles("intensities");
  private readonly rowScores: Doubles = takeDoubles("rowScores");
  private readonly intensity: Doubles = takeDoubles("intensity");
  private readonly ambiguous: Doubles = takeDoubles("ambiguous");

  write(pairs: Pairs, score: Objective, chosen: Integers): void {
    const terms = score.rows.data;
    for (let i = 0, count = nextRows(); count > 0; count = nextRows()) {
      for (let r = 0; r < count; r++, i++) {
        this.rowScores[r] = terms[3 * i];
        this.intensity[r] = terms[3 * i + 1];
        this.ambiguous[r] = terms[3 * i + 2];
        for (let k = 0; k < CANDIDATES; k++) {
          const p = chosen[i * CANDIDATES + k];
          this.near[r * CANDIDATES + k] = p < 0 ? -1 : this.ids[pairs.segment[p]];
          this.intensities[r * CANDIDATES + k] = p < 0 ? 0 : pairs.intensity[p];
        }
      }
    }
  }
}
