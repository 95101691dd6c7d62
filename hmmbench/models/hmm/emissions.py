"""All that the search for a model knows of emissions. It hands them around as rows of weights."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from hmmbench.core.arrays import Floats
from hmmbench.core.groups import Groups, by_group, normalised


@dataclass(frozen=True)
class Emissions:
    """Rows, or groups in them, that each sum to 1.

    Attributes:
        frequencies: The row of a model with one state. A column that is zero there stays zero.
        n_free: The free parameters of one row.
    """

    frequencies: Floats
    groups: Groups | None
    n_free: int

    @classmethod
    def of(cls, counts: Floats, groups: Groups | None) -> Self:
        """From how often each column occurs. A group that never does has nothing to fit."""
        totals = by_group(np.add, counts, groups)
        n_groups = 1 if groups is None else np.count_nonzero(totals[groups.spans[:, 0]])
        frequencies = normalised(np.where(totals > 0, counts, 1), groups)
        return cls(frequencies, groups, int(np.count_nonzero(counts) - n_groups))

    def normalised(self, rows: Floats) -> Floats:
        return normalised(rows, self.groups)

    def opened(self, rows: Floats, share: float) -> Floats:
        """Give that share of each row to the symbols at large, so that none is ruled out."""
        return self.normalised(rows + share * self.frequencies)

    def perturbed(self, rows: Floats, spread: float, random: np.random.Generator) -> Floats:
        """Scale each entry by a random factor, whose logarithm has that standard deviation."""
        return self.normalised(rows * random.lognormal(0, spread, rows.shape))

    def drawn(self, n_states: int, spread: float, random: np.random.Generator) -> Floats:
        return self.perturbed(np.tile(self.frequencies, (n_states, 1)), spread, random)
