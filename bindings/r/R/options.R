# Converts options from R's conventions to the library's, which checks them and supplies the defaults.

describe <- function() {
  if (is.null(session$described)) session$described <- call_engine("describe")
  session$described
}

# R writes one number as it writes a list of one, so the methods' schemas must tell which is meant.
takes_numbers <- function(key) {
  any(vapply(describe()$methods, function(method) identical(method$options[[key]]$type, "numbers"), NA))
}

curve_options <- function(name = NULL) {
  described <- describe()
  plugins <- c(described$methods, described$smoothers)
  names(plugins) <- vapply(plugins, `[[`, "", "name")
  if (is.null(name)) {
    table_of <- function(items) {
      data.frame(name = vapply(items, `[[`, "", "name"), description = vapply(items, `[[`, "", "description"))
    }
    return(list(
      options = described$options, methods = table_of(described$methods), smoothers = table_of(described$smoothers)
    ))
  }
  if (length(name) != 1) input_error("name must be that of one method or smoother")
  schema <- plugins[[positions(name, length(plugins), names(plugins), "methods and smoothers")]]$options
  field <- function(key) vapply(schema, function(option) toString(option[[key]]), "", USE.NAMES = FALSE)
  data.frame(
    name = as.character(names(schema)), type = field("type"), default = field("default"),
    choices = field("choices"), description = field("description")
  )
}

# The options that are given, as a list that has names even if it is empty.
named_options <- function(...) {
  options <- list(...)
  if (length(options) > 0 && (is.null(names(options)) || any(names(options) == ""))) {
    input_error("every option must be named")
  }
  twice <- names(options)[duplicated(names(options))]
  if (length(twice) > 0) input_error("the option ", quoted(twice), " is given twice")
  is_na <- vapply(options, function(value) identical(value, NA) || identical(value, NA_character_), NA)
  if (any(is_na)) input_error("the option ", quoted(names(options)[is_na]), " is NA; for its default, give NULL")
  names(options) <- as.character(names(options))
  options[!vapply(options, is.null, NA)]
}

# The options that hold a value for each row, or the name of a column.
ROW_OPTIONS <- c("weights", "time", "rising", "labels", "passes")

# The rows and options of a fit, and in `given` what later calls on its result need.
read_request <- function(x, dimred, options) {
  rows <- as_rows(x, dimred)
  given <- list(dimred = if (is_experiment(x)) dimred_name(x, dimred))
  by_number <- c(
    if (!is.null(options[["columns"]]) && !is.character(options[["columns"]])) "columns",
    if (is.numeric(options[["rising"]]) && length(options[["rising"]]) == 1) "rising"
  )
  if (length(by_number) > 0 && is.null(colnames(rows))) {
    colnames(rows) <- given$numbered <- paste0("V", seq_len(ncol(rows)))
  }
  for (key in by_number) options[[key]] <- colnames(rows)[positions(options[[key]], ncol(rows), colnames(rows), key)]
  refuse_factors(rows, options[["columns"]])

  for (key in names(options)) {
    value <- options[[key]]
    options[[key]] <- if (key %in% ROW_OPTIONS) {
      row_option(key, value, rows, if (is_experiment(x)) SummarizedExperiment::colData(x))
    } else {
      switch(key,
        columns = as.list(unname(value)),
        from = as_state(value, rows, key),
        to = lapply(as_items(value), as_state, rows, key),
        ends = lapply(as_items(value), as_state, rows, key),
        periodic = if (length(value) == 1 && is.null(names(value))) value else as_periods(value),
        start = if (inherits(value, "principal_model")) model_reference(value) else as_vertices(value),
        if (is.numeric(value) && takes_numbers(key)) as.list(unname(value)) else value
      )
    }
  }
  weights <- options[["weights"]]
  given$weights <- if (is.character(weights) && length(weights) == 1 && weights %in% colnames(rows)) {
    rows[, weights]
  } else {
    weights
  }
  list(rows = rows, options = options, given = c(given, options[intersect(c("width", "missing"), names(options))]))
}

row_option <- function(key, value, rows, annotations = NULL) {
  is_name <- is.character(value) && length(value) == 1
  if (is_name && !is.null(annotations) && !value %in% colnames(rows)) {
    j <- positions(value, ncol(annotations), names(annotations), paste(key, "in colData"))
    value <- annotations[[j]]
  } else if (!is_name && any(names(value) %in% row_names(rows))) {
    value <- value[pair_rows(rows, length(value), names(value), key)]
  }
  column <- if (is_name && length(value) == 1 && is.data.frame(rows)) rows[[value]] else value
  if (is.factor(column) && key == "weights") input_error("weights must be numbers; got a factor")
  if (is.factor(column) && !is.ordered(column) && key %in% c("time", "rising")) {
    input_error(key, " is a factor whose levels have no order; give numbers, dates or an ordered factor")
  }
  value
}

# Several labels, points or sets of rows, as a list of them.
as_items <- function(value) {
  if (length(dim(value)) == 2) return(lapply(seq_len(nrow(value)), function(i) unlist(value[i, ])))
  if (is.list(value) && identical(names(value), "rows")) list(value) else as.list(unname(value))
}

# A label, a point, or list(rows = ) with its rows counted from 0.
as_state <- function(value, rows, key) {
  if (length(dim(value)) == 2 && nrow(value) == 1) return(unlist(value[1, ]))
  if (is.logical(value) && length(value) > 1) value <- list(rows = value)
  if (is.list(value) && "rows" %in% names(value)) {
    value$rows <- I(positions(value$rows, nrow(rows), row_names(rows), paste0(key, "$rows")) - 1L)
  }
  value
}

as_vertices <- function(start) {
  if (inherits(start, "principal_curve")) return(start$s[start$ord, , drop = FALSE])
  as_numbers(as_rows(start, what = "start"))
}

as_periods <- function(value) lapply(value, function(period) if (!anyNA(period)) period)
