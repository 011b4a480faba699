# Runs a call of the bundled library. It works in slices, between which R can show progress and be interrupted.

session <- new.env(parent = emptyenv())

engine <- function() {
  if (is.null(session$context)) {
    context <- v8()
    context$source(system.file("engine", "engine.js", package = "principalcurves", mustWork = TRUE))
    session$context <- context
  }
  session$context
}

call_engine <- function(name, ..., progress = FALSE, milliseconds = 200L) {
  if (!isTRUE(progress) && !isFALSE(progress)) input_error("progress must be TRUE or FALSE")
  request <- encode(list(...))
  json <- toJSON(list(call = name, arguments = request$wire, base = 1L), auto_unbox = TRUE, null = "null")
  context <- engine()
  context$assign("bytes", request$bytes)
  context$eval(paste0("principalCurves.start(JSON.stringify(", json, "), bytes); bytes = null"))

  began <- Sys.time()
  shown <- FALSE
  on.exit(if (shown) message("\r", strrep(" ", 30), "\r", appendLF = FALSE))
  repeat {
    reply <- parse_json(context$eval(sprintf("principalCurves.advance(%d)", milliseconds)))
    if (!"progress" %in% names(reply)) break
    if (progress) show_progress(reply$progress, began)
    shown <- progress
    # R otherwise looks for an interrupt only once in many evaluations.
    Sys.sleep(0)
  }
  if (!is.null(reply$error)) engine_error(reply$error)
  decode(reply$value, function() context$eval("principalCurves.takeBytes()", serialize = TRUE))
}

show_progress <- function(fraction, began) {
  seconds <- difftime(Sys.time(), began, units = "secs")
  message(sprintf("\rWorking: %3.0f%%, %.0f s", 100 * fraction, seconds), appendLF = FALSE)
}
