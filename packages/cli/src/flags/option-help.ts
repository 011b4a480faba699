// Written by `npm run reference`. To change it, edit the doc comments of FitOptions and GroupOptions.

/** The first sentence about each option of the library, for the help of its flag. */
export const HELP = {
  method: "the fitting method",
  columns: "the columns to fit",
  closed: "the curve is a closed loop",
  shape: "the kind of shape to look for",
  width: "how wide the cloud is across the curve, in the units of lambda",
  scale: "whether to standardise the columns",
  geo: "the columns are longitude, latitude and perhaps elevation, and lengths are metres",
  periodic: "the periods of the columns that wrap round, such as angles",
  crs: "the coordinate reference system to name in GeoJSON output",
  area: "the rows fill an area, and the result is its centre line",
  weights: "a weight for each row",
  passes: "the trip that each row belongs to, for repeated passes over one route",
  from: "where lambda is 0",
  labels: "a known state for each row, such as its cell type, to guide and name the lineages",
  to: "the terminal states, each of which ends one lineage",
  time: "a rough time, date or stage for each row, which guides the fit and sets its direction",
  rising: "a column that is to increase with lambda",
  monotone: "for a ranking, makes each column only rise or only fall along the curve",
  ends: "the points on which the curve must begin and end",
  start: "a curve to begin from",
  missing: "what to do with a row that has a missing value",
  seed: "the seed of every random choice",
  by: "the group of each row, for one fit to each group",
} as const;
