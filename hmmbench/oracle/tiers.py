"""Choosing the most exact tier that is affordable."""

import numpy as np

from hmmbench.oracle.exact import Enumeration, Recursion
from hmmbench.oracle.logspace import LogSpace
from hmmbench.oracle.solution import Potentials, Solution

# Each limit is some tens of milliseconds.
_MAX_PATH_STEPS = 400
_MAX_RECURSION_TERMS = 600
# A fraction's digits grow with the size of its logarithm.
_MAX_FRACTION_LOG = 10_000


def solve_chain(chain: Potentials) -> Solution:
    """Return the right answers for any log-potentials."""
    n_states = len(chain.start)
    if len(chain.evidence) * n_states**2 > _MAX_RECURSION_TERMS:
        return LogSpace(chain)
    # Every beginning of a path is listed too, so even one state has as many paths as steps.
    path_steps = sum(length * max(length, n_states**length) for length in chain.lengths.tolist())
    largest = max(np.abs(logs[logs > -np.inf]).max(initial=0) for logs in chain[:4])
    affordable = path_steps <= _MAX_PATH_STEPS and largest <= _MAX_FRACTION_LOG
    return Enumeration(chain) if affordable else Recursion(chain)
