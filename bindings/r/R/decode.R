# Reads the engine's values as R's: NaN becomes NA, and indices count from 1.

# `next_bytes` gives the numbers a block at a time, in the order in which the value holds them.
decode <- function(wire, next_bytes) {
  numbers <- numeric()
  end <- 0
  take <- function(at, count) {
    while (end < at + count) {
      bytes <- next_bytes()
      block <- readBin(bytes, "double", length(bytes) / 8, endian = "little")
      if (anyNA(block)) block[is.na(block)] <- NA
      numbers <<- if (at < end) c(numbers, block) else block
      end <<- end + length(block)
    }
    if (count == length(numbers)) numbers else numbers[at - end + length(numbers) + seq_len(count)]
  }
  read_list <- function(items) {
    values <- lapply(items, read)
    is_text <- vapply(values, is.character, NA) & lengths(values) == 1
    if (!any(is_text) || !all(is_text | vapply(values, is.null, NA))) return(values)
    values[!is_text] <- NA_character_
    unlist(values)
  }
  read_column <- function(column) {
    values <- read(column)
    if (is.list(values)) vapply(values, function(value) if (is.null(value)) NA else value, NA_real_) else values
  }
  read <- function(x) {
    if (!is.list(x)) return(x)
    if (is.null(names(x))) return(read_list(x))
    switch(x$type,
      number = take(x$at, 1),
      vector = take(x$at, x$length),
      matrix = matrix(take(x$at, x$rows * x$columns), x$rows, x$columns, byrow = TRUE),
      object = lapply(x$fields, read),
      table = frame_of(stats::setNames(lapply(x$columns, read_column), unlist(x$names)))
    )
  }
  read(wire)
}

# A data frame in which a matrix stays one column.
frame_of <- function(columns) {
  count <- if (length(columns) > 0) NROW(columns[[1]]) else 0L
  structure(columns, class = "data.frame", row.names = .set_row_names(count))
}

# Counts the indices in these fields from 1. The engine's -1, for none, becomes NA.
count_from_one <- function(x, fields) {
  for (field in intersect(fields, names(x))) {
    indices <- as.integer(x[[field]]) + 1L
    if (length(indices) > 0 && min(indices) == 0L) indices[indices == 0L] <- NA
    x[[field]] <- indices
  }
  x
}
