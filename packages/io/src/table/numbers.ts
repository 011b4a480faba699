import { show } from "@principal-curves/core/toolkit";

/** A decimal mark. */
export type Decimal = "." | ",";

/** The number format of a table. */
export interface NumberStyle {
  decimal: Decimal;
  /** Whether the other mark is known to group thousands. */
  grouped: boolean;
  /** Whether every number with a mark is shaped like 1,234, so that the mark could mean either. */
  ambiguous: boolean;
}

const MISSING = /^(|na|n\/a|n\.a\.|#n\/a|#na|<na>|-?nan|null|none|nil|missing|\\n|[.?–—]|-+)$/i;
const PLAIN = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const AMBIGUOUS = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;
const GROUPED = { ".": /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/, ",": /^[+-]?[1-9]\d{0,2}(\.\d{3})+(,\d*)?$/ };
const SPACED = /^[+-]?\d{1,3}([\s'’]\d{3})+([.,]\d*)?$/;
const NUMBER_LIKE = /^([([]*[+-]?[$€£]?\s?[+-]?[.,]?\d[\d.,]*(e[+-]?\d+)?\s?([%$€£)-]|\]+)?|[+-]?inf(inity)?)$/i;
const DOTTED_DATE = /^\d+\.\d\d?\.\d+$/;

/** The cell without padding or spaces between thousands, and with an ASCII minus. */
function tidy(cell: string): string {
  const text = cell.trim().replace("−", "-");
  return SPACED.test(text) ? text.replace(/[\s'’]/g, "") : text;
}

/** Whether a cell is empty, or one of the usual spellings of NA. */
export function isMissing(cell: string): boolean {
  return MISSING.test(cell.trim());
}

/** Whether a cell looks like a number, even a malformed one. Such a cell never counts as text in typing a column. */
export function isNumberLike(cell: string): boolean {
  const text = tidy(cell);
  return NUMBER_LIKE.test(text) && !DOTTED_DATE.test(text);
}

function parse(text: string, decimal: Decimal, grouped: boolean): number | undefined {
  const other = decimal === "." ? "," : ".";
  if (text.includes(other) && !(GROUPED[decimal].test(text) && (grouped || !AMBIGUOUS.test(text)))) return undefined;
  const plain = text.replaceAll(other, "").replace(",", ".");
  return PLAIN.test(plain) && Number.isFinite(+plain) ? +plain : undefined;
}

/** Whether a cell is a number under either decimal mark. */
export function isNumber(cell: string): boolean {
  const text = tidy(cell);
  return !text.endsWith(",") && (parse(text, ".", true) ?? parse(text, ",", true)) !== undefined;
}

/** 10⁰ to 10¹⁵. Like integers of up to 15 digits, these are exact in double precision. */
const POWERS_OF_TEN: readonly number[] = Array.from({ length: 16 }, (_, k) => Number(`1e${k}`));

/**
 * Fast path that parses a plain decimal in `text` between two offsets, or returns undefined. Up to 15 digits need no
 * substring: the digits and the power of ten are both exact, so their quotient is correctly rounded.
 */
export function parseShort(text: string, from: number, to: number, mark: number): number | undefined {
  const negative = from < to && text.charCodeAt(from) === 45;
  let value = 0;
  let digits = 0;
  let point = -1;
  for (let k = negative ? from + 1 : from; k < to; k++) {
    const code = text.charCodeAt(k);
    if (code >= 48 && code <= 57) {
      value = value * 10 + (code - 48);
      digits++;
    } else if (code === mark && point < 0) point = digits;
    else return undefined;
  }
  if (digits === 0 || digits >= 300) return undefined;
  if (digits > 15) return Number(mark === 46 ? text.slice(from, to) : text.slice(from, to).replace(",", "."));
  return (negative ? -value : value) / POWERS_OF_TEN[point < 0 ? 0 : digits - point];
}

/** The number in a cell, NaN if it is missing, and undefined if it is anything else. */
export function readNumber(cell: string, { decimal, grouped, ambiguous }: NumberStyle): number | undefined {
  if (ambiguous && AMBIGUOUS.test(tidy(cell))) return undefined;
  const short = parseShort(cell, 0, cell.length, decimal.charCodeAt(0));
  return short ?? (isMissing(cell) ? Number.NaN : parse(tidy(cell), decimal, grouped));
}

/** Parses an ISO 8601 duration, such as `PT90.5S` or `P1DT2H`, to seconds. Months and years vary, so are rejected. */
export function readDuration(cell: string): number | undefined {
  const [whole, ...parts] =
    /^P(?=.*\d)(?:(-?\d+)D)?(?:T(?:(-?\d+)H)?(?:(-?\d+)M)?(?:(-?\d+(?:\.\d+)?)S)?)?$/.exec(cell) ?? [];
  return whole === undefined
    ? undefined
    : [86_400, 3600, 60, 1].reduce((total, unit, k) => total + unit * Number(parts[k] ?? 0), 0);
}

/** Why `readNumber` refused a cell, and whether naming the decimal mark could help. */
export function whyNoNumber(cell: string, { decimal }: NumberStyle): { reason: string; option?: "decimal" } {
  const text = tidy(cell);
  if (AMBIGUOUS.test(text)) {
    const alternatives = `${text.replace(",", ".")} or ${text.replace(/[.,]/, "")}`;
    return {
      reason: `${show(cell)} is ambiguous: it could be ${alternatives}; name the decimal mark`,
      option: "decimal",
    };
  }
  if (parse(text, decimal === "." ? "," : ".", true) !== undefined) {
    return { reason: `expected a number with the decimal mark "${decimal}"; got ${show(cell)}`, option: "decimal" };
  }
  return { reason: `expected a ${isNumberLike(cell) ? "plain, finite " : ""}number; got ${show(cell)}` };
}

/** Detects the number format: the `given` decimal mark, else the majority's, else a comma if the separator is ";". */
export function findNumberStyle(cells: readonly string[], separator: string, given?: Decimal): NumberStyle {
  if (given) return { decimal: given, grouped: true, ambiguous: false };
  const texts = cells.map(tidy).filter((text) => /[.,]/.test(text));
  const unambiguous = texts.filter((text) => !AMBIGUOUS.test(text));
  const [points, commas] = ([".", ","] as const).map((mark) =>
    unambiguous.filter((text) => parse(text, mark, true) !== undefined),
  );
  if (points.length + commas.length > 0) {
    const [decimal, shown]: [Decimal, string[]] = commas.length > points.length ? [",", commas] : [".", points];
    return { decimal, grouped: shown.some((text) => GROUPED[decimal].test(text)), ambiguous: false };
  }
  const decimal = separator === ";" ? "," : ".";
  const ambiguous = separator !== "," && texts.some((text) => AMBIGUOUS.test(text) && !text.includes(decimal));
  return { decimal, grouped: false, ambiguous };
}
