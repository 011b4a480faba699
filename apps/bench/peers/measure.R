# Times a fit of a file of doubles, stored column by column, and prints the measurement as JSON.
# The script that sources this takes the arguments: FILE ROWS COLUMNS CLOSED, then any of its own.
args <- commandArgs(trailingOnly = TRUE)
x <- readBin(args[1], "double", prod(as.integer(args[2:3])))
dim(x) <- as.integer(args[2:3])
closed <- args[4] == "true"

# Base R can read resident memory only on Linux.
resident <- function(field) {
  if (!file.exists("/proc/self/status")) return(NA)
  1024 * as.numeric(gsub("\\D", "", grep(field, readLines("/proc/self/status"), value = TRUE)))
}

# `paths` turns what `fit` returned into a list of matrices of vertices, each in order.
measure <- function(fit, paths, twice = FALSE) {
  held <- resident("^VmRSS")
  capture.output(seconds <- system.time(result <- fit())[["elapsed"]])
  extra <- resident("^VmHWM") - held
  again <- if (twice) sprintf('"again": %.3f, ', system.time(fit())[["elapsed"]]) else ""
  list_of <- function(items) paste0("[", paste(items, collapse = ","), "]")
  curves <- sapply(paths(result), function(vertices) {
    kept <- unique(round(seq(1, nrow(vertices), length.out = 1000)))
    sprintf('{"closed": %s, "rows": %s}', tolower(closed), list_of(apply(signif(vertices[kept, , drop = FALSE], 8), 1, list_of)))
  })
  cat(sprintf(
    '{"seconds": %.3f, %s"extraBytes": %s, "curves": %s}\n',
    seconds, again, if (is.na(extra)) "null" else sprintf("%.0f", extra), list_of(curves)
  ))
}
