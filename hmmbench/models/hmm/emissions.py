"""All that the search for a model knows of emissions. It hands them around as rows of weights."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from hmmbench.core.arrays import Floats, Integers


@dataclass(frozen=True)
class Emissions:
    """Rows that each sum to 1. ``frequencies`` is the row of a model with one state.

    A column whose frequency is zero stays zero.
    """

    frequencies: Floats

    @classmethod
    def of(cls, counts: Integers) -> Self:
        """From how often each symbol occurs."""
        return cls(counts / counts.sum())

    @property
    def n_free(self) -> int:
        """The free parameters of one row."""
        return int(np.count_nonzero(self.frequencies)) - 1

    def normalised(self, rows: Floats) -> Floats:
        return normalised(rows)

    def opened(self, rows: Floats, share: float) -> Floats:
        """Give that share of each row to the symbols at large, so that none is ruled out."""
        return self.normalised(rows + share * self.frequencies)

    def perturbed(self, rows: Floats, spread: float, random: np.random.Generator) -> Floats:
        """Scale each entry by a random factor, whose logarithm has that standard deviation."""
        return self.normalised(rows * random.lognormal(0, spread, rows.shape))

    def drawn(self, n_states: int, spread: float, random: np.random.Generator) -> Floats:
        return self.perturbed(np.tile(self.frequencies, (n_states, 1)), spread, random)


def normalised(rows: Floats) -> Floats:
    return np.ascontiguousarray(rows / rows.sum(axis=1, keepdims=True))
