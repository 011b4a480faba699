\name{fit_curve}
\alias{fit_curve}
\alias{bootstrap_curve}
\alias{cross_validate}
\alias{curve_options}
\title{Fit a principal curve, loop, tree or network}
\description{
\code{fit_curve} fits curves through the middle of the rows, and places each row along them.
\code{bootstrap_curve} adds a confidence band and an interval for each row.
\code{cross_validate} compares the fit with the principal line on held-out rows.
\code{curve_options} lists the options, methods and smoothers.
}
\usage{
fit_curve(x, ..., dimred = NULL, progress = interactive())
bootstrap_curve(x, ..., dimred = NULL, progress = interactive())
cross_validate(x, ..., dimred = NULL, progress = interactive())
curve_options(name = NULL)
}
\arguments{
\item{x}{A matrix, a data frame or a \code{SingleCellExperiment}. By default a data frame's numeric columns are fitted.
A factor never is.}
\item{\dots}{Options of the fit and of its method, by name; see below. The bootstrap also takes \code{replicates} and
\code{level}, and cross-validation \code{folds}. An unknown option is an error.}
\item{dimred}{For a \code{SingleCellExperiment}, the name or number of the reduced dimensions; by default the first.}
\item{progress}{Whether a long fit shows its progress. It can be interrupted either way.}
\item{name}{A method or a smoother, whose own options are wanted.}
}
\section{Options}{
These are the usual ones. Rows and columns count from 1.
\describe{
\item{\code{method}, \code{smoother}}{A name. A smoother with options is a list, as in
\code{list(name = "spline", df = 6)}.}
\item{\code{columns}}{The coordinates, by name or number.}
\item{\code{closed}, \code{shape}}{Whether the curve is a loop; \code{"curve"}, \code{"tree"} or \code{"network"}.}
\item{\code{scale}}{Whether to standardise the columns.}
\item{\code{from}}{Where the curve starts: a point, one of the \code{labels}, or \code{list(rows = )} with row numbers,
row names or a logical vector. A label or rows ask for lineages.}
\item{\code{to}}{The last states of the lineages: labels, or a list of what \code{from} takes.}
\item{\code{weights}, \code{labels}, \code{time}, \code{rising}, \code{passes}}{A value for each row, or the name of a
column of \code{x} or of its \code{colData}. Values named after the rows are paired with them by name. A time may be
numbers, dates or an ordered factor. Dates count as milliseconds since 1970.}
\item{\code{start}}{A matrix of vertices, or an earlier result.}
\item{\code{missing}}{What to do with a row that has \code{NA}: \code{"error"}, \code{"skip"} or \code{"fit"}.}
\item{\code{seed}}{The seed of every random choice. \code{set.seed} has no effect on a fit.}
}
}
\section{Conditions}{
A fault in the data or the options is an error of class \code{principalcurves_input_error}, with the fields \code{row}
and \code{column} where it has a place. Where the data contradict the options, the warning has the class
\code{principalcurves_warning}.
}
\value{
\code{fit_curve} and \code{bootstrap_curve} give a list of class \code{principal_model}, which \code{saveRDS} can store.
\item{lambda}{Each row's arc length along the curve.}
\item{distance}{Each row's distance from it, not squared.}
\item{branch}{Each row's index in \code{curves}; \code{NA} for noise or a skipped row.}
\item{curves}{For each curve, its \code{vertices}, \code{arc_length}, \code{length}, \code{closed} and \code{nodes}.}
\item{junctions}{The \code{point} and \code{curves} of each place where curves meet.}
\item{converged, iterations, mean_squared_distance, details}{How the fit ended, and what the method chose.}
\item{data}{The rows that were given.}
\item{uncertainty}{From the bootstrap: the \code{band}, \code{lambda_low}, \code{lambda_high} and each lineage's
\code{support}.}

\code{cross_validate} gives the mean held-out distance from the \code{fit} and from the \code{line}, the \code{gain},
and \code{beats_line}. \code{curve_options} gives a list of \code{options}, \code{methods} and \code{smoothers}, or with
a \code{name} a data frame of its options.
}
\seealso{\code{\link{predict.principal_model}}, \code{\link{project_lineages}}, \code{\link{principal_curve}}}
\examples{
fit <- fit_curve(iris, rising = "Petal.Length")
tapply(fit$lambda, iris$Species, median)
curve_options("hs")[c("name", "default")]
}
