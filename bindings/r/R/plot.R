# Draws a model in two of its columns, with base graphics.

plot.principal_model <- function(x, dims = 1:2, ...) {
  paths <- paths_of(x, dims)
  rows <- x$data
  if (!is.null(rows)) rows <- data.matrix(rows[, if (is.null(x$columns)) dims else colnames(paths), drop = FALSE])
  colours <- grDevices::hcl.colors(64)[if (!all(is.na(x$lambda))) cut(x$lambda, 64, labels = FALSE)]
  colours[is.na(colours)] <- "grey60"
  extent <- apply(rbind(rows, paths), 2, range, na.rm = TRUE)
  labels <- if (is.null(colnames(paths))) paste("column", dims) else colnames(paths)
  draw <- function(..., col = colours, pch = 20, xlab = labels[1], ylab = labels[2],
                   xlim = extent[, 1], ylim = extent[, 2], type = if (is.null(rows)) "n" else "p") {
    shown <- if (is.null(rows)) extent else rows
    plot(shown, ..., col = col, pch = pch, xlab = xlab, ylab = ylab, xlim = xlim, ylim = ylim, type = type)
  }
  draw(...)
  lines(paths, lwd = 2)
  if (length(x$lineages$names) > 1) {
    for (lineage in call_engine("lineages_of", model_reference(x))) {
      tip <- name_columns(utils::tail(lineage$curve$vertices, 1), x)[, dims, drop = FALSE]
      graphics::text(tip, labels = lineage$name, pos = 3, font = 2, xpd = NA)
    }
  }
  invisible(x)
}

lines.principal_model <- function(x, dims = 1:2, ...) {
  lines(paths_of(x, dims), ...)
  invisible(x)
}

# The vertices of all curves in two columns. A row of NA lifts the pen: after each curve, and where an angle wraps.
paths_of <- function(model, dims) {
  if (length(model$curves) == 0) input_error("the model has no curve to draw")
  first <- model$curves[[1]]$vertices
  dims <- positions(dims, ncol(first), colnames(first), "dims")
  if (length(dims) != 2) input_error("dims must choose two columns; got ", length(dims))
  periods <- vapply(dims, function(j) {
    period <- if (!is.null(model$space$geo) && j == 1) 360 else model$space$periodic[[j]]$length
    if (is.null(period)) Inf else period
  }, 0)
  do.call(rbind, lapply(model$curves, function(curve) {
    path <- curve$vertices[c(seq_len(nrow(curve$vertices)), if (curve$closed) 1), dims, drop = FALSE]
    wraps <- which(colSums(abs(t(diff(path))) > periods / 2) > 0)
    steps <- sort(c(seq_len(nrow(path)), c(wraps, nrow(path)) + 0.5))
    path[ifelse(steps %% 1 == 0, steps, NA), , drop = FALSE]
  }))
}
