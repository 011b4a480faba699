# Reads the rows that are fitted or placed, and pairs other values with them.

is_experiment <- function(x) inherits(x, "SummarizedExperiment")

# A matrix or a plain data frame, in which any column names are distinct.
as_rows <- function(x, dimred = NULL, what = "x") {
  if (inherits(x, "SingleCellExperiment")) {
    dimred <- dimred_name(x, dimred)
    x <- SingleCellExperiment::reducedDim(x, dimred)
  } else if (!is.null(dimred)) {
    input_error("dimred is for a SingleCellExperiment, but ", what, " has the class ", quoted(class(x)))
  }
  if (isS4(x) && length(dim(x)) == 2) x <- if (inherits(x, "DataFrame")) as.data.frame(x) else as.matrix(x)
  if (is.data.frame(x)) {
    x <- flat_frame(x)
  } else if (!is.matrix(x)) {
    input_error(what, " must be a matrix, a data frame or a SingleCellExperiment; got ", quoted(class(x)))
  }
  names <- colnames(x)
  blank <- is.na(names) | names == ""
  if (any(blank) || anyDuplicated(names)) colnames(x) <- make.unique(replace(names, blank, paste0("V", which(blank))))
  x
}

# Spreads out the columns that are matrices, as scale() leaves them.
flat_frame <- function(x) {
  x <- as.data.frame(x)
  is_list <- vapply(x, function(column) is.list(column) && !inherits(column, "POSIXlt"), NA)
  if (any(is_list)) input_error("column ", quoted(names(x)[is_list]), " is a list; leave it out")
  if (!any(vapply(x, is.matrix, NA))) return(x)
  flat <- do.call(data.frame, c(lapply(x, unclass_as_is), list(check.names = FALSE)))
  rownames(flat) <- row_names(x)
  flat
}

unclass_as_is <- function(x) structure(x, class = setdiff(oldClass(x), "AsIs"))

# The name of the reduced dimensions to use: by default the first, as in Bioconductor.
dimred_name <- function(x, dimred) {
  names <- SingleCellExperiment::reducedDimNames(x)
  if (length(names) == 0) input_error("the SingleCellExperiment has no reducedDims; compute principal components first")
  if (length(dimred) > 1) input_error("dimred must be one name or number")
  names[positions(if (is.null(dimred)) 1 else dimred, length(names), names, "dimred")]
}

# The row names, unless they are a data frame's automatic numbers.
row_names <- function(x) if (!is.data.frame(x) || .row_names_info(x) > 0) rownames(x)

# The positions, from 1, that numbers, names or a logical vector choose among `count` things.
positions <- function(index, count, names, what) {
  if (is.logical(index) && length(index) == count) return(which(index))
  if (is.character(index) || is.factor(index)) {
    found <- match(index, names)
    if (anyNA(found)) input_error(what, ": nothing is named ", quoted(index[is.na(found)]))
    return(found)
  }
  if (!is.numeric(index) || !all(index %in% seq_len(count))) {
    wrong <- if (is.numeric(index)) toString(utils::head(setdiff(index, seq_len(count)), 5)) else quoted(class(index))
    input_error(what, " must be names, numbers from 1 to ", count, ", or ", count, " logical values; got ", wrong)
  }
  as.integer(index)
}

# For each of the `rows`, its position among `count` others: by name if both have names, and otherwise in order.
pair_rows <- function(rows, count, names, what) {
  wanted <- row_names(rows)
  if (is.null(wanted) || is.null(names) || identical(wanted, names)) {
    if (count != nrow(rows)) input_error(what, " has ", count, " rows, but the fit has ", nrow(rows))
    return(seq_len(count))
  }
  repeated <- c(wanted[duplicated(wanted)], intersect(names[duplicated(names)], wanted))
  if (length(repeated) > 0) input_error(what, " cannot be paired by name: several rows are named ", quoted(repeated))
  found <- match(wanted, names)
  if (anyNA(found)) {
    input_error(what, " lacks ", sum(is.na(found)), " of the fit's rows, such as ", quoted(wanted[is.na(found)]))
  }
  found
}

# The library reads text that spells numbers as those numbers, but a factor's levels are only labels.
refuse_factors <- function(rows, columns) {
  if (!is.data.frame(rows)) return(invisible())
  for (name in intersect(columns, names(rows))) {
    if (is.factor(rows[[name]])) input_error("column ", quoted(name), " is a factor, so it cannot be used as a number")
  }
}

# The rows to place on a model: `newdata`, or those that were fitted.
rows_for <- function(model, newdata = NULL) {
  model_reference(model)
  if (is.null(newdata)) {
    if (is.null(model$data)) input_error("a loaded model holds no rows, so it can only be used with newdata")
    return(model$data)
  }
  rows <- as_rows(newdata, if (is_experiment(newdata)) model$given$dimred, "newdata")
  if (is.null(colnames(rows)) && ncol(rows) == length(model$given$numbered)) colnames(rows) <- model$given$numbered
  refuse_factors(rows, if (is.null(model$columns)) names(rows) else model$columns)
  rows
}
