// The first principal component, which a plot may show beside the curve.
import { type Fit, type Points, principalLine, resampleCurve } from "@principal-curves/core";
import {
  createSpace,
  fromSpace,
  indicesWhere,
  isScaled,
  rowOf,
  selectRows,
  withoutGrossOutlierRows,
  withWeight,
} from "@principal-curves/core/internal";
import { type Layer, lineLayer, type Series } from "./panel.js";
import { brokenAtSeams } from "./scene.js";

export const LINE = {
  line: { type: "boolean", default: false, description: "Add the best straight line, dashed, to compare" },
} as const;

/** The principal line of the rows, standardised if the fit's are. It has many vertices, since a view may bend it. */
export function straightLine(points: Points, result: Fit): Points {
  const rows = selectRows(
    points,
    indicesWhere(points.n, (i) => !rowOf(points, i).includes(Number.NaN)),
  );
  const weights = new Float64Array(rows.n).fill(1);
  const [geo, periodic] = [Boolean(result.space.geo), result.space.periodic?.map((period) => period?.length ?? null)];
  const space = createSpace(rows, weights, { scale: isScaled(result), geo, periodic });
  const { used } = withWeight(rows, withoutGrossOutlierRows(rows, weights));
  return brokenAtSeams(space, fromSpace(space, resampleCurve(principalLine(used.points, used.weights), 200).vertices));
}

export const STRAIGHT_LINE = { name: "straight line", colour: "#7c8390", dash: "6 4" };

/** The line within a frame, at whose edges it is cut off. */
export function straightLayer({ x, y }: Series): Layer {
  return (plot, frame) => {
    const within = (value: number, [low, high]: number[]): number =>
      value >= low && value <= high ? value : Number.NaN;
    const cut = { x: x.map((at) => within(at, frame.x.domain)), y: y.map((at) => within(at, frame.y.domain)) };
    return lineLayer([cut], 1.5, STRAIGHT_LINE, false)(plot, frame);
  };
}
