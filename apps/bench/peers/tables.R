# Prints the ordinary tables of R's own packages: for each, a line with its name, its header, and its rows.
# A table is taken by rule. Its last column is the one that shares most with the others, and is hidden from the fit.
packages <- c("datasets", "boot", "cluster", "lattice", "MASS", "nlme", "rpart", "survival")

is_measure <- function(x) {
  is.numeric(x) && is.null(dim(x)) && length(unique(x)) >= 15 && mean(is.na(x)) < 0.3 && is.unsorted(x, na.rm = TRUE)
}

print_table <- function(name, table) {
  table <- as.data.frame(table)
  table <- table[!grepl("^(id|year|date|subject|case)$|[._]id$", names(table), ignore.case = TRUE)]
  table <- na.omit(table[vapply(table, is_measure, TRUE)])
  if (nrow(table) < 30 || ncol(table) < 3) return()
  shared <- (colSums(abs(cor(table, method = "spearman"))) - 1) / (ncol(table) - 1)
  hidden <- which.max(shared)
  if (length(hidden) == 0 || shared[hidden] < 0.3) return()
  cat("#", name, "\n", sep = "")
  write.table(cbind(table[-hidden], table[hidden]), sep = "\t", quote = FALSE, row.names = FALSE)
}

for (package in intersect(packages, rownames(installed.packages()))) {
  # An item is "name", or "name (file)".
  for (item in data(package = package)$results[, "Item"]) {
    loaded <- new.env()
    data(list = gsub(".*\\(|\\)", "", item), package = package, envir = loaded)
    name <- sub(" .*", "", item)
    if (is.data.frame(loaded[[name]])) print_table(paste0(package, "::", name), loaded[[name]])
  }
}
