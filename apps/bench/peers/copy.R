# Reads in.csv, and writes a table of the same shape as the command's, with nothing fitted.
library(data.table)
setDTthreads(0)
x <- fread("in.csv")
fwrite(cbind(x, x / 3, x[, 1:2] / 7), "copy.csv")
