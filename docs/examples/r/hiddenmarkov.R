# The R package HiddenMarkov as a backend:  hmmbench check --backend hiddenmarkov.toml
library(HiddenMarkov)
source("server.R")

# The package has no categorical distribution, and takes a user's as these two functions.
# `rows` holds the emission probabilities of one state, or of all.
dcategorical <- function(x, rows, log = FALSE) {
  p <- if (length(rows) == 1) rows[[1]][x] else vapply(rows, `[`, 0, x)
  if (log) log(p) else p
}

Mstep.categorical <- function(x, cond, pm, pn) {
  counts <- matrix(0, length(pm$rows[[1]]), ncol(cond$u))
  counts[sort(unique(x)), ] <- rowsum(cond$u, x)
  list(rows = lapply(seq_along(pm$rows), function(state) {
    if (isTRUE(sum(counts[, state]) == 0)) pm$rows[[state]] else proportions(counts[, state])
  }))
}

prepare <- function(inputs) {
  if (!is.null(model <- inputs$model)) {
    rows <- lapply(seq_along(model$start), function(state) model$emission[state, ])
    inputs$model <- dthmm(
      NULL, model$transition, model$start, "categorical", list(rows = rows), discrete = TRUE
    )
  }
  data <- inputs$data  # R counts from 1.
  inputs$data <- unname(split(data$values + 1L, rep(seq_along(data$lengths), data$lengths)))
  inputs
}

# The package takes one sequence at a time, as a part of the model.
each <- function(model, data, f) lapply(data, function(x) {
  model$x <- x
  f(model)
})

from_both_passes <- function(f) function(model, data) {
  do.call(rbind, lapply(data, function(x) {
    f(forwardback(x, model$Pi, model$delta, model$distn, model$pm))
  }))
}

serve(
  about = list(
    library = "HiddenMarkov",
    version = as.character(packageVersion("HiddenMarkov")),
    compiles = FALSE
  ),
  prepare = prepare,
  methods = list(
    log_likelihood = function(model, data) unlist(each(model, data, logLik)),
    viterbi = function(model, data) unlist(each(model, data, Viterbi)) - 1,
    forward = from_both_passes(function(y) y$logalpha),
    backward = from_both_passes(function(y) y$logbeta),
    # As the package's Estep has it, without the pairs of states that it also builds.
    posteriors = from_both_passes(function(y) exp(y$logalpha + y$logbeta - y$LL)),
    baum_welch = function(model, data, updates) {
      if (length(data) > 1) unsupported("BaumWelch fits only one sequence.")
      model$x <- data[[1]]
      every_update <- bwcontrol(updates, prt = FALSE, posdiff = FALSE, converge = expression(FALSE))
      fitted <- BaumWelch(model, every_update)
      list(fitted$delta, fitted$Pi, do.call(rbind, fitted$pm$rows))
    }
  )
)
