# Writes R values in the engine's forms: a structure, which becomes JSON, and all the numbers as doubles.

encode <- function(value) {
  parts <- list()
  size <- 0L
  place <- function(values) {
    parts[[length(parts) + 1]] <<- values
    size <<- size + length(values)
    size - length(values)
  }
  span <- function(type, values) list(type = type, at = place(as.double(values)), length = length(values))

  write_vector <- function(x) {
    if (is.character(x)) x <- factor(x, unique(x))
    if (is.factor(x)) {
      c(span("factor", as.integer(x) - 1L), list(levels = write_each(levels(x)), ordered = is.ordered(x)))
    } else if (inherits(x, c("Date", "POSIXt"))) {
      span("dates", 1000 * as.double(as.POSIXct(x)))
    } else if (is.logical(x)) {
      write_each(x)
    } else if (is.numeric(x) || inherits(x, "difftime")) {
      span("vector", x)
    } else {
      input_error("cannot use a value of class ", quoted(class(x)))
    }
  }
  write_each <- function(x) lapply(unname(x), write)
  write_fields <- function(x) stats::setNames(lapply(x, write), as.character(names(x)))

  write <- function(x) {
    if (is.null(x)) return(NULL)
    if (inherits(x, "model_reference")) return(list(type = "fit", saved = x$saved, fields = write_fields(x$fields)))
    if (is.data.frame(x)) {
      return(list(type = "table", names = write_each(names(x)), columns = unname(lapply(x, write_vector))))
    }
    if (is.matrix(x)) {
      if (!is.numeric(x) && !is.logical(x)) input_error("a matrix must hold numbers; got ", typeof(x))
      wire <- list(type = "matrix", at = place(x), rows = nrow(x), columns = ncol(x), byColumn = TRUE)
      return(c(wire, if (!is.null(colnames(x))) list(names = write_each(colnames(x)))))
    }
    if (is.list(x) && !inherits(x, "POSIXlt")) {
      return(if (is.null(names(x))) write_each(x) else list(type = "object", fields = write_fields(x)))
    }
    if (length(x) != 1 || inherits(x, "AsIs")) return(write_vector(x))
    if (is.factor(x)) x <- as.character(x)
    if (is.character(x) || is.logical(x)) return(if (!is.na(x)) unname(x))
    list(type = "number", at = write_vector(x)$at)
  }

  wire <- write(value)
  list(wire = wire, bytes = writeBin(as.double(unlist(parts, use.names = FALSE)), raw(), endian = "little"))
}

# A model as the engine restores it: its saved text, and those fields of the fit that a call needs.
model_reference <- function(model, fields = character()) {
  if (!inherits(model, "principal_model")) {
    input_error("expected the result of fit_curve or load_model; got a value of class ", quoted(class(model)))
  }
  fields <- unclass(model)[fields]
  if (!is.null(fields$branch)) fields$branch <- I(ifelse(is.na(fields$branch), -1L, fields$branch - 1L))
  if (!is.null(fields$per_row)) names(fields$per_row) <- as.character(names(fields$per_row))
  structure(list(saved = model$saved, fields = fields), class = "model_reference")
}
