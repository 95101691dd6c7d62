"""Where a chain will be: some steps ahead, and in the long run."""

import numpy as np

from hmmbench.core.arrays import Floats
from hmmbench.core.errors import DataError, ModelError
from hmmbench.engine.transitions import Transitions

# Enough to draw out a transition as weak as the smallest double.
_MOST_SQUARINGS = 1200


def future_states(chain: Transitions, beliefs: Floats, steps: int) -> Floats:
    """The distribution of the state ``steps`` after each belief, given that there is one."""
    power = chain.matrix
    while steps:
        if steps & 1:
            beliefs = beliefs @ power
            totals = beliefs.sum(axis=1, keepdims=True)
            if not totals.all():
                raise DataError(f"Sequence {totals.argmin()} must end before that many more steps.")
            beliefs /= totals
        steps >>= 1
        if steps:
            power = power @ power
            power /= power.sum(axis=1, keepdims=True) if chain.end is None else power.max() or 1
    return beliefs


def stationary(chain: Transitions) -> Floats:
    """The share of time spent in each state in the long run, from the model's own start."""
    if chain.end is not None:
        raise ModelError("A model with end probabilities stops, so it has no stationary state.")
    # Staying put half the time changes no long-run share, and ends any cycling. Squaring never
    # subtracts, so it stays accurate for nearly separate chains, where solving does not.
    limit = (chain.matrix + np.eye(len(chain.start))) / 2
    for _ in range(_MOST_SQUARINGS):
        previous, limit = limit, limit @ limit
        limit /= limit.sum(axis=1, keepdims=True)
        if np.allclose(limit, previous, rtol=1e-13, atol=0):
            break
    return chain.start @ limit
