# Prints the seconds that the R package and princurve take on a noisy arc, and those of the default fit in Node.
# Run it from the repository's root. Each figure is the least processor time of several runs, so loading is left out.
RUNS <- 5

seconds <- function(fit, runs = RUNS) min(replicate(runs, sum(system.time(fit())[c("user.self", "sys.self")])))

in_node <- function(x) {
  file <- tempfile()
  writeBin(c(t(x)), file)
  script <- '
    import { readFileSync } from "node:fs";
    import { fit } from "./packages/principal-curves/dist/index.js";
    const data = new Float64Array(new Uint8Array(readFileSync(process.argv[1])).buffer);
    const times = Array.from({ length: Number(process.argv[2]) }, () => {
      const before = process.cpuUsage();
      fit({ data, n: data.length / 2, dim: 2 });
      const { user, system } = process.cpuUsage(before);
      return (user + system) / 1e6;
    });
    console.log(Math.min(...times));'
  as.numeric(system2("node", shQuote(c("--input-type=module", "-e", script, file, RUNS)), stdout = TRUE))
}

set.seed(1)
rows <- lapply(c(100L, 1000L, 10000L, 100000L, 1000000L), function(n) {
  t <- runif(n, 0, 3)
  x <- cbind(cos(t), sin(t)) + rnorm(2 * n, sd = 0.05)
  runs <- if (n < 10000) RUNS else 1
  data.frame(
    rows = n,
    # By default its time grows with the square of the rows.
    princurve = if (n <= 10000) seconds(function() princurve::principal_curve(x), runs) else NA,
    princurve_approx_100 = seconds(function() princurve::principal_curve(x, approx_points = 100), runs),
    principal_curve = seconds(function() principalcurves::principal_curve(x)),
    fit_curve = seconds(function() principalcurves::fit_curve(x)),
    node = in_node(x)
  )
})
print(do.call(rbind, rows), digits = 2, row.names = FALSE)
