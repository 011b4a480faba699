import { plugins as auto } from "@principal-curves/auto-fitter";
import { createRegistry, type Registry } from "@principal-curves/core";
import { plugins as em } from "@principal-curves/em-fitter";
import { plugins as factor } from "@principal-curves/factor-fitter";
import { plugins as graph } from "@principal-curves/graph-fitter";
import { plugins as hs } from "@principal-curves/hs-fitter";
import { plugins as polyline } from "@principal-curves/polyline-fitter";
import { plugins as ridge } from "@principal-curves/ridge-fitter";
import { plugins as smoothers } from "@principal-curves/smoothers";

/** The built-in methods and smoothers, which are all that a worker needs. The first is the default method. */
export const methods: Registry = createRegistry([
  ...auto,
  ...hs,
  ...em,
  ...polyline,
  ...graph,
  ...ridge,
  ...factor,
  ...smoothers,
]);
