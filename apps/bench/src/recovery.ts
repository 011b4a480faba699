// Measures the fraction of random curves and networks that the default method recovers, and writes it to the docs.
import { fit, judge, NETWORK_KINDS, RANDOM_KINDS, randomCurve, randomNetwork } from "principal-curves";
import { markdownTable, writeSection } from "./markdown.js";
import { meansByKind } from "./studies.js";

const PAGE = "docs/methods/automatic-fit.md";

const curves = meansByKind(RANDOM_KINDS, (kind, seed) => {
  const cloud = randomCurve({ kind, seed }).load();
  // `hs` cannot detect a closed curve, so it is given the true closure.
  const [auto, hs] = [fit(cloud.points), fit(cloud.points, { method: "hs", closed: cloud.closed })];
  return [judge(cloud, auto).recovered, judge(cloud, hs).recovered, auto.curves.length > 1];
});
writeSection(PAGE, "recovery", markdownTable(["Kind", "`auto`", "`hs`", "`auto` gives several curves"], curves));

const networks = meansByKind(NETWORK_KINDS, (kind, seed) => {
  const cloud = randomNetwork({ kind, seed }).load();
  const from = new Float64Array(cloud.points.dim);
  return ["auto", "graph"].map((method) => judge(cloud, fit(cloud.points, { method, from })).recovered);
});
writeSection(PAGE, "networks", markdownTable(["Kind", "`auto`", "`graph`"], networks));
