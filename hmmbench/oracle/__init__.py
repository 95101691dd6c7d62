"""The right answers, slowly and plainly. Nothing here is shared with the engine."""

from hmmbench.oracle.crf import Objective, Weights
from hmmbench.oracle.hmm import Fitted, count_labels, potentials, solve, update
from hmmbench.oracle.logspace import LogSpace
from hmmbench.oracle.solution import EPSILON, LongDoubles, Potentials, Solution
from hmmbench.oracle.tiers import solve_chain

__all__ = [
    "EPSILON", "Fitted", "LogSpace", "LongDoubles", "Objective", "Potentials", "Solution",
    "Weights", "count_labels", "potentials", "solve", "solve_chain", "update",
]  # fmt: skip
