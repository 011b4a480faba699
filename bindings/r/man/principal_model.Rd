\name{predict.principal_model}
\alias{predict.principal_model}
\alias{fitted.principal_model}
\alias{summary.principal_model}
\alias{print.principal_model}
\alias{print.summary.principal_model}
\alias{plot.principal_model}
\alias{lines.principal_model}
\alias{curve_rows}
\alias{stations}
\title{Use a fitted model}
\description{Place rows on a model's curves, list their points, judge the fit, and draw it.}
\usage{
\method{predict}{principal_model}(object, newdata = NULL, ...)
\method{fitted}{principal_model}(object, ...)
\method{summary}{principal_model}(object, ...)
\method{plot}{principal_model}(x, dims = 1:2, ...)
\method{lines}{principal_model}(x, dims = 1:2, ...)
curve_rows(model)
stations(model, spacing)
}
\arguments{
\item{object, x, model}{The result of \code{\link{fit_curve}} or \code{\link{load_model}}.}
\item{newdata}{Rows to place; by default those that were fitted. Named columns are matched by name.}
\item{dims}{Two of the fitted columns, by name or number.}
\item{spacing}{The arc length between stations.}
\item{\dots}{For \code{predict}, \code{missing}, which is by default the fit's. For \code{plot} and \code{lines},
graphical parameters; in \code{plot} they apply to the rows, which are otherwise coloured by \code{lambda}.}
}
\value{
\code{predict} gives a data frame of \code{lambda}, \code{distance}, \code{branch} and the matrix \code{fitted} of
nearest points. \code{fitted} gives that matrix for the fit's own rows.

\code{summary} gives a list that holds the \code{shape}, the share of the variance \code{explained} by the curves and
\code{explained_by_line}, the standard deviation of the \code{noise}, any \code{cautions}, and the numbers of the rows
that are \code{far}, \code{wild} or \code{ambiguous}.

\code{curve_rows} and \code{stations} give a data frame of the vertices, or of equally spaced points, with their
\code{lambda}, \code{branch} and \code{curvature}.
}
\examples{
fit <- fit_curve(trees, scale = TRUE)
summary(fit)
predict(fit, data.frame(Girth = 12, Height = 75, Volume = 25))
plot(fit, dims = c("Girth", "Volume"))
}
