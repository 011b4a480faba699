library(testthat)
library(principalcurves)

test_check("principalcurves")
