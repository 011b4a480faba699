import { Curve } from "@principal-curves/core/assembly/curve";
import { createDoubles, Doubles, give } from "@principal-curves/core/assembly/host";
import { locate, within } from "@principal-curves/core/assembly/numbers";
import { createPoints, Points, squaredDistance } from "@principal-curves/core/assembly/points";
import { Tube } from "./model";

/** Strands within this many standard deviations of the noise may cross. */
const CONTACT: f64 = 4.5;
/** They must be this many times as far apart along the curve, or they are the two arms of a corner. */
const DETOUR: f64 = 8;

/** Writes the offset of vertex `k` from segment `l` to the first row of `offset`, and returns its length. */
function offsetFrom(curve: Curve, k: i32, l: i32, offset: Points): f64 {
  const vertices = curve.vertices;
  const length = curve.positions[l + 1] - curve.positions[l];
  const nearer = squaredDistance(vertices, k, vertices, l) - squaredDistance(vertices, k, vertices, curve.next(l));
  curve.writePoint(l, within(0.5 + nearer / (2 * length * length), 0, 1), offset, 0);
  const distance = sqrt(squaredDistance(vertices, k, offset, 0));
  for (let j = 0; j < offset.dim; j++) offset.data[j] = vertices.data[k * offset.dim + j] - offset.data[j];
  return distance;
}

/** The nearest segment to vertex `k` within `reach`, among those that are far from it along the curve; or −1. */
function partnerOf(curve: Curve, k: i32, reach: f64, offset: Points): i32 {
  const positions = curve.positions;
  const vertices = curve.vertices;
  let partner = -1;
  let least = reach;
  for (let l = 0; l < curve.segments; ) {
    const ahead = positions[k] - (positions[l] + positions[l + 1]) / 2;
    const apart = min(abs(ahead), curve.closed ? curve.length - abs(ahead) : Infinity);
    // The curve needs this much more length to come within reach, or to leave the stretch about the vertex.
    let slack = sqrt(inline.always(squaredDistance(vertices, k, vertices, l))) - reach;
    if (abs(ahead) <= DETOUR * reach) slack = max(slack, ahead + DETOUR * reach);
    else if (apart > DETOUR * reach && slack < positions[l + 1] - positions[l]) {
      const distance = offsetFrom(curve, k, l, offset);
      if (distance < least) partner = l;
      least = min(least, distance);
    }
    const next = positions[l] + slack;
    l = next < positions[l + 1] ? l + 1 : next < curve.length ? max(l + 1, locate(positions, next)) : curve.segments;
  }
  return partner;
}

/** How near vertex `k` must come to a distant part of the curve to be in contact with it. */
function reachOf(tube: Tube, k: i32): f64 {
  const l = min(k, tube.curve.segments - 1);
  return CONTACT * sqrt(tube.variance[k]) + 0.7 * (tube.curve.positions[l + 1] - tube.curve.positions[l]);
}

/** Each vertex's distance from the part that it is in contact with; no less than its reach if there is none. */
export function clearances(tube: Tube): Doubles {
  const curve = tube.curve;
  const offset = createPoints(1, curve.vertices.dim);
  const found = createDoubles(curve.vertices.n).fill(curve.length);
  for (let k = 0; k < tube.variance.length; k++) {
    const reach = reachOf(tube, k);
    const partner = partnerOf(curve, k, reach, offset);
    found[k] = partner < 0 ? reach : offsetFrom(curve, k, partner, offset);
  }
  return found;
}

/**
 * Gives each stretch that comes near a distant part of the curve: from, to, how close it comes (1 if they meet, 0 at
 * the limit), and the cosine between its offsets from that part on arriving and on leaving (−1 at a crossing).
 */
export function contacts(): void {
  const tube = new Tube();
  const curve = tube.curve;
  const offset = createPoints(1, curve.vertices.dim);
  const arriving = createDoubles(offset.dim);
  const found: f64[] = [];
  for (let k = 0, inside = false; k < curve.vertices.n; k++) {
    const reach = reachOf(tube, k);
    const partner = partnerOf(curve, k, reach, offset);
    const arrives = !inside;
    inside = partner >= 0;
    if (!inside) continue;
    const distance = max(f64.MIN_NORMAL_VALUE, offsetFrom(curve, k, partner, offset));
    for (let value = 0; arrives && value < 4; value++) found.push(value ? 0 : curve.positions[k]);
    let cosine: f64 = 0;
    for (let j = 0; j < offset.dim; j++) {
      if (arrives) arriving[j] = offset.data[j] / distance;
      cosine += (arriving[j] * offset.data[j]) / distance;
    }
    const last = found.length - 1;
    found[last - 2] = curve.positions[k];
    found[last - 1] = max(found[last - 1], 1 - (distance * distance) / (reach * reach));
    found[last] = cosine;
  }
  give("contacts", StaticArray.fromArray<f64>(found));
}
