"""Baum-Welch with momentum, which needs several times fewer updates where EM creeps."""

from functools import partial

import numpy as np

from hmmbench.core.arrays import Floats
from hmmbench.core.groups import normalised
from hmmbench.models.hmm.baum_welch import BaumWelch, ExpectedCounts
from hmmbench.models.hmm.emissions import Emissions
from hmmbench.models.hmm.maximisation import Update
from hmmbench.models.hmm.packed import PackedModel, packed_tables

# Too small to show in a likelihood. But a parameter can grow back from here, and the engine
# needs none of its slower routes.
_FLOOR = 1e-13
# Growing back takes many updates that gain nothing, and look like convergence. So it is hurried.
_GROWING, _REVIVED = 1.05, 1e-5


class Momentum(BaumWelch):
    """Each update starts beyond the last one's result, in the direction that the fit is moving.

    This is Nesterov's method. If the objective is lower there, the update starts from the last
    result after all, so the objective never falls.

    Attributes:
        n_passes: The passes over the data so far, wasted ones included.
    """

    def __init__(
        self, model: PackedModel, counts: ExpectedCounts, rule: Update, emissions: Emissions
    ) -> None:
        super().__init__(model, counts, rule)
        self.n_passes = 0
        self._emissions = emissions
        self._before = self._start = model
        self._streak = 0
        self._last_gain = self.gain

    def update(self) -> None:
        while True:
            start = self._ahead(self._streak / (self._streak + 3))
            counts = self._expected_counts(start)
            self.n_passes += 1
            objective = counts.log_likelihood + self._rule.log_prior(start)
            if objective >= self.objective or not self._streak:
                break
            self._streak = 0
        self._streak += bool(self.history)
        self._before, self.model = self.model, self._rule.apply(counts, start)
        self._start = start
        self.history.append(counts.log_likelihood)
        # One small gain may only be the top of an overshoot.
        gain = objective - self.objective
        self.objective, self.gain, self._last_gain = objective, max(gain, self._last_gain), gain

    def _ahead(self, momentum: float) -> PackedModel:
        tables = self.model.tables, self._before.tables, self._start.tables
        start, leaving, emission = map(partial(_extrapolated, momentum), *tables)
        emission *= self._emissions.frequencies > 0
        emission = self._emissions.normalised(emission)
        return packed_tables(normalised(start), normalised(leaving), emission, self.model.groups)


def _extrapolated(momentum: float, now: Floats, before: Floats, start: Floats) -> Floats:
    """Move in square roots: they keep the result positive, and let a small entry grow quickly."""
    roots = (1 + momentum) * np.sqrt(now) - momentum * np.sqrt(before)
    floors = np.where(now > _GROWING * start, _REVIVED, _FLOOR) if momentum else _FLOOR
    return np.maximum(roots * roots, floors)
