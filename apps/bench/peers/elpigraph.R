# The further argument is "true" for a tree.
suppressMessages(library(ElPiGraph.R))
source("measure.R")
tree <- args[5] == "true"
compute <- if (tree) computeElasticPrincipalTree else if (closed) computeElasticPrincipalCircle else computeElasticPrincipalCurve

# The runs of nodes between those whose degree is not 2.
chains <- function(edges) {
  degree <- tabulate(edges)
  left <- rep(TRUE, nrow(edges))
  found <- list()
  while (any(left)) {
    nodes <- c(edges[left, ])
    chain <- c(nodes[degree[nodes] != 2], nodes)[1]
    repeat {
      end <- tail(chain, 1)
      edge <- which(left & (edges[, 1] == end | edges[, 2] == end))[1]
      if (is.na(edge) || (length(chain) > 1 && degree[end] != 2)) break
      left[edge] <- FALSE
      chain <- c(chain, setdiff(edges[edge, ], end))
    }
    found <- c(found, list(chain))
  }
  found
}

measure(
  function() compute(x, NumNodes = 50, drawAccuracyComplexity = FALSE, drawEnergy = FALSE, drawPCAView = FALSE, verbose = FALSE)[[1]],
  function(fit) lapply(chains(fit$Edges$Edges), function(chain) fit$NodePositions[chain, ])
)
