# The arguments and fields of the princurve package, on this library's Hastie-Stuetzle method and projection.

principal_curve <- function(x, start = NULL, thresh = 0.001, maxit = 10, stretch = 2,
                            smoother = c("smooth_spline", "lowess", "periodic_lowess"),
                            approx_points = FALSE, trace = FALSE, plot_iterations = FALSE, ...) {
  if (is.function(smoother)) input_error("smoother must be a name, since the engine cannot call an R function")
  smoother <- match.arg(gsub(".", "_", smoother, fixed = TRUE), eval(formals()$smoother))
  x <- as_numbers(as_rows(x))
  check_stretch(stretch)
  if (!is.null(start)) start <- unname(as_vertices(start))
  closed <- smoother == "periodic_lowess"
  # Smoothing shrinks a loop. princurve corrects that bias, as Banfield and Raftery's method does.
  method <- if (closed) "banfield-raftery" else "hs"
  vertices <- if (approx_points > 0) approx_points else nrow(x)
  settings <- smoother_settings(smoother, named_options(...))

  # The engine takes the stretch as a share of the length, so it is counted in segments of the mean length.
  run <- function(rounds) {
    if (isTRUE(rounds == 0)) {
      return(fit_curve(unname(x), method = "line", progress = FALSE))
    }
    fit_curve(unname(x),
      method = method, start = start, tolerance = thresh, max_iterations = rounds,
      smoother = settings, closed = closed, extension = if (!closed) stretch / max(vertices - 1, 1)
    )
  }
  if (isTRUE(maxit == 0) && !is.null(start)) {
    found <- project_to_curve(x, start, stretch)
  } else {
    fit <- run(maxit)
    if (trace) writeLines(sprintf("Iteration %d: squared distance %g", seq_along(fit$history), nrow(x) * fit$history))
    if (plot_iterations) for (k in seq_len(fit$iterations)) plot(run(k), main = paste("Iteration", k))
    placed <- if (approx_points > 0) on_polyline(x, evenly_spaced(fit, approx_points)) else predict(fit)
    if (is.null(start) && !closed && runs_against_component(x, placed$lambda)) placed$lambda <- -placed$lambda
    found <- princurve_fields(x, placed)
  }
  iterations <- if (maxit > 0) as.integer(fit$iterations) else 0L
  rounds <- list(converged = maxit > 0 && fit$converged, num_iterations = iterations)
  structure(c(found[c("s", "ord", "lambda", "dist")], rounds, list(call = match.call())), class = class(found))
}

project_to_curve <- function(x, s, stretch = 2) {
  x <- as_numbers(as_rows(x))
  s <- as_numbers(as_rows(s, what = "s"))
  check_stretch(stretch)
  if (ncol(x) != ncol(s)) input_error("x has ", ncol(x), " columns, but s has ", ncol(s))
  if (nrow(s) < 2) input_error("s must have at least 2 rows; got ", nrow(s))
  ends <- c(1, nrow(s))
  s[ends, ] <- s[ends, ] + stretch * (s[ends, ] - s[ends + c(1, -1), ])
  princurve_fields(x, on_polyline(x, s))
}

check_stretch <- function(stretch) {
  if (!is.numeric(stretch) || length(stretch) != 1 || !is.finite(stretch) || stretch < 0) {
    input_error("stretch must be one number, at least 0; got ", toString(stretch))
  }
}

# The library's smoother for each of princurve's, with the defaults that it has there.
smoother_settings <- function(smoother, given) {
  defaults <- switch(smoother,
    smooth_spline = list(df = 5),
    lowess = list(f = 2 / 3, iter = 3),
    periodic_lowess = list(f = 0.59, iter = 3)
  )
  unknown <- setdiff(names(given), names(defaults))
  if (length(unknown) > 0) input_error(smoother, " takes ", toString(names(defaults)), "; got ", toString(unknown))
  given <- utils::modifyList(defaults, given)
  if (smoother == "smooth_spline") return(list(name = "spline", df = given$df))
  list(name = "lowess", span = given$f, robustness = given$iter)
}

on_polyline <- function(x, vertices) call_engine("project_points", unname(vertices), unname(x))

evenly_spaced <- function(fit, count) {
  if (count < 2) input_error("approx_points must be FALSE or at least 2; got ", count)
  fit$lambda <- seq(0, fit$curves[[1]]$length, length.out = count)
  fit$branch <- rep(1L, count)
  call_engine("fitted", model_reference(fit, c("lambda", "branch")))
}

# princurve's curve runs the way of the first principal component, with the sign that svd() gives it.
runs_against_component <- function(x, lambda) {
  sum(svd(scale(x, scale = FALSE), nu = 1, nv = 0)$u * lambda) < 0
}

# There, lambda is the length of the path through the projected rows in order, which is a little under the arc length.
princurve_fields <- function(x, placed) {
  s <- placed$fitted
  dimnames(s) <- dimnames(x)
  ord <- order(placed$lambda)
  lambda <- numeric(nrow(x))
  lambda[ord] <- cumsum(c(0, if (nrow(x) > 1) sqrt(rowSums(diff(s[ord, , drop = FALSE])^2))))
  squares <- placed$distance^2
  names(lambda) <- names(squares) <- rownames(x)
  fields <- list(s = s, ord = ord, lambda = lambda, dist_ind = squares, dist = sum(squares))
  # The methods are registered on the first class, so that they do not replace princurve's if it is loaded too.
  structure(fields, class = c("curve_projection", "principal_curve"))
}

plot.curve_projection <- function(x, ..., type = "l") plot(x$s[x$ord, , drop = FALSE], ..., type = type)

lines.curve_projection <- function(x, ...) lines(x$s[x$ord, , drop = FALSE], ...)

points.curve_projection <- function(x, ...) points(x$s, ...)

whiskers <- function(x, s, ...) graphics::segments(x[, 1], x[, 2], s[, 1], s[, 2], ...)
