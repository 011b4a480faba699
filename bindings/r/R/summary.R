# Describes a fit in figures and in words.

# The fields that the engine needs to treat a model as a fit of its rows.
FIT_FIELDS <- c("lambda", "distance", "branch", "converged", "iterations", "mean_squared_distance", "per_row")

summary.principal_model <- function(object, ...) {
  refuse_arguments("summary", ...)
  rows <- rows_for(object)
  options <- named_options(weights = object$given$weights, width = object$given$width)
  found <- call_engine("summarise", model_reference(object, FIT_FIELDS), rows, options)
  found <- count_from_one(found, c("wild", "far", "ambiguous", "lined_up", "dominant"))
  found$empty <- lapply(found$empty, count_from_one, "branch")
  found$cautions <- as.character(found$cautions)
  structure(found, class = "summary.principal_model")
}

print.principal_model <- function(x, ...) {
  cat("Principal curves by the method ", dQuote(x$method$name, FALSE), "\n", sep = "")
  print_fields(
    rows = if (!is.null(x$lambda)) length(x$lambda),
    columns = if (is.null(x$columns)) length(x$space$centre) else toString(x$columns, width = 60),
    curves = length(x$curves),
    loops = count_or_null(which(vapply(x$curves, `[[`, NA, "closed"))),
    junctions = count_or_null(x$junctions),
    lineages = x$lineages$names,
    length = sum(vapply(x$curves, `[[`, 0, "length")),
    "mean squared distance" = x$mean_squared_distance,
    converged = x$converged,
    warning = x$details$warnings
  )
  invisible(x)
}

print.summary.principal_model <- function(x, ...) {
  writeLines(strwrap(x$cautions))
  print_fields(
    shape = x$shape$kind,
    "columns read" = x$reading,
    length = x$length,
    "variance explained" = sprintf("%.1f%% (by a line, %.1f%%)", 100 * x$explained, 100 * x$explained_by_line),
    noise = x$noise,
    "far rows" = count_or_null(x$far),
    "far rows that line up" = count_or_null(x$lined_up),
    "wild rows" = count_or_null(x$wild),
    "ambiguous rows" = count_or_null(x$ambiguous),
    "empty stretches" = count_or_null(x$empty),
    "dominant column" = if (length(x$dominant) > 0) x$dominant
  )
  invisible(x)
}

count_or_null <- function(x) if (length(x) > 0) length(x)

print_fields <- function(...) {
  fields <- named_options(...)
  values <- vapply(fields, function(value) toString(if (is.double(value)) signif(value, 4) else value), "")
  writeLines(paste0("  ", format(names(fields)), "  ", values))
}
