/** Log-density at 0 of the standard `q`-variate Student's t, whose degrees of freedom `nu` must be even. */
export function logPeakOf(q: i32, nu: f64): f64 {
  // Γ((ν + q)/2) / Γ(ν/2), from its value for q = 0 or 1.
  let logRatio: f64 = 0;
  if (q % 2) {
    logRatio = 0.5 * Math.log(Math.PI) - Math.LN2;
    for (let k: f64 = 1; k < nu / 2; k++) logRatio += Math.log((k + 0.5) / k);
  }
  for (let k = q % 2; k < q; k += 2) logRatio += Math.log((nu + k) / 2);
  return logRatio - 0.5 * q * Math.log(nu * Math.PI);
}
