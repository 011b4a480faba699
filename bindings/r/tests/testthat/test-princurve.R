x <- arc(sd = 0.1)

test_that("rows are projected on a stretched segment", {
  found <- project_to_curve(rbind(c(0.5, 1), c(-3, 0), c(1.25, 2)), rbind(c(0, 0), c(1, 0)), stretch = 0.5)
  expect_equal(found$s, cbind(c(0.5, -0.5, 1.25), 0))
  expect_equal(found$lambda, c(1, 0, 1.75))
  expect_equal(found$dist_ind, c(1, 6.25, 4))
  expect_identical(found$ord, c(2L, 1L, 3L))
})

test_that("arguments that cannot be honoured are refused", {
  expect_refused(principal_curve(x, spar = 1), "spar")
  expect_refused(principal_curve(x, smoother = lowess), "function")
  expect_refused(principal_curve(iris), "Species")
  expect_refused(project_to_curve(x, x, stretch = -1), "stretch")
})

test_that("the projection is princurve's", {
  skip_if_not_installed("princurve")
  theirs <- princurve::principal_curve(x)
  for (stretch in c(0, 2)) {
    s <- theirs$s[theirs$ord, ]
    ours <- project_to_curve(x * 1.01, s, stretch)
    expected <- princurve::project_to_curve(x * 1.01, s, stretch)
    expect_named(ours, names(expected))
    fields <- c("s", "lambda", "dist_ind", "dist")
    expect_equal(ours[fields], expected[fields])
  }
})

test_that("the curve is close to princurve's, with its fields and direction", {
  skip_if_not_installed("princurve")
  calls <- list(
    list(x), list(-x), list(x, df = 8), list(x, smoother = "lowess", f = 0.3), list(x, approx_points = 50),
    list(x, maxit = 0), list(x, start = arc(20, sd = 0)[20:1, ]), list(as.matrix(iris[1:4]))
  )
  for (arguments in calls) {
    ours <- do.call(principal_curve, arguments)
    theirs <- do.call(princurve::principal_curve, arguments)
    expect_identical(lapply(ours, class)[names(ours)], lapply(theirs, class)[names(ours)])
    expect_identical(dimnames(ours$s), dimnames(theirs$s))
    expect_equal(ours$dist, sum((arguments[[1]] - theirs$s)^2), tolerance = 0.05)
    expect_gt(cor(ours$lambda, theirs$lambda), 0.999)
  }
  expect_named(principal_curve(x), names(princurve::principal_curve(x)))
})

test_that("periodic_lowess goes round a circle", {
  found <- principal_curve(arc(300, 2 * pi), smoother = "periodic_lowess")
  expect_equal(mean(sqrt(rowSums(found$s^2))), 1, tolerance = 0.01)
  expect_equal(max(found$lambda), 2 * pi, tolerance = 0.05)
})
