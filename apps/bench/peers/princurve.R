# Fits a file of doubles, stored column by column, and prints the measurement as JSON.
# Usage: Rscript princurve.R FILE ROWS COLUMNS APPROX_POINTS
library(princurve)
args <- commandArgs(trailingOnly = TRUE)
shape <- as.integer(args[2:3])
approx_points <- if (args[4] == "0") FALSE else as.integer(args[4])
x <- readBin(args[1], "double", prod(shape))
dim(x) <- shape

# Base R can read resident memory only on Linux.
resident <- function(field) {
  if (!file.exists("/proc/self/status")) return(NA)
  1024 * as.numeric(gsub("\\D", "", grep(field, readLines("/proc/self/status"), value = TRUE)))
}

held <- resident("^VmRSS")
seconds <- system.time(fit <- principal_curve(x, approx_points = approx_points))[["elapsed"]]
extra <- resident("^VmHWM") - held
cat(sprintf(
  '{"seconds": %.3f, "extraBytes": %s, "meanSquaredDistance": %.10g}\n',
  seconds, if (is.na(extra)) "null" else sprintf("%.0f", extra), mean(rowSums((x - fit$s)^2))
))
