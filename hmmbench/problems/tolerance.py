"""How far a right answer may be from the truth, given its precision and the size of the problem."""

import numpy as np
from numpy.typing import ArrayLike

from hmmbench import oracle
from hmmbench.core.arrays import Floats

# A probability that is further off than this is never called right, whatever rounding explains.
LOOSEST_PROBABILITY = 0.1


def epsilon(precision: str) -> float:
    """Return the relative spacing of the backend's numbers, plus that of the oracle's."""
    return float(np.finfo(precision).eps) + oracle.EPSILON


def rounding(precision: str, n_states: int, steps: ArrayLike, logarithm: ArrayLike) -> Floats:
    """Bound the rounding error in a ``logarithm`` that was built up over some ``steps``.

    Every step rounds a number of up to that size. The errors add rather than cancel, because a
    repeated symbol rounds the same way each time. An error in a logarithm is a relative error in
    a probability, so the same bound serves for both. The constants give tiny problems room.
    """
    size = np.nan_to_num(np.abs(np.asarray(logarithm, np.float64)), posinf=0)
    bound: Floats = epsilon(precision) * np.sqrt(n_states) * np.add(steps, 32) * (size + 8)
    return bound


def negligible(precision: str) -> float:
    """Return the size under which a count or a probability may pass for zero.

    The product of two smaller numbers underflows.
    """
    return float(np.sqrt(np.finfo(precision).tiny))
