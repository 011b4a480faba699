// Parquet's types as those of a column, with times and decimals as text that keeps every digit.
import type { ColumnInfo } from "@principal-curves/core";
import type { ParquetParsers, SchemaElement, SchemaTree } from "hyparquet";

const DAY = 86_400_000;
const DECIMALS = { MILLIS: 3, MICROS: 6, NANOS: 9 };
/** The same by Arrow's numbers for its units: seconds, milliseconds, microseconds and nanoseconds. */
const ARROW_DECIMALS = [0, 3, 6, 9];

/** A count of units since 1970, of which a second has ten to the power of `decimals`, as ISO 8601 without a zone. */
function spellMoment(count: bigint, decimals: number): string {
  const unit = 10n ** BigInt(decimals);
  const rest = ((count % unit) + unit) % unit;
  const whole = new Date(1000 * Number((count - rest) / unit)).toJSON()?.slice(0, -5);
  // Some writers stand for "never" by a date beyond all calendars.
  if (whole === undefined) return "";
  return rest ? `${whole}.${String(rest).padStart(decimals, "0").replace(/0+$/, "")}` : whole;
}

const utf8 = /* @__PURE__ */ new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

/** Some writers do not mark their text as such, so any bytes are tried as text. */
function textOrBytes(bytes: Uint8Array): string | Uint8Array {
  try {
    return bytes && utf8.decode(bytes);
  } catch {
    return bytes;
  }
}

/** hyparquet's own would make Dates, which hold only milliseconds, and would mangle bytes that are no text. */
export const PARSERS: Partial<ParquetParsers> = {
  stringFromBytes: textOrBytes,
  timestampFromMilliseconds: (count) => spellMoment(count, DECIMALS.MILLIS),
  timestampFromMicroseconds: (count) => spellMoment(count, DECIMALS.MICROS),
  timestampFromNanoseconds: (count) => spellMoment(count, DECIMALS.NANOS),
  dateFromDays: (days) => new Date(days * DAY).toJSON()?.slice(0, -14) ?? "",
};

const isDecimal = ({ converted_type, logical_type }: SchemaElement): boolean =>
  converted_type === "DECIMAL" || logical_type?.type === "DECIMAL";

/** A decimal, which is stored as a whole number or as the big-endian bytes of one. */
function spellDecimal(stored: number | bigint | Uint8Array, scale: number): string {
  const whole =
    typeof stored !== "object"
      ? BigInt(stored)
      : BigInt.asIntN(
          8 * stored.length,
          stored.reduce((sum, byte) => 256n * sum + BigInt(byte), 0n),
        );
  const digits = String(whole < 0 ? -whole : whole).padStart(scale + 1, "0");
  return (whole < 0 ? "-" : "") + (scale ? `${digits.slice(0, -scale)}.${digits.slice(-scale)}` : digits);
}

/** A length of time as ISO 8601 spells it, from its months and a count of which a second has ten to the power of `decimals`. */
function spellDuration(count: bigint, decimals: number, months = 0): string {
  const seconds = spellDecimal(count, decimals).replace(/\.0*$|(?<=\.\d*[1-9])0+$/, "");
  return `P${months ? `${months}M` : ""}T${seconds}S`;
}

/** An interval is stored as its months, days and milliseconds. */
function spellInterval(bytes: Uint8Array): string {
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  const [months, days, millis] = [0, 4, 8].map((at) => view.getUint32(at, true));
  return spellDuration(BigInt(days) * BigInt(DAY) + BigInt(millis), DECIMALS.MILLIS, months);
}

/** The element by which a column that is not nested is to be read. Decimals and intervals are read as they are stored. */
export function asRead(element: SchemaElement): SchemaElement {
  const isRaw = isDecimal(element) || element.converted_type === "INTERVAL";
  return isRaw ? { ...element, converted_type: undefined, logical_type: undefined } : element;
}

/** What is left to do to each value of a column that hyparquet has read. Only Arrow's type tells a duration, and its `unit`. */
export function finisherOf(element: SchemaElement, unit?: number): ((value: never) => string) | undefined {
  const { logical_type: logical, converted_type: converted = "", scale = 0 } = element;
  if (isDecimal(element))
    return (value) => spellDecimal(typeof value === "string" ? new TextEncoder().encode(value) : value, scale);
  if (converted === "INTERVAL") return spellInterval;
  if (unit !== undefined) return (value) => spellDuration(BigInt(value), ARROW_DECIMALS[unit]);
  if (logical?.type === "TIME") return (value) => spellMoment(BigInt(value), DECIMALS[logical.unit]).slice(11);
  const isUtc = logical?.type === "TIMESTAMP" ? logical.isAdjustedToUTC : converted.startsWith("TIMESTAMP");
  return isUtc ? (value) => value && `${value}Z` : undefined;
}

/** The type of a column. */
export function typeOf({ element, children }: SchemaTree): ColumnInfo["type"] {
  const { type, logical_type: logical, converted_type: converted = "", repetition_type } = element;
  const kind = logical?.type ?? converted;
  if (children.length > 0 || repetition_type === "REPEATED" || /^(DATE|TIME|INTERVAL|NULL)/.test(kind)) return "text";
  if (kind === "DECIMAL" || type === "DOUBLE") return "number";
  if (kind === "FLOAT16" || type === "FLOAT") return "float";
  return type === "INT32" || type === "INT64" ? "integer" : type === "BOOLEAN" ? "boolean" : "text";
}

/** Whether a column holds dates, times of day, timestamps or intervals. */
export function isTime({ type, logical_type, converted_type }: SchemaElement): boolean {
  return type === "INT96" || /^(DATE|TIME|INTERVAL)/.test(logical_type?.type ?? converted_type ?? "");
}

/** Whether a column of integers may hold values past 2⁶³. */
export function isUnsigned({ logical_type: logical, converted_type }: SchemaElement): boolean {
  return converted_type === "UINT_64" || (logical?.type === "INTEGER" && !logical.isSigned);
}
