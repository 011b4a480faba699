\name{save_model}
\alias{save_model}
\alias{load_model}
\title{Save a model for other languages}
\description{
A saved model is JSON that the JavaScript library, the command and the Python package also read and write. It holds the
curves and no rows. To keep a whole fit for R, use \code{saveRDS}.
}
\usage{
save_model(model, file)
load_model(file)
}
\arguments{
\item{model}{The result of \code{\link{fit_curve}}.}
\item{file}{A path or a connection.}
}
\value{\code{save_model} gives \code{file}, invisibly. \code{load_model} gives a model on which new rows can be placed.}
\examples{
file <- save_model(fit_curve(trees), tempfile(fileext = ".json"))
predict(load_model(file), head(trees))
}
