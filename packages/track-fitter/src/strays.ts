// Where passes repeat one route, sets aside what only one of them did: a trip elsewhere, or a jump at either end.
import { createCurve, type Points } from "@principal-curves/core";
import {
  cumulativeSums,
  distanceOf,
  linspace,
  pointsAlong,
  quantile,
  selectRows,
  sum,
} from "@principal-curves/core/internal";
import { BoxIndex } from "./box-index.js";
import { projectionsWithin } from "./local-projection.js";
import { sliceTrace, type Trace } from "./trace.js";
import { typicalOf } from "./tracks.js";

/** A trace is probed at this many points for each length of the typical trace, and at no fewer in all. */
const PROBES = 20;
/** A trace shares the route if others go with it for this fraction of its length, or of the typical trace's. */
const MIN_SHARED = 0.25;
/** A jump is `steps` times the 90th percentile of a trace's steps. What lies beyond must span `span` of it. */
const JUMP = { steps: 3, span: 0.25 };

/** Whether any other trace comes within the corridor of a point. */
type HasCompany = (point: Points) => boolean;

function companyOf(traces: Trace[], corridor: number): HasCompany[] {
  const index = new BoxIndex(
    traces.map(({ centroids }) => centroids),
    () => corridor,
  );
  return traces.map((_, own) => (point) => {
    const isNear = (other: number): boolean =>
      other !== own && projectionsWithin(traces[other].curve, point, 0, corridor).length > 0;
    // Among thousands of passes along one route, nearly any will do, so the index is the last resort.
    return isNear((own + 1) % traces.length) || isNear((own + 2) % traces.length) || index.around(point).some(isNear);
  });
}

/** Drops the spots at each end of a trace that it leaves or reaches by a jump, where no other trace goes. The search ends where the trace has company, `minShared` from the last jump. */
function withoutLoneJumps(trace: Trace, hasCompany: HasCompany, minShared: number): Trace {
  const { centroids } = trace;
  const steps = Float64Array.from({ length: centroids.n - 1 }, (_, k) => distanceOf(centroids, k, k + 1));
  const along = cumulativeSums(steps);
  const long = quantile(steps, 0.9);
  const [first, last] = [1, -1].map((inwards) => {
    let end = inwards > 0 ? 0 : centroids.n - 1;
    for (let k = end, span = 0, jump = JUMP.steps * long; k + inwards >= 0 && k + inwards < centroids.n; k += inwards) {
      span = Math.max(span, distanceOf(centroids, end, k));
      if (Math.abs(along[k] - along[end]) >= minShared && hasCompany(selectRows(centroids, [k]))) break;
      const step = steps[Math.min(k, k + inwards)];
      if (step <= jump || span >= JUMP.span * step) continue;
      const way = createCurve(selectRows(centroids, [k, k + inwards]));
      if ([1 / 3, 2 / 3].every((share) => hasCompany(pointsAlong(way, [share * step])))) break;
      // A receiver that is finding its place closes in by ever shorter jumps.
      [end, span, jump] = [k + inwards, 0, long];
    }
    return end;
  });
  return first < last && last - first < steps.length ? sliceTrace(trace, first, last + 1) : trace;
}

/**
 * The traces without those that went elsewhere. One that leads from some traces to others is kept. If most traces have
 * no company, they lie end to end, and all are kept whole.
 */
export function withoutStrays(traces: Trace[], corridor: number): Trace[] {
  const company = companyOf(traces, corridor);
  const typical = typicalOf(traces.map(({ curve }) => curve.length));
  const shares = traces.map(({ curve, centroids }, t) => {
    const count = Math.max(PROBES, Math.min(centroids.n, Math.ceil((PROBES * curve.length) / typical)));
    const probes = linspace(0.5 / count, 1 - 0.5 / count, count);
    const shared = sum(probes.map((share) => Number(company[t](pointsAlong(curve, [share * curve.length])))));
    return ((shared / count) * curve.length) / Math.min(curve.length, typical);
  });
  if (quantile(shares, 0.5) < 2 * MIN_SHARED) return traces;
  return traces.flatMap((trace, t) => {
    const [head, tail] = [0, trace.curve.length].map((at) => company[t](pointsAlong(trace.curve, [at])));
    return shares[t] >= MIN_SHARED || (head && tail) ? withoutLoneJumps(trace, company[t], MIN_SHARED * typical) : [];
  });
}
