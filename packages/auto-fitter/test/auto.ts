import { automatic } from "@principal-curves/auto-fitter";
import { fit } from "@principal-curves/core";

/** The default fit. */
export const auto = (rows, options = {}) => fit(rows, { method: automatic(), ...options });
