"""The right answers, slowly and plainly. Nothing here is shared with the engine."""

from hmmbench.oracle.fitting import Fitted, count_labels, update
from hmmbench.oracle.logspace import LogSpace
from hmmbench.oracle.solution import EPSILON, Solution, Wide
from hmmbench.oracle.tiers import solve

__all__ = ["EPSILON", "Fitted", "LogSpace", "Solution", "Wide", "count_labels", "solve", "update"]
