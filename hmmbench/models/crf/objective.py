"""CRFsuite's objective: minus the log-likelihood, plus the penalties."""

from functools import partial

import numpy as np

from hmmbench.core.arrays import Floats, Integers
from hmmbench.data.parts import Parts
from hmmbench.engine.kernels.compiling import bare_kernel, summing_kernel
from hmmbench.engine.simd.memory import scalars
from hmmbench.models.crf.blocks import new_table
from hmmbench.models.crf.shards import Measure, Shard, Sums, Weights
from hmmbench.models.crf.variables import Variables

# Stands in for the curvature of the L2 penalty where there is little or none.
_LEAST_CURVATURE = 0.1


class Objective:
    """The objective as a function of the variables, summed over the parts of the data."""

    def __init__(self, variables: Variables, shards: Parts[Shard], l2: float, l1: float) -> None:
        self._variables, self._shards = variables, shards
        scales, fixed = variables.scales, variables.fixed
        self.l1: Floats = l1 * scales if l1 else np.empty(0)
        self._l2 = l2 * scales**2 / variables.n_shared
        self._constant = float(l2 * np.square(fixed).sum() + l1 * np.abs(fixed).sum())
        self._table = new_table(variables.layout.size)
        self._observed = self._by_variable(self._sums(0 * variables.initial, "observed"))

    def evaluate(self, x: Floats) -> tuple[float, Floats]:
        sums = self._sums(x, "expected")
        gradient = self._by_variable(sums)
        rest = _finish(x, self._observed, self._l2, gradient)
        return sums.log_partition + rest + self._constant, gradient

    def curvature(self, x: Floats) -> Floats:
        variances = self._by_variable(self._sums(x, "variance")) * self._variables.scales
        curvature: Floats = variances + np.maximum(2 * self._l2, _LEAST_CURVATURE)
        return curvature

    def _sums(self, x: Floats, measure: Measure) -> Sums:
        variables = self._variables
        _spread(x, variables.scales, variables.layout.places, self._table)
        chain = variables.chain
        weights = Weights(self._table, variables.transition(x), chain.start, chain.end)
        return self._shards.total(partial(Shard.sums, weights=weights, measure=measure))

    def _by_variable(self, sums: Sums) -> Floats:
        variables = self._variables
        gathered = np.empty(len(variables.scales))
        _gather(sums.table, variables.scales, variables.layout.places, gathered)
        gathered[len(variables.layout.places) :] = sums.transition[variables.is_free]
        return gathered


@bare_kernel
def _spread(x: Floats, scales: Floats, places: Integers, table: Floats) -> None:
    cells = scalars(table)
    for i in range(len(places)):
        cells[places[i]] = x[i] * scales[i]


@bare_kernel
def _gather(table: Floats, scales: Floats, places: Integers, out: Floats) -> None:
    cells = scalars(table)
    for i in range(len(places)):
        out[i] = cells[places[i]] * scales[i]


@summing_kernel
def _finish(x: Floats, observed: Floats, l2: Floats, gradient: Floats) -> float:
    """Add the L2 penalty, less the labels' own score, to the gradient; and return its value."""
    value = 0.0
    for i in range(len(x)):
        value += (l2[i] * x[i] - observed[i]) * x[i]
        gradient[i] += 2 * l2[i] * x[i] - observed[i]
    return value
