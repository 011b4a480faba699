import { plugins as auto } from "@principal-curves/auto-fitter";
import { createRegistry, type MethodsOf, type Registry } from "@principal-curves/core";
import { plugins as em } from "@principal-curves/em-fitter";
import { plugins as factor } from "@principal-curves/factor-fitter";
import { plugins as graph } from "@principal-curves/graph-fitter";
import { plugins as hs } from "@principal-curves/hs-fitter";
import { plugins as lineages } from "@principal-curves/lineage-fitter";
import { plugins as polyline } from "@principal-curves/polyline-fitter";
import { plugins as ridge } from "@principal-curves/ridge-fitter";
import { plugins as smoothers } from "@principal-curves/smoothers";

const FITTERS = [...auto, ...hs, ...em, ...polyline, ...graph, ...lineages, ...ridge, ...factor] as const;

/** The `details` of each built-in method, by its name. */
export type BuiltInMethods = MethodsOf<(typeof FITTERS)[number]>;

/** The built-in methods and smoothers, which are all that a worker needs. The first is the default method. */
export const methods: Registry = createRegistry([...FITTERS, ...smoothers]);
