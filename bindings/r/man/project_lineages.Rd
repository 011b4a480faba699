\name{project_lineages}
\alias{project_lineages}
\alias{embed_lineages}
\alias{lineage_trends}
\alias{lineage_differences}
\title{Pseudotime, lineages and trends of genes}
\description{
\code{project_lineages} gives each cell's pseudotime and weight on each lineage.
\code{embed_lineages} smooths an embedding against pseudotime, to draw the lineages in it.
\code{lineage_trends} smooths each gene along each lineage, and \code{lineage_differences} compares its trends on two.
There are no p-values: pseudotime was estimated from the same data, so they would be too small.
}
\usage{
project_lineages(model, newdata = NULL, ...)
embed_lineages(model, embedding, ..., dimred = NULL)
lineage_trends(model, genes, ..., newdata = NULL, assay = NULL)
lineage_differences(model, genes, between = NULL, ...,
                    newdata = NULL, assay = NULL)
}
\arguments{
\item{model}{The result of \code{\link{fit_curve}}, usually with \code{from}.}
\item{newdata}{The cells' coordinates; by default those that were fitted.}
\item{embedding}{A matrix or data frame with a row for each cell, or a \code{SingleCellExperiment}.}
\item{dimred}{The embedding's name among the reduced dimensions.}
\item{genes}{A dense or sparse matrix or a data frame, with the cells as rows or as columns, or a
\code{SingleCellExperiment}.}
\item{assay}{The assay of a \code{SingleCellExperiment}; by default \code{"logcounts"}.}
\item{between}{The names of two lineages. It may be left out if there are only two.}
\item{\dots}{For \code{project_lineages}, \code{missing}; for the others, \code{smoother}. Trends and differences take
\code{weights}, by default the fit's. Trends also take the band's \code{level} and the number of \code{points}.}
}
\details{
If both the fit and \code{genes} or \code{embedding} name their cells, they are paired by name, and it is an error if
one of the fit's is absent. Otherwise they are paired in order.
}
\value{
\code{project_lineages} gives the matrices \code{pseudotime} and \code{weights}, of cells by lineages. They are the
\code{pseudotime} and \code{cellWeights} of \code{tradeSeq::fitGAM}.

\code{embed_lineages} gives the \code{pseudotime} and \code{points} of each lineage.

\code{lineage_trends} gives a data frame with a row for each gene (\code{column}) and \code{lineage}, ranked by the share
of the variance \code{explained}. \code{peak} is the pseudotime of the highest value. The matrices \code{smooth},
\code{low} and \code{high} hold the trend and its pointwise band at each \code{pseudotime}.

\code{lineage_differences} gives a row for each gene, ranked by \code{effect}. That is the root mean square
\code{difference} between the trends, over the gene's standard deviation. At \code{peak} the gap is widest, the lineage
\code{higher} lying \code{largest} above \code{lower}. The comparison runs \code{from} one pseudotime \code{to} another.
}
\examples{
set.seed(1)
time <- runif(400, 0, 2)
late <- pmax(time - 1, 0) * c(-1, 1)
cells <- cbind(time, late) + rnorm(800, sd = 0.05)
fit <- fit_curve(cells, from = list(rows = time < 0.1))
head(project_lineages(fit)$weights)
lineage_differences(fit, cbind(fate = pmax(late, 0), noise = rnorm(400)))
}
