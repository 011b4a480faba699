/** Size limits on input, in addition to the library's limits on rows and columns. */
export const TEXT_LIMITS = {
  /** Characters in one row. It bounds the memory that an unclosed quote can take. */
  row: 8_000_000,
  /** Characters of JSON or GPX, which are parsed whole. A string cannot be much longer. */
  whole: 500_000_000,
  /** Consecutive characters of white space. */
  blank: 4_000_000,
  /** By how many a table's empty lines and comments may outnumber its rows. Excel can pad a sheet with a million. */
  idleLines: 2_000_000,
  /** Bytes of a format such as Parquet that must be held in memory, since they come from a pipe or gzip. */
  held: 2_000_000_000,
  /** Characters of a table that may be cached in memory. A longer table is read from its source again. */
  kept: 250_000_000,
} as const;
