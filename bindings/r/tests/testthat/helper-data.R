# Rows about an arc of the unit circle, in order along it.
arc <- function(n = 200, angle = 3, sd = 0.03) {
  set.seed(1)
  t <- seq(0, angle, length.out = n)
  x <- cbind(x = cos(t), y = sin(t)) + rnorm(2 * n, sd = sd)
  rownames(x) <- paste0("r", seq_len(n))
  x
}

# Cells on a trunk that forks into fates A and B, with a gene that rises, one that rises only in A, and a flat one.
fork <- function(n = 600) {
  set.seed(1)
  time <- runif(n, 0, 2)
  side <- sample(c(-1, 1), n, replace = TRUE)
  x <- cbind(PC1 = time, PC2 = side * pmax(time - 1, 0), PC3 = 0) + rnorm(3 * n, sd = 0.05)
  genes <- cbind(flat = 0, rises = time, in_a = pmax(time - 1, 0) * (side > 0)) + rnorm(3 * n, sd = 0.05)
  rownames(x) <- rownames(genes) <- paste0("cell", seq_len(n))
  type <- ifelse(time < 0.3, "stem", ifelse(time < 1.3, "middle", ifelse(side > 0, "A", "B")))
  list(x = x, time = time, type = factor(type), genes = genes)
}

expect_refused <- function(code, pattern) expect_error(code, pattern, class = "principalcurves_input_error")
