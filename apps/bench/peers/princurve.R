# The further arguments are approx_points, or 0 for the default, and the number of groups to which the rows are dealt.
library(princurve)
source("measure.R")
groups <- as.integer(args[6])
fit <- function(x) {
  principal_curve(
    x,
    smoother = if (closed) "periodic_lowess" else "smooth_spline",
    approx_points = if (args[5] == "0") FALSE else as.integer(args[5])
  )
}
measure(
  function() if (groups == 1) fit(x) else lapply(1:groups, function(g) fit(x[seq(g, nrow(x), groups), ]))[[1]],
  function(fit) list(fit$s[fit$ord, ]),
  twice = prod(dim(x)) <= 3000
)
