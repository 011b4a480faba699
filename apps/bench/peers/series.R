# Fits each table in a file of doubles, standardised if the second argument is true, and prints the seconds.
library(princurve)
args <- commandArgs(trailingOnly = TRUE)
input <- file(args[1], "rb")
tables <- list()
while (length(size <- readBin(input, "double", 2)) == 2) {
  x <- matrix(readBin(input, "double", prod(size)), ncol = size[2], byrow = TRUE)
  tables[[length(tables) + 1]] <- if (args[2] == "true") scale(x) else x
}
close(input)
cat(system.time(for (x in tables) try(principal_curve(x), silent = TRUE))[["elapsed"]])
