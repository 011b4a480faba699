x <- arc()
fit <- fit_curve(x, from = c(1, 0))

test_that("an arc is recovered, with its row names", {
  expect_gt(cor(fit$lambda, 1:200), 0.99)
  expect_equal(fit$curves[[1]]$length, 3, tolerance = 0.05)
  expect_identical(fit$branch, setNames(rep(1L, 200), rownames(x)))
  expect_identical(dimnames(fitted(fit)), dimnames(x))
  expect_equal(sqrt(rowSums((x - fitted(fit))^2)), fit$distance)
  expect_equal(predict(fit, x), predict(fit))
  expect_identical(rownames(predict(fit, x[7, , drop = FALSE])), "r7")
  expect_equal(predict(fit, as.data.frame(x)[2:1]), predict(fit))
  expect_equal(diff(stations(fit, 0.5)$lambda)[1:5], rep(0.5, 5))
  expect_identical(unique(curve_rows(fit)$branch), 1L)
})

test_that("factors and dates are not fitted, but can give the direction", {
  frame <- data.frame(x, batch = factor(1:2), day = as.Date("2020-01-01") - 1:200, note = c("1", "2"))
  frame$stage <- ordered(rep(c("1", "2", "3", "4"), each = 50), c("4", "3", "2", "1"))
  expect_identical(fit_curve(frame, from = c(1, 0))$lambda, fit$lambda)
  for (time in list("day", "stage", frame$stage, as.POSIXlt(frame$day))) {
    expect_lt(cor(fit_curve(frame, time = time)$lambda, 1:200), -0.99)
  }
  expect_refused(fit_curve(frame, columns = c("x", "batch")), "batch.*factor")
  expect_refused(fit_curve(frame, columns = c(1, 3)), "batch.*factor")
  expect_refused(fit_curve(frame, weights = "batch"), "factor")
  expect_refused(fit_curve(frame, time = "batch"), "no order")
  expect_refused(fit_curve(frame[c("batch", "stage")]), "column")
  expect_refused(predict(fit, transform(frame, x = batch)), "factor")
})

test_that("a loop is found, unless closed is FALSE", {
  circle <- arc(300, 2 * pi)
  expect_true(fit_curve(circle)$curves[[1]]$closed)
  expect_false(fit_curve(circle, closed = FALSE)$curves[[1]]$closed)
})

test_that("indices in options and results count from 1", {
  expect_equal(fit_curve(unname(cbind(0, x)), columns = 2:3, from = c(1, 0))$lambda, unname(fit$lambda))
  expect_lt(cor(fit_curve(unname(x), rising = 1)$lambda, 1:200), -0.99)
  for (rows in list(200, "r200", 1:200 > 195)) {
    expect_lt(cor(fit_curve(x, from = list(rows = rows))$lambda, 1:200), -0.99)
  }
  expect_refused(fit_curve(x, from = list(rows = 0)), "from 1 to 200")
  x[17, ] <- c(0, -9999)
  expect_identical(summary(fit_curve(x))$wild, 17L)
})

test_that("NA is a missing value", {
  x[3, 2] <- NA
  error <- expect_refused(fit_curve(unname(x)), "^row 3, column 2: ")
  expect_equal(c(error$row, error$column), c(3, 2))
  skipped <- fit_curve(x, missing = "skip")
  expect_identical(unname(skipped$lambda[3]), NA_real_)
  expect_identical(which(is.na(skipped$branch)), c(r3 = 3L))
  expect_equal(predict(skipped, x), predict(skipped))
  expect_gt(summary(skipped)$explained, 0.99)
})

test_that("options reach the method, and unknown ones are refused", {
  straight <- fit_curve(x, method = "hs", smoother = list(name = "spline", df = 2))
  expect_equal(straight$distance, abs(prcomp(x)$x[, 2]), tolerance = 0.01)
  expect_equal(fit_curve(x, method = "hs", start = fit, max_iterations = 1)$iterations, 1)
  expect_equal(unname(fit_curve(x, ends = rbind(c(1, 0), c(-1, 0)))$curves[[1]]$vertices[1, ]), c(1, 0))
  expect_equal(fit_curve(x, method = "clusters", dfs = 5)$method$options$dfs, 5)
  expect_refused(fit_curve(x, clsoed = TRUE), "clsoed")
  expect_refused(fit_curve(x, closed = NA), "closed")
  expect_refused(fit_curve(x, method = "hs", max_iterations = 0), "max_iterations must")
  expect_refused(fit_curve(x, TRUE), "named")
  expect_refused(predict(fit, new_data = x), "new_data")
  expect_true("max_iterations" %in% curve_options("hs")$name)
  expect_true("hs" %in% curve_options()$methods$name)
})

test_that("named weights are paired with the rows by name", {
  weights <- setNames(1:200, rownames(x))
  weighted <- fit_curve(x, weights = rev(weights))
  expect_identical(weighted$lambda, fit_curve(x, weights = 1:200)$lambda)
  expect_equal(summary(weighted), summary(fit_curve(data.frame(x, weights), weights = "weights")))
})

test_that("a fit survives saveRDS, and a saved model places rows identically", {
  file <- tempfile()
  saveRDS(fit, file)
  session$context <- NULL
  expect_identical(predict(readRDS(file), x), predict(fit, x))
  model <- load_model(save_model(fit, file))
  expect_identical(predict(model, x), predict(fit, x))
  expect_refused(fitted(model), "no rows")
  expect_output(print(model), "curves +1")
})

test_that("the bootstrap and cross-validation give their figures", {
  uncertainty <- bootstrap_curve(x, replicates = 10)$uncertainty
  expect_true(all(uncertainty$lambda_low <= uncertainty$lambda_high))
  expect_identical(unique(uncertainty$band$branch), 1L)
  expect_true(cross_validate(x, folds = 3)$beats_line)
})

test_that("a call shows progress, and one that is abandoned does not affect the next", {
  shown <- tryCatch(call_engine("fit", x, progress = TRUE, milliseconds = 0L), message = conditionMessage)
  expect_match(shown, "Working")
  expect_identical(fit_curve(x, from = c(1, 0)), fit)
})

test_that("a fit is printed and drawn", {
  expect_output(print(summary(fit)), "variance explained +99")
  pdf(NULL)
  on.exit(dev.off())
  plot(fit, dims = c("y", "x"), xaxs = "i")
  expect_equal(par("usr")[1:2], range(x[, "y"], fit$curves[[1]]$vertices[, "y"]))
  expect_silent(lines(fit, col = "red"))
  expect_refused(plot(fit, dims = 2:3), "from 1 to 2")
})
