# The package's errors and warnings, as conditions that can be caught by class.

input_error <- function(...) engine_error(list(name = "InputError", message = paste0(...)))

engine_error <- function(error) {
  class <- c(if (error$name == "InputError") "principalcurves_input_error", "principalcurves_error")
  stop(errorCondition(error$message, row = error$row, column = error$column, class = class))
}

# Where the engine was given only some `rows` and `columns` of a matrix, puts an error at its place in the whole.
in_whole_matrix <- function(code, what, rows, columns, transposed = FALSE) {
  tryCatch(code, principalcurves_input_error = function(error) {
    if (is.null(error$row) || is.null(error$column)) stop(error)
    place <- c(rows[error$row], columns[error$column])[if (transposed) 2:1 else 1:2]
    reason <- sub("^row [0-9]+, column [^:]*: ", "", conditionMessage(error))
    message <- sprintf("%s, row %d, column %d: %s", what, place[1], place[2], reason)
    engine_error(list(name = "InputError", message = message, row = place[1], column = place[2]))
  })
}

signal_warnings <- function(sentences) {
  for (sentence in sentences) warning(warningCondition(sentence, class = "principalcurves_warning"))
}

# A generic passes on any argument, so a method must refuse those it does not use.
refuse_arguments <- function(owner, ...) {
  if (...length() > 0) input_error(owner, " has no use for the further argument ", toString(...names()))
}

quoted <- function(names) toString(dQuote(utils::head(names, 5), FALSE))
