# The package's errors and warnings, as conditions that can be caught by class.

input_error <- function(...) engine_error(list(name = "InputError", message = paste0(...)))

engine_error <- function(error) {
  class <- c(if (error$name == "InputError") "principalcurves_input_error", "principalcurves_error")
  stop(errorCondition(error$message, row = error$row, column = error$column, class = class))
}

signal_warnings <- function(sentences) {
  for (sentence in sentences) warning(warningCondition(sentence, class = "principalcurves_warning"))
}

# A generic passes on any argument, so a method must refuse those it does not use.
refuse_arguments <- function(owner, ...) {
  if (...length() > 0) input_error(owner, " has no use for the further argument ", toString(...names()))
}

quoted <- function(names) toString(dQuote(utils::head(names, 5), FALSE))
