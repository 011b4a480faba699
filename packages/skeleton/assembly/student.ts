/** The log of Student's density at its centre, in `q` dimensions and at unit scale. `tails`, its degrees of freedom, is even. */
export function logPeakOf(q: i32, tails: f64): f64 {
  // Γ((ν + q)/2) / Γ(ν/2), from its value for q = 0 or 1.
  let logRatio: f64 = 0;
  if (q % 2) {
    logRatio = 0.5 * Math.log(Math.PI) - Math.LN2;
    for (let k: f64 = 1; k < tails / 2; k++) logRatio += Math.log((k + 0.5) / k);
  }
  for (let k = q % 2; k < q; k += 2) logRatio += Math.log((tails + k) / 2);
  return logRatio - 0.5 * q * Math.log(tails * Math.PI);
}
