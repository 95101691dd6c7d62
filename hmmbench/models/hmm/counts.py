"""Counts of starts, moves and emissions. They add, across threads, chunks and machines."""

from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np

from hmmbench.core.arrays import Floats, read_only
from hmmbench.core.parameters import Parameters


class Tables(NamedTuple):
    """Three tables in which each row is one distribution, or the counts for one."""

    start: Floats  # Shape (1, K).
    leaving: Floats  # The transitions, then the end as one more column if the model has one.
    emission: Floats

    @classmethod
    def of(cls, model: Parameters) -> Self:
        leaving = model.transition
        if model.end is not None:
            leaving = read_only(np.column_stack([leaving, model.end]))
        return cls(model.start[None], leaving, model.emission)

    def parameters(self) -> Parameters:
        start, leaving, emission = map(read_only, self)
        n_states = len(leaving)
        if leaving.shape[1] == n_states:
            return Parameters(start[0], leaving, emission)
        transition, end = leaving[:, :n_states].copy(), leaving[:, n_states].copy()
        return Parameters(start[0], read_only(transition), emission, read_only(end))


@dataclass(slots=True)
class Counts:
    """Each row of ``tables`` is to be multiplied by 2 to the power in ``exponents``, if given.

    A state that is expected 1e-400 times still has a well-defined update; the exponents keep it.
    """

    tables: Tables
    log_likelihood: float = 0.0
    exponents: Tables | None = None  # One column each; -inf for a row with no count.

    def __add__(self, other: "Counts") -> "Counts":
        log_likelihood = self.log_likelihood + other.log_likelihood
        if self.exponents is None and other.exponents is None:
            return Counts(Tables(*map(np.add, self.tables, other.tables)), log_likelihood)
        exponents = Tables(*map(np.maximum, self._row_exponents(), other._row_exponents()))
        sums = map(np.add, self.in_units(exponents), other.in_units(exponents))
        return Counts(Tables(*sums), log_likelihood, exponents)

    def in_units(self, exponents: Tables | None = None) -> Tables:
        """Return the tables in units of 2 to these powers; without any, as plain numbers."""
        units = exponents or (0.0, 0.0, 0.0)
        return Tables(*map(shifted, self.tables, self._row_exponents(), units))

    def _row_exponents(self) -> Tables:
        return self.exponents or Tables(
            *(np.where(table.any(axis=1, keepdims=True), 0.0, -np.inf) for table in self.tables)
        )


def shifted(mantissas: Floats, exponents: Floats, units: Floats | float) -> Floats:
    """Return ``mantissas * 2**(exponents - units)``, in which an exponent of -inf is a zero."""
    result: Floats = mantissas * np.exp2(exponents - np.where(np.isfinite(units), units, 0))
    return result
