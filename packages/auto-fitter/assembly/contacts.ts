import { createDoubles, createIntegers, giveIntegers, takeDoubles } from "@principal-curves/core/assembly/host";
import { lesser } from "@principal-curves/core/assembly/numbers";
import { squaredDistance } from "@principal-curves/core/assembly/points";
import { Tube } from "./model";

/** Strands within this many standard deviations of the noise may cross. */
const CONTACT: f64 = 4.5;
/** They must be this many times as far apart along the curve, or they are the two arms of a corner. */
const DETOUR: f64 = 8;

/** Gives 1 for each vertex that comes near a distant part of the curve. It also takes the spacing of the vertices. */
export function contacts(): void {
  const tube = new Tube();
  const spacing = takeDoubles("spacing");
  const curve = tube.curve;
  const vertices = curve.vertices;
  const reach = createDoubles(vertices.n);
  const touches = createIntegers(vertices.n);
  for (let k = 0; k < vertices.n; k++) {
    reach[k] = CONTACT * sqrt(tube.variance[k]) + 0.7 * spacing[k];
    for (let l = 0; l < k; l++) {
      const near = lesser(reach[k], reach[l]);
      if (inline.always(squaredDistance(vertices, k, vertices, l)) > near * near) continue;
      const apart = curve.positions[k] - curve.positions[l];
      if (min(apart, curve.closed ? curve.length - apart : apart) > DETOUR * near) touches[k] = touches[l] = 1;
    }
  }
  giveIntegers("touches", touches);
}
