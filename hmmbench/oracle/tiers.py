"""Choosing the most exact tier that is affordable."""

from hmmbench.core.parameters import Parameters
from hmmbench.core.sequences import Sequences
from hmmbench.oracle.exact import Enumeration, Recursion
from hmmbench.oracle.logspace import LogSpace
from hmmbench.oracle.solution import Solution

# Each limit is some tens of milliseconds.
_MAX_PATH_STEPS = 400
_MAX_RECURSION_TERMS = 600


def solve(model: Parameters, data: Sequences, labels: Sequences | None = None) -> Solution:
    """Return the right answers for ``data``, with the states fixed where ``labels`` has one."""
    n_states = len(model.start)
    if len(data.values) * n_states**2 > _MAX_RECURSION_TERMS:
        return LogSpace(model, data, labels)
    if sum(length * n_states**length for length in data.lengths.tolist()) > _MAX_PATH_STEPS:
        return Recursion(model, data, labels)
    return Enumeration(model, data, labels)
