"""Fitting a model to more data without losing what it knew."""

import numpy as np

from hmmbench.core.arrays import Floats, log
from hmmbench.engine.expectation import Counts
from hmmbench.models.hmm.maximisation import Update
from hmmbench.models.hmm.packed import PackedModel, packed_tables


class Adaptation:
    """The rule for a model that is a mixture: a share ``keep`` of the start, and a free part.

    It is EM on the free part, which gets its share of each count, so the objective still rises.
    """

    def __init__(self, start: PackedModel, keep: float, rule: Update) -> None:
        self._start, self._free, self._keep, self._rule = start.tables, start, keep, rule

    def apply(self, counts: Counts, previous: PackedModel) -> PackedModel:
        for table, free, whole in zip(
            counts.tables, self._free.tables, previous.tables, strict=True
        ):
            shares = (1 - self._keep) * free / np.where(whole > 0, whole, 1)
            table[:] = table + log(shares) if counts.in_logs else table * shares
        self._free = self._rule.apply(counts, self._free)
        start, leaving, emission = map(self._mixed, self._start, self._free.tables)
        return packed_tables(start, leaving, emission, previous.groups)

    def log_prior(self, model: PackedModel) -> float:
        return self._rule.log_prior(self._free)

    def _mixed(self, start: Floats, free: Floats) -> Floats:
        return start + (1 - self._keep) * (free - start)  # A frozen entry keeps every bit.
