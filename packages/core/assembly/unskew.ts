// The transforms of `src/geometry/unskew.ts`, two values at a time.
import { logPair } from "./elementary";
import { createDoubles, Doubles, give, nextRows, takeDoubles, takeIntegers } from "./host";
import { at } from "./memory";
import { sumOfPair } from "./numbers";

enum Kind {
  None,
  Log,
  Asinh,
}

/** A list of transforms. */
class Transforms {
  readonly kinds: StaticArray<i32> = takeIntegers("kinds");
  readonly origins: Doubles = takeDoubles("origins");
  readonly widths: Doubles = takeDoubles("widths");
}

/** (x − origin) / width */
function standardised(x: v128, origin: f64, width: f64): v128 {
  return f64x2.div(f64x2.sub(x, f64x2.splat(origin)), f64x2.splat(width));
}

/** g(u). Adding x − x to a logarithm of x passes on a NaN, which it would lose. */
function bent(kind: Kind, u: v128): v128 {
  const zero = f64x2.splat(0);
  const one = f64x2.splat(1);
  if (kind === Kind.None) return u;
  const x =
    kind === Kind.Log ? f64x2.add(one, u) : f64x2.add(f64x2.abs(u), f64x2.sqrt(f64x2.add(one, f64x2.mul(u, u))));
  const logarithm = f64x2.add(inline.always(logPair(x)), f64x2.sub(u, u));
  return v128.bitselect(logarithm, kind === Kind.Log ? u : f64x2.neg(logarithm), f64x2.gt(u, zero));
}

/** −log g′(u), given g(u). */
function logFlattening(kind: Kind, u: v128, g: v128): v128 {
  if (kind === Kind.None) return f64x2.splat(0);
  if (kind === Kind.Log) return f64x2.pmax(g, f64x2.splat(0));
  return f64x2.mul(f64x2.splat(0.5), inline.always(logPair(f64x2.add(f64x2.splat(1), f64x2.mul(u, u)))));
}

/** Transforms each column. */
export function unskew(): void {
  const transforms = new Transforms();
  const from = takeDoubles("from");
  const to = takeDoubles("to");
  const dim = transforms.kinds.length;
  for (let n = nextRows(); n > 0; n = nextRows()) {
    memory.copy(changetype<usize>(to), changetype<usize>(from), ((n * dim) as usize) << 3);
    for (let j = 0; j < dim; j++) {
      const kind = transforms.kinds[j];
      const origin = transforms.origins[j];
      const width = transforms.widths[j];
      for (let i = 0; kind !== Kind.None && i < n; i += 2) {
        const first = i * dim + j;
        const second = min(i + 1, n - 1) * dim + j;
        const u = standardised(f64x2.replace_lane(f64x2.splat(from[first]), 1, from[second]), origin, width);
        const g = inline.always(bent(kind, u));
        to[first] = origin + width * f64x2.extract_lane(g, 0);
        to[second] = origin + width * f64x2.extract_lane(g, 1);
      }
    }
  }
}

/** A copy of some values, padded to an even length with `filler`. */
function padded(values: Doubles, filler: f64): usize {
  const copy = createDoubles(values.length + 1).fill(filler);
  for (let i = 0; i < values.length; i++) copy[i] = values[i];
  return changetype<usize>(copy);
}

/**
 * Gives for each transform the profile log-likelihood per row, up to a constant, if the transformed values are normal:
 * mean log g′ − log σ̂.
 */
export function normalLikelihoods(): void {
  const transforms = new Transforms();
  const given = takeDoubles("values");
  // The moments are taken about a middle value, so that they do not cancel.
  const middle = given[given.length >> 1];
  const values = padded(given, middle);
  const proportions = padded(takeDoubles("proportions"), 0);
  const likelihoods = createDoubles(transforms.kinds.length);
  for (let k = 0; k < likelihoods.length; k++) {
    const kind = transforms.kinds[k];
    const origin = transforms.origins[k];
    const width = transforms.widths[k];
    const centre = bent(kind, standardised(f64x2.splat(middle), origin, width));
    let sums = f64x2.splat(0);
    let squares = sums;
    let flattening = sums;
    for (let i = 0; i < given.length; i += 2) {
      const share = v128.load(at(proportions, i));
      const u = standardised(v128.load(at(values, i)), origin, width);
      const g = inline.always(bent(kind, u));
      const offset = f64x2.sub(g, centre);
      sums = f64x2.add(sums, f64x2.mul(share, offset));
      squares = f64x2.add(squares, f64x2.mul(f64x2.mul(share, offset), offset));
      flattening = f64x2.add(flattening, f64x2.mul(share, inline.always(logFlattening(kind, u, g))));
    }
    const mean = sumOfPair(sums);
    const deviation = abs(width) * sqrt(sumOfPair(squares) - mean * mean);
    likelihoods[k] = -sumOfPair(flattening) - f64x2.extract_lane(logPair(f64x2.splat(deviation)), 0);
  }
  give("likelihoods", likelihoods);
}
