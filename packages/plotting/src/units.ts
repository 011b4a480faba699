// Whether two columns are in one unit, so that they belong on equal axes.

/** Patterns for an axis name (x, easting, lon…) within a column name, and for a unit at its end. */
const AXIS = /(^|[^a-z])([a-z]|east(ing)?|north(ing)?|col(umn)?|row|l(on|ng|at)[a-z]*)(?=[^a-z]|$)/g;
const UNIT = /[([]([^)\]]+)[)\]]$|[ _.](mm|cm|km|[uµn]m|m|ft|px)$/;
/** Largest ratio of spans for equal axes. Beyond it the plot would show little more than a line. */
const MAX_SPAN_RATIO = 50;

/**
 * Whether two columns that were not standardised look like coordinates of one space: by their names, such as x and y,
 * PC1 and PC2, or two that end in the same unit; and by their `spans`.
 */
export function shareUnits(names: readonly string[], spans: readonly number[]): boolean {
  const lower = names.map((name) => name.replace(/([a-z])([XYZ])$/, "$1 $2").toLowerCase());
  const units = lower.map((name) => UNIT.exec(name)?.slice(1).join(""));
  const stems = lower.map((name) => name.replace(/\d+/g, "").replace(AXIS, "$1"));
  const areAlike = units.some(Boolean) ? units[0] === units[1] : stems[0] === stems[1];
  const [least, most] = [Math.min(...spans), Math.max(...spans)];
  return areAlike && (least === 0 || most <= MAX_SPAN_RATIO * least);
}
