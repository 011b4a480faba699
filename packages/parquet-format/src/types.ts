// Parquet's types as those of a column, with times and long decimals as text that keeps every digit.
import type { ColumnInfo } from "@principal-curves/core";
import type { ParquetParsers, SchemaElement, SchemaTree } from "hyparquet";

const DAY = 86_400_000;
const DECIMALS = { MILLIS: 3, MICROS: 6, NANOS: 9 };
/** A double keeps so many digits. */
const EXACT_DIGITS = 15;

/** A count of units since 1970, of which a second has ten to the power of `decimals`, as ISO 8601 without a zone. */
function spellMoment(count: bigint, decimals: number): string {
  const unit = 10n ** BigInt(decimals);
  const rest = ((count % unit) + unit) % unit;
  const whole = new Date(1000 * Number((count - rest) / unit)).toJSON()?.slice(0, -5);
  // Some writers stand for "never" by a date beyond all calendars.
  if (whole === undefined) return "";
  return rest ? `${whole}.${String(rest).padStart(decimals, "0").replace(/0+$/, "")}` : whole;
}

/** hyparquet's own would make Dates, which hold only milliseconds. */
export const PARSERS: Partial<ParquetParsers> = {
  timestampFromMilliseconds: (count) => spellMoment(count, DECIMALS.MILLIS),
  timestampFromMicroseconds: (count) => spellMoment(count, DECIMALS.MICROS),
  timestampFromNanoseconds: (count) => spellMoment(count, DECIMALS.NANOS),
  dateFromDays: (days) => new Date(days * DAY).toJSON()?.slice(0, -14) ?? "",
};

const isLongDecimal = ({ converted_type, type, precision = 0 }: SchemaElement): boolean =>
  converted_type === "DECIMAL" && type !== "BYTE_ARRAY" && precision > EXACT_DIGITS;

/** A decimal, which is stored as a whole number or as the big-endian bytes of one. */
function spellDecimal(stored: bigint | Uint8Array, scale: number): string {
  const whole =
    typeof stored === "bigint"
      ? stored
      : BigInt.asIntN(
          8 * stored.length,
          stored.reduce((sum, byte) => 256n * sum + BigInt(byte), 0n),
        );
  const digits = String(whole < 0 ? -whole : whole).padStart(scale + 1, "0");
  return (whole < 0 ? "-" : "") + (scale ? `${digits.slice(0, -scale)}.${digits.slice(-scale)}` : digits);
}

/** The element by which a column that is not nested is to be read. */
export function asRead(element: SchemaElement): SchemaElement {
  return isLongDecimal(element) ? { ...element, converted_type: undefined, logical_type: undefined } : element;
}

/** What is left to do to each value of a column that hyparquet has read, if anything. */
export function finisherOf(element: SchemaElement): ((value: never) => string) | undefined {
  const { logical_type: logical, converted_type: converted = "", scale = 0 } = element;
  if (isLongDecimal(element)) return (value) => spellDecimal(value, scale);
  if (logical?.type === "TIME") return (value) => spellMoment(BigInt(value), DECIMALS[logical.unit]).slice(11);
  const isUtc = logical?.type === "TIMESTAMP" ? logical.isAdjustedToUTC : converted.startsWith("TIMESTAMP");
  return isUtc ? (value) => value && `${value}Z` : undefined;
}

/** The type of a column. */
export function typeOf({ element, children }: SchemaTree): ColumnInfo["type"] {
  const { type, logical_type: logical, converted_type: converted = "", repetition_type } = element;
  const kind = logical?.type ?? converted;
  if (children.length > 0 || repetition_type === "REPEATED" || /^(DATE|TIME|NULL)/.test(kind)) return "text";
  if (kind === "DECIMAL" || type === "DOUBLE") return "number";
  if (kind === "FLOAT16" || type === "FLOAT") return "float";
  return type === "INT32" || type === "INT64" ? "integer" : type === "BOOLEAN" ? "boolean" : "text";
}
