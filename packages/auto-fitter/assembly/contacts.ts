import { Curve } from "@principal-curves/core/assembly/curve";
import { createDoubles, Doubles, give } from "@principal-curves/core/assembly/host";
import { locate, within } from "@principal-curves/core/assembly/numbers";
import { createPoints, Points, squaredDistance } from "@principal-curves/core/assembly/points";
import { Tube } from "./model";

/** Distance in σ within which two parts of the curve are in contact. */
const CONTACT_SIGMAS: f64 = 4.5;
/** Their distance along the curve must be this multiple of that, or they are just the two sides of a corner. */
const MIN_DETOUR: f64 = 8;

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
    // Arc length that can be skipped before the curve could come within reach, or leave the vertex's neighbourhood.
    let slack = sqrt(inline.always(squaredDistance(vertices, k, vertices, l))) - reach;
    if (abs(ahead) <= MIN_DETOUR * reach) slack = max(slack, ahead + MIN_DETOUR * reach);
    else if (apart > MIN_DETOUR * reach && slack < positions[l + 1] - positions[l]) {
      const distance = offsetFrom(curve, k, l, offset);
      if (distance < least) partner = l;
      least = min(least, distance);
    }
    const next = positions[l] + slack;
    l = next < positions[l + 1] ? l + 1 : next < curve.length ? max(l + 1, locate(positions, next)) : curve.segments;
  }
  return partner;
}

/** Distance within which vertex `k` is in contact with a distant part of the curve. */
function reachOf(tube: Tube, k: i32): f64 {
  const l = min(k, tube.curve.segments - 1);
  return CONTACT_SIGMAS * sqrt(tube.variance[k]) + 0.7 * (tube.curve.positions[l + 1] - tube.curve.positions[l]);
}

/** Each vertex's distance from the part of the curve that it is in contact with, or `reachOf` if there is none. */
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
 * Finds the intervals in contact with a distant part of the curve. Each has four values: from, to, closeness (1 if they
 * meet, 0 at the limit), and the cosine between its offsets from that part on entry and on exit (−1 at a crossing).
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
