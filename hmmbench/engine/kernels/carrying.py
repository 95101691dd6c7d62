"""Carrying a vector of logarithms through a chain of small matrices."""

import math

import numpy as np

from hmmbench.core.arrays import Floats, Mask
from hmmbench.engine.kernels.compiling import kernel


@kernel
def carry(matrices: Floats, continues: Mask, best_only: bool) -> tuple[Floats, Floats]:
    """Return the vector after each matrix, with its largest entry taken off, and those entries.

    A matrix that does not continue the one before it starts afresh from its first row.
    """
    n_matrices, n_states, _ = matrices.shape
    vectors, peaks = np.empty((n_matrices, n_states)), np.empty(n_matrices)
    for index in range(n_matrices):
        peak = -math.inf
        for target in range(n_states):
            total = -math.inf if continues[index] else matrices[index, 0, target]
            for source in range(n_states if continues[index] else 0):
                term = vectors[index - 1, source] + matrices[index, source, target]
                gap, total = abs(total - term), max(total, term)
                if gap < 40 and not best_only:  # A wider gap leaves no trace in a double.
                    total += math.log1p(math.exp(-gap))
            vectors[index, target], peak = total, max(peak, total)
        for target in range(n_states if peak > -math.inf else 0):
            vectors[index, target] -= peak
        peaks[index] = peak
    return vectors, peaks
