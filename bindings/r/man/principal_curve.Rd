\name{principal_curve}
\alias{principal_curve}
\alias{project_to_curve}
\alias{whiskers}
\alias{plot.curve_projection}
\alias{lines.curve_projection}
\alias{points.curve_projection}
\title{The functions of princurve}
\description{
These take the arguments of the \pkg{princurve} package and give its fields. The curve is that of Hastie and Stuetzle,
as \code{\link{fit_curve}} fits it with \code{method = "hs"}: close to princurve's, but not equal to it.
}
\usage{
principal_curve(x, start = NULL, thresh = 0.001, maxit = 10, stretch = 2,
                smoother = c("smooth_spline", "lowess", "periodic_lowess"),
                approx_points = FALSE, trace = FALSE,
                plot_iterations = FALSE, ...)
project_to_curve(x, s, stretch = 2)
whiskers(x, s, ...)
}
\arguments{
\item{x}{A numeric matrix, with a row for each point.}
\item{start}{A matrix of vertices in order, or an earlier result; by default the first principal component.}
\item{thresh}{The relative change in the squared distance below which the fit stops.}
\item{maxit}{The most rounds. With 0 the rows are projected on the start.}
\item{stretch}{How far rows may lie past an end: in end segments for \code{project_to_curve}, and in mean gaps between
rows or \code{approx_points} for \code{principal_curve}. A loop has no ends.}
\item{smoother}{The name of a smoother; not a function. \code{"periodic_lowess"} gives a closed curve, by the
method of Banfield and Raftery, which corrects the shrinkage of a loop.}
\item{approx_points}{If a number, the rows are finally projected on that many equally spaced points of the curve, joined
by segments. It saves no time.}
\item{trace, plot_iterations}{Whether to print the squared distance, or draw the curve, of each round once the fit ends.}
\item{s}{The vertices of a curve, in order. For \code{whiskers}, the projection of each row.}
\item{\dots}{\code{df} for the spline, or \code{f} and \code{iter} for lowess. For \code{whiskers}, graphical
parameters.}
}
\value{
A list that inherits from \code{principal_curve}, and has the methods \code{plot}, \code{lines} and \code{points}.
\item{s}{Each row's nearest point of the curve.}
\item{ord}{The order of the rows along it.}
\item{lambda}{The length of the path through \code{s[ord, ]} up to each row.}
\item{dist}{The sum of the squared distances. \code{project_to_curve} also gives each one, as \code{dist_ind}.}
\item{converged, num_iterations, call}{From \code{principal_curve} only.}
}
\examples{
x <- as.matrix(cars)
fit <- principal_curve(x)
plot(x)
lines(fit)
whiskers(x, fit$s)
}
