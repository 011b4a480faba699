import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import * as library from "principal-curves";
import ts from "typescript";
import { expect, test } from "vitest";

const NAMES =
  `crossValidate gapminder randomTable summaryCurve handwriting lake laps curveRows defineFormat elevationAt fitGroups fitGroupsAsync fittedRows geoJsonOf projectOffsets
  projectRows signedCurvatureAt stations CELL_KINDS embedLineages lineageDifferences trendLines lineageTrends lineages lineagesOf projectLineages randomCells randomTracks widthAlong
  InputError LIMITS MemoryError NETWORK_KINDS PluginError RANDOM_KINDS arc arcMeanRadius automatic banfieldRaftery
  bootstrap bootstrapAsync bumps checkFitter checkSmoother circle continuityIndex createCurve
  createRegistry curvatureAt curveClusters curveDistance defineDataset defineFitter definePlot
  defineSmoother densityRidge embedCurve embedFit figureEight fit fitAsync fitted fittingTasks flower
  groupMeans hairpin hastieStuetzle helix importPlugins interpolatingSpline judge kSegments kernel
  leastSquaresSpline line load loadGroups localCurve logDensity logDensityAt lowess manifoldParzen meanSquare
  nonLocalParzen orderAgreement orientedPoints parametricMap parametricMapping pathsToLeaves plugins
  pointAt polygonalLine polynomialCurve pool principalGraph principalLine probabilisticCurve
  probabilisticSurface project projectPoints randomCurve randomNetwork registry resampleCurve reverseCurve
  ridgePoints runningLine sCurve sampleCloud save seattle segment selfConsistency selfConsistentRadius
  sliceCurve smoothAlong smootherFrom smoothingSpline sortOrder spanRows spiral spline
  splineDerivative splinePoints steps summarise tangentAt tibshirani toBSpline toBezier toPoints
  toRows toSvgPath traceCurve tree trefoil wave withRegistry zigzag`.split(/\s+/);

test("the library exports these values and no others", () =>
  expect(Object.keys(library).sort()).toEqual(NAMES.toSorted()));

test("the manual names each of them", () => {
  const pages = [
    ...readdirSync("docs", { recursive: true }).map((name) => `docs/${name}`),
    ...readdirSync("packages").map((name) => `packages/${name}/README.md`),
  ];
  const manual = pages.flatMap((page) => (page.endsWith(".md") ? readFileSync(page, "utf8") : [])).join("\n");
  const code = manual.match(/```.*?```|`.*?`|^## [^\n]*/gms).join(" ");
  expect(NAMES.filter((name) => !new RegExp(`\\b${name}\\b`).test(code))).toEqual([]);
});

test("details are typed by the method, and a misspelt name does not compile", () => {
  const file = fileURLToPath(new URL("fixtures/types.ts", import.meta.url));
  const program = ts.createProgram([file], {
    strict: true,
    module: ts.ModuleKind.NodeNext,
    target: ts.ScriptTarget.ES2023,
    types: [],
    skipLibCheck: true,
  });
  expect(
    ts.getPreEmitDiagnostics(program).map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, " ")),
  ).toEqual([]);
});
