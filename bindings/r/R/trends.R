# Trends of genes along lineages, and their differences between two.

lineage_trends <- function(model, genes, ..., newdata = NULL, assay = NULL) {
  ranked(for_genes("lineage_trends", model, genes, named_options(...), newdata, assay), "explained")
}

lineage_differences <- function(model, genes, between = NULL, ..., newdata = NULL, assay = NULL) {
  options <- named_options(..., between = if (!is.null(between)) as.list(as.character(between)))
  found <- ranked(for_genes("lineage_differences", model, genes, options, newdata, assay), "effect")
  found[c("higher", "lower")] <- lapply(found[c("higher", "lower")], as.character)
  found
}

ranked <- function(table, by) {
  table <- table[order(-table[[by]]), ]
  rownames(table) <- NULL
  table
}

# Makes a call on some genes at a time, so that a sparse matrix is never dense as a whole, and R can be interrupted.
for_genes <- function(call, model, genes, options, newdata, assay, block_values = 4e6) {
  rows <- rows_for(model, newdata)
  # A fault in the new rows is found first, so that any later one is in the genes.
  if (!is.null(newdata)) predict(model, rows, missing = "skip")
  genes <- read_genes(genes, rows, assay)
  weights <- if (is.null(options[["weights"]]) && is.null(newdata)) model$given$weights else options[["weights"]]
  options$weights <- row_option("weights", weights, rows)
  if (!is.null(options[["names"]])) input_error("the genes' names come from the dimnames of genes; set those instead")
  all <- seq_along(genes$names)
  tables <- lapply(split(all, ceiling(all * nrow(rows) / block_values)), function(block) {
    table <- in_whole_matrix(
      call_engine(call, model_reference(model), rows, unname(genes$read(block)), options),
      "genes", genes$cells, block, genes$cells_across
    )
    table$column <- genes$names[block][table$column + 1]
    table
  })
  do.call(rbind, unname(tables))
}

# The genes' `names`, or numbers, and a function to `read` some of them with a row for each of the fit's `rows`.
read_genes <- function(genes, rows, assay) {
  cells_across <- is_experiment(genes)
  if (cells_across) {
    names <- SummarizedExperiment::assayNames(genes)
    if (is.null(assay)) assay <- "logcounts"
    assay <- positions(assay, length(names), names, "assay")
    genes <- SummarizedExperiment::assay(genes, assay)
  } else {
    if (!is.null(assay)) input_error("assay is for a SingleCellExperiment, but genes is a ", class(genes)[1])
    if (is.numeric(genes) && is.null(dim(genes))) genes <- as.matrix(genes)
    if (length(dim(genes)) != 2) input_error("genes must be a matrix, a data frame or a SingleCellExperiment")
    genes <- as_numbers(genes)
    cells_across <- has_cells_across(genes, rows)
  }
  axes <- if (cells_across) 2:1 else 1:2
  cells <- pair_rows(rows, dim(genes)[axes[1]], dimnames(genes)[[axes[1]]], "genes")
  if (dim(genes)[axes[2]] == 0) input_error("genes holds no gene")
  names <- dimnames(genes)[[axes[2]]]
  list(
    names = if (is.null(names)) seq_len(dim(genes)[axes[2]]) else names,
    cells = cells,
    cells_across = cells_across,
    read = function(block) {
      if (!cells_across) return(as.matrix(genes[cells, block, drop = FALSE]))
      t(as.matrix(genes[block, cells, drop = FALSE]))
    }
  )
}

# Whether the cells are the columns: by the names if they tell, and otherwise by the shape.
has_cells_across <- function(genes, rows) {
  shared <- c(sum(row_names(rows) %in% rownames(genes)), sum(row_names(rows) %in% colnames(genes)))
  if (shared[1] != shared[2]) return(shared[2] > shared[1])
  if (all(dim(genes) == nrow(rows))) {
    input_error("genes is square, and no names tell which way its cells run; name the cells in it and in the fit")
  }
  ncol(genes) == nrow(rows)
}
