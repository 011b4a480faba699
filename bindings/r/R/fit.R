# Fits, and the form of their results.

fit_curve <- function(x, ..., dimred = NULL, progress = interactive()) {
  run_fit("fit", read_request(x, dimred, named_options(...)), progress)
}

bootstrap_curve <- function(x, ..., dimred = NULL, progress = interactive()) {
  run_fit("bootstrap", read_request(x, dimred, named_options(...)), progress)
}

cross_validate <- function(x, ..., dimred = NULL, progress = interactive()) {
  request <- read_request(x, dimred, named_options(...))
  call_engine("cross_validate", request$rows, request$options, progress = progress)
}

run_fit <- function(call, request, progress) {
  fit <- as_model(call_engine(call, request$rows, request$options, progress = progress))
  fit <- name_rows(count_from_one(fit, "branch"), c("lambda", "distance", "branch"), request$rows)
  if (!is.null(fit$uncertainty)) {
    fit$uncertainty <- name_rows(fit$uncertainty, c("lambda_low", "lambda_high"), request$rows)
    fit$uncertainty$band <- as.data.frame(count_from_one(fit$uncertainty$band, "branch"))
    if (!is.null(fit$uncertainty$support)) names(fit$uncertainty$support) <- fit$lineages$names
  }
  fit$data <- request$rows
  fit$given <- request$given
  signal_warnings(fit$details$warnings)
  fit
}

as_model <- function(model) {
  model$curves <- lapply(model$curves, function(curve) {
    curve$vertices <- name_columns(curve$vertices, model)
    count_from_one(curve, "nodes")
  })
  model$junctions <- lapply(model$junctions, count_from_one, "curves")
  structure(model, class = "principal_model")
}

name_rows <- function(x, fields, rows) {
  names <- row_names(rows)
  if (!is.null(names)) for (field in fields) names(x[[field]]) <- names
  x
}

# Under geo, the last of the model's columns may be an elevation, which points on the curve lack.
name_columns <- function(points, model, rows = NULL) {
  names <- list(row_names(rows), model$columns[seq_len(ncol(points))])
  if (any(lengths(names) > 0)) dimnames(points) <- names
  points
}
