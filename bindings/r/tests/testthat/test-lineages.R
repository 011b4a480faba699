cells <- fork()
fit <- fit_curve(cells$x, labels = cells$type, from = "stem")
trends <- lineage_trends(fit, cells$genes)

test_that("lineages are matrices of cells by lineages", {
  found <- project_lineages(fit)
  expect_setequal(colnames(found$pseudotime), c("A", "B"))
  expect_identical(dimnames(found$weights), list(rownames(cells$x), fit$lineages$names))
  expect_equal(unname(rowSums(found$weights)), rep(1, 600))
  expect_gt(min(found$weights[cells$type == "A", "A"]), 0.9)
  expect_gt(cor(rowSums(found$pseudotime * found$weights), cells$time), 0.98)
  expect_equal(project_lineages(fit, cells$x[5, , drop = FALSE])$weights, found$weights[5, , drop = FALSE])
  expect_setequal(fit$junctions[[1]]$curves, 1:3)
})

test_that("a contradiction in the data is a warning", {
  expect_warning(fit_curve(cells$x, labels = cells$type, from = "stem", to = "A"), class = "principalcurves_warning")
})

test_that("trends and differences find the genes that were planted", {
  expect_identical(trends$column[5:6] %in% c("flat", "in_a"), c(TRUE, TRUE))
  expect_identical(trends$column[1:2], c("rises", "rises"))
  expect_equal(trends$smooth[1, 11], 2, tolerance = 0.1)
  differences <- lineage_differences(fit, cells$genes, c("A", "B"))
  expect_identical(unlist(differences[1, 1:3]), c(column = "in_a", higher = "A", lower = "B"))
  expect_identical(lineage_trends(fit, unname(cells$genes))$column[1], 2L)
})

test_that("cells are paired by name, whichever way the genes run", {
  expect_equal(lineage_trends(fit, cells$genes[600:1, ]), trends)
  expect_equal(lineage_trends(fit, as.data.frame(cells$genes[600:1, ])), trends)
  expect_equal(lineage_trends(fit, t(cells$genes[600:1, ])), trends)
  expect_refused(lineage_trends(fit, cells$genes[-4, ]), "cell4")
  expect_refused(lineage_trends(fit, `rownames<-`(cells$genes, 1:600)), "lacks 600")
  expect_refused(lineage_trends(fit, rbind(cells$genes, cell9 = 0)), "cell9")
  expect_refused(lineage_trends(fit, replace(t(cells$genes[600:1, ]), 5, Inf)), "genes, row 2, column 2: expected")
  expect_equal(embed_lineages(fit, cells$x[600:1, 1:2]), embed_lineages(fit, cells$x[, 1:2]))
  one_by_one <- for_genes("lineage_trends", fit, cells$genes, named_options(), NULL, NULL, block_values = 600)
  expect_equal(ranked(one_by_one, "explained"), trends)
})

test_that("genes may be sparse", {
  skip_if_not_installed("Matrix")
  expect_equal(lineage_trends(fit, Matrix::Matrix(t(cells$genes), sparse = TRUE)), trends)
})

test_that("a SingleCellExperiment gives its coordinates, labels and genes", {
  skip_if_not_installed("SingleCellExperiment")
  sce <- SingleCellExperiment::SingleCellExperiment(
    list(logcounts = t(cells$genes)),
    colData = data.frame(type = cells$type), reducedDims = list(UMAP = cells$x[, 1:2], PCA = cells$x)
  )
  found <- fit_curve(sce, dimred = "PCA", labels = "type", from = "stem")
  expect_identical(found$lambda, fit$lambda)
  expect_equal(predict(found, sce), predict(fit))
  expect_equal(lineage_trends(found, sce[, 600:1]), trends)
  expect_equal(embed_lineages(found, sce, dimred = "UMAP"), embed_lineages(fit, cells$x[, 1:2]))
  expect_refused(fit_curve(sce, labels = "kind"), "kind")
  expect_refused(fit_curve(sce, dimred = "TSNE"), "TSNE")
})
