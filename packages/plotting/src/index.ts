import type { PluginInfo } from "@principal-curves/core";
import { columnsPlot } from "./columns.js";
import { convergencePlot } from "./convergence.js";
import { curvePlot } from "./curve.js";
import { pairsPlot } from "./pairs.js";

export { type Chart, type ChartLine, drawChart } from "./chart.js";
export { type PageOptions, type PageTable, toGrid, toHtml } from "./layout.js";
export { toReport } from "./report.js";
export { columnsPlot, convergencePlot, curvePlot, pairsPlot };

/** Every plot in this package; the first is the main one. */
export const plugins: readonly PluginInfo<"plot">[] = [curvePlot, columnsPlot, pairsPlot, convergencePlot];
