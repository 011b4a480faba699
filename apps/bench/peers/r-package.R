# Prints the seconds that each named fit takes on the rows of a file of doubles, all in this one process.
# Usage: Rscript r-package.R FILE RUNS NAME...
# Each line has the time of a fit's first run, and the least of all its runs.
arguments <- commandArgs(TRUE)
x <- matrix(readBin(arguments[1], "double", file.size(arguments[1]) / 8), ncol = 2, byrow = TRUE)
library(principalcurves)
invisible(loadNamespace("princurve"))
fits <- list(
  fit_curve = function() fit_curve(x),
  principal_curve = function() principal_curve(x),
  princurve = function() princurve::principal_curve(x),
  princurve_approx = function() princurve::principal_curve(x, approx_points = 100)
)
for (fit in fits[arguments[-(1:2)]]) {
  times <- numeric()
  while (length(times) < as.numeric(arguments[2]) && sum(times) < 5) times <- c(times, system.time(fit())[["elapsed"]])
  cat(times[1], min(times), "\n")
}
