# Each row's pseudotime and weight on each lineage, and the lineages in an embedding.

project_lineages <- function(model, newdata = NULL, ...) {
  rows <- rows_for(model, newdata)
  lineages <- call_engine("project_lineages", model_reference(model), rows, projection_options(model, ...))
  names <- list(row_names(rows), vapply(lineages, `[[`, "", "name"))
  matrix_of <- function(field) matrix(unlist(lapply(lineages, `[[`, field)), nrow(rows), dimnames = names)
  list(pseudotime = matrix_of("pseudotime"), weights = matrix_of("weight"))
}

embed_lineages <- function(model, embedding, ..., dimred = NULL) {
  rows <- rows_for(model)
  embedding <- as_numbers(as_rows(embedding, dimred, "embedding"))
  cells <- pair_rows(rows, nrow(embedding), row_names(embedding), "embedding")
  paired <- unname(embedding[cells, , drop = FALSE])
  lineages <- in_whole_matrix(
    call_engine("embed_lineages", model_reference(model, FIT_FIELDS), paired, named_options(...)),
    "embedding", cells, seq_len(ncol(paired))
  )
  names(lineages) <- vapply(lineages, `[[`, "", "name")
  lapply(lineages, function(lineage) {
    colnames(lineage$points) <- colnames(embedding)
    lineage[c("pseudotime", "points")]
  })
}

# A data frame as a matrix. Every column must hold numbers.
as_numbers <- function(x) {
  if (!is.data.frame(x)) return(x)
  others <- names(x)[!vapply(x, function(column) is.numeric(column) || is.logical(column), NA)]
  if (length(others) > 0) input_error("column ", quoted(others), " does not hold numbers; leave it out")
  as.matrix(x)
}
