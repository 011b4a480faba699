# Follows the samples of the page for R.
files <- Sys.getenv("FILES")
cells <- read.csv(file.path(files, "cells.csv"))
reticulate::use_python(Sys.which("python"))
object <- reticulate::import("anndata")$read_h5ad(file.path(files, "cells.h5ad"))
lambda_of <- function(...) fit_curve(...)$rows$lambda
stopifnot(identical(lambda_of(object), lambda_of(file.path(files, "cells.h5ad"))))
cat(jsonlite::toJSON(digits = NA, auto_unbox = TRUE, list(
  matrix = lambda_of(unname(as.matrix(cells[3:5])), scale = FALSE),
  frame = lambda_of(cells),
  anndata = lambda_of(object),
  gaps = is.na(lambda_of(data.frame(note = c("# it's", NA, "a,b"), x = c(0, NA, 3), y = c(0, NA, 4)))),
  error = tryCatch(fit_curve(cells, time = "nothing"), error = conditionMessage)
)), "\n")
