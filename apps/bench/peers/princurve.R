# The further argument is approx_points, or 0 for the default.
library(princurve)
source("measure.R")
measure(
  function() {
    principal_curve(
      x,
      smoother = if (closed) "periodic_lowess" else "smooth_spline",
      approx_points = if (args[5] == "0") FALSE else as.integer(args[5])
    )
  },
  function(fit) list(fit$s[fit$ord, ]),
  twice = nrow(x) <= 1000
)
