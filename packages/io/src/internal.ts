// What sibling packages share. It is not public, and may change in any release.

export { crossValidateData, fitData } from "./fit-data.js";
export { furtherFrom, ownFurther } from "./further.js";
export * from "./index.js";
export { groupColumn, groupFinder, type ModelColumns, matchColumns, rolesFor, savedModels } from "./place-data.js";
export { columnTypes, extendedColumns } from "./results/extended.js";
export { listingColumns } from "./results/listing.js";
export { hasBranches, lineageValues, mergeColumns, offsetValues, resultColumns } from "./results/row-columns.js";
export { collectColumns, collectDifferences, collectTrends, MAX_TRENDS_DF } from "./results/trends.js";
export * from "./results/words.js";
export { readColour } from "./table/colour.js";
export { oneName, splitNames } from "./table/name-list.js";
export { PERIODS_EXAMPLE, parsePeriods } from "./table/periods.js";
export { nameRows } from "./table/row-names.js";
export { batchesWith, cellOf, placeOf } from "./table/table.js";
export { readTimes } from "./table/times.js";
export { parseWays, WAYS_EXAMPLE } from "./table/ways.js";
export { formatFor } from "./table/write.js";
