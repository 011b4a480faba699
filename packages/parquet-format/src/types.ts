// Maps Parquet types to column types. Times and decimals become text that keeps every digit.
import type { ColumnInfo } from "@principal-curves/core";
import type { ParquetParsers, SchemaElement, SchemaTree } from "hyparquet";

const DAY = 86_400_000;
const DECIMALS = { MILLIS: 3, MICROS: 6, NANOS: 9 };
/** Decimal places of a second for each Arrow `TimeUnit`: seconds, milliseconds, microseconds and nanoseconds. */
const ARROW_DECIMALS = [0, 3, 6, 9];

/** Formats a timestamp, in units of 10^-decimals seconds since 1970, as ISO 8601 without a time zone. */
function formatTimestamp(count: bigint, decimals: number): string {
  const unit = 10n ** BigInt(decimals);
  const rest = ((count % unit) + unit) % unit;
  const whole = new Date(1000 * Number((count - rest) / unit)).toJSON()?.slice(0, -5);
  // Some writers represent "never" by a date outside the range of `Date`.
  if (whole === undefined) return "";
  return rest ? `${whole}.${String(rest).padStart(decimals, "0").replace(/0+$/, "")}` : whole;
}

const utf8 = /* @__PURE__ */ new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

/** Decodes bytes as UTF-8 if they are valid, since some writers do not mark their text columns. */
function textOrBytes(bytes: Uint8Array): string | Uint8Array {
  try {
    return bytes && utf8.decode(bytes);
  } catch {
    return bytes;
  }
}

/** Replacements for hyparquet's parsers, which truncate timestamps to milliseconds and corrupt binary values. */
export const PARSERS: Partial<ParquetParsers> = {
  stringFromBytes: textOrBytes,
  timestampFromMilliseconds: (count) => formatTimestamp(count, DECIMALS.MILLIS),
  timestampFromMicroseconds: (count) => formatTimestamp(count, DECIMALS.MICROS),
  timestampFromNanoseconds: (count) => formatTimestamp(count, DECIMALS.NANOS),
  dateFromDays: (days) => new Date(days * DAY).toJSON()?.slice(0, -14) ?? "",
};

const isDecimal = ({ converted_type, logical_type }: SchemaElement): boolean =>
  converted_type === "DECIMAL" || logical_type?.type === "DECIMAL";

/** Formats a decimal, which is stored as an integer or as its big-endian bytes. */
function formatDecimal(stored: number | bigint | Uint8Array, scale: number): string {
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

/** Formats an ISO 8601 duration from months and a count in units of 10^-decimals seconds. */
function formatDuration(count: bigint, decimals: number, months = 0): string {
  const seconds = formatDecimal(count, decimals).replace(/\.0*$|(?<=\.\d*[1-9])0+$/, "");
  return `P${months ? `${months}M` : ""}T${seconds}S`;
}

/** Formats an interval, which is stored as months, days and milliseconds. */
function formatInterval(bytes: Uint8Array): string {
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  const [months, days, millis] = [0, 4, 8].map((at) => view.getUint32(at, true));
  return formatDuration(BigInt(days) * BigInt(DAY) + BigInt(millis), DECIMALS.MILLIS, months);
}

/** The schema element with which to read a flat column. Decimals and intervals lose their types, to be read raw. */
export function asRead(element: SchemaElement): SchemaElement {
  const isRaw = isDecimal(element) || element.converted_type === "INTERVAL";
  return isRaw ? { ...element, converted_type: undefined, logical_type: undefined } : element;
}

/** The conversion, if any, for each value that hyparquet returns. `unit` is given for Arrow's durations. */
export function finisherOf(element: SchemaElement, unit?: number): ((value: never) => string) | undefined {
  const { logical_type: logical, converted_type: converted = "", scale = 0 } = element;
  if (isDecimal(element))
    return (value) => formatDecimal(typeof value === "string" ? new TextEncoder().encode(value) : value, scale);
  if (converted === "INTERVAL") return formatInterval;
  if (unit !== undefined) return (value) => formatDuration(BigInt(value), ARROW_DECIMALS[unit]);
  if (logical?.type === "TIME") return (value) => formatTimestamp(BigInt(value), DECIMALS[logical.unit]).slice(11);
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
