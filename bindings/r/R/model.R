# What a fitted or loaded model gives: positions of rows, points of its curves, and its saved form.

predict.principal_model <- function(object, newdata = NULL, ...) {
  rows <- rows_for(object, newdata)
  if (is.null(newdata)) {
    refuse_arguments("predict without newdata", ...)
    placed <- c(unclass(object)[c("lambda", "distance", "branch")], list(fitted = fitted(object)))
  } else {
    placed <- call_engine("project", model_reference(object), rows, projection_options(object, ...))
    placed <- count_from_one(placed, "branch")
    placed$fitted <- name_columns(placed$fitted, object, rows)
  }
  placed <- frame_of(c(lapply(placed[c("lambda", "distance", "branch")], unname), placed["fitted"]))
  if (!is.null(row_names(rows))) rownames(placed) <- make.unique(row_names(rows))
  placed
}

# New rows with missing values are treated as the fit's were, unless `missing` is given again.
projection_options <- function(model, ..., missing = model$given$missing) named_options(..., missing = missing)

fitted.principal_model <- function(object, ...) {
  refuse_arguments("fitted", ...)
  rows <- rows_for(object)
  name_columns(call_engine("fitted", model_reference(object, c("lambda", "branch"))), object, rows)
}

curve_rows <- function(model) count_from_one(call_engine("curve_rows", model_reference(model)), "branch")

stations <- function(model, spacing) count_from_one(call_engine("stations", model_reference(model), spacing), "branch")

save_model <- function(model, file) {
  writeLines(enc2utf8(model_reference(model)$saved), file, useBytes = TRUE)
  invisible(file)
}

load_model <- function(file) {
  if (is.character(file) && !isTRUE(file.exists(file))) input_error("there is no file ", quoted(file))
  as_model(call_engine("load", paste(readLines(file, encoding = "UTF-8", warn = FALSE), collapse = "\n")))
}
