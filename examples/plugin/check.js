import { checkFitter, checkSmoother } from "@principal-curves/core";
import { localLine, slices } from "./index.js";

checkSmoother(localLine());
checkFitter(slices());
console.log("Both keep their contracts.");
