"""L-BFGS, one iteration at a time. With an L1 penalty it keeps to an orthant, as OWL-QN does."""

from typing import NamedTuple, Protocol

import numpy as np

from hmmbench.core.arrays import Floats
from hmmbench.engine.kernels.compiling import summing_kernel
from hmmbench.models.crf.memory import Memory

_SUFFICIENT_DECREASE = 1e-4
_MOST_TRIALS = 30
# The curvature changes fast at first, and then hardly at all.
_MEASURE_CURVATURE_AT = 4, 12
# Attributes overlap, so the Hessian is far from diagonal, and its diagonal's inverse makes a
# worse metric than none. This power of it took the fewest iterations on tagging, entities and
# segmentation.
_CURVATURE_POWER = -0.4


class Problem(Protocol):
    """Minimise a smooth function plus ``sum(l1 * abs(x))``."""

    l1: Floats  # Empty if there is no such term.

    def evaluate(self, x: Floats) -> tuple[float, Floats]:
        """The smooth function and its gradient."""

    def curvature(self, x: Floats) -> Floats:
        """Positive numbers that are roughly the Hessian's diagonal."""


class Point(NamedTuple):
    x: Floats
    value: float
    gradient: Floats  # Of the smooth part.
    slope: Floats  # Of the whole, on the side of each kink that falls: the pseudo-gradient.


class LBFGS:
    """A minimisation under way. Wherever Ctrl-C stops it, ``point`` is the lowest so far.

    ``history`` holds the value after each step.
    """

    def __init__(self, problem: Problem, x: Floats) -> None:
        self._problem = problem
        self.point = self._at(x)
        self._memory = Memory(self._metric())
        self.history: list[float] = []

    def step(self) -> bool:
        """Go to a lower point, or return False if rounding hides every one."""
        if len(self.history) in _MEASURE_CURVATURE_AT:
            self._memory.set_metric(self._metric())
        here, there = self.point, self._search()
        if there is None and len(self._memory):
            self._memory.forget()
            there = self._search()
        if there is None:
            return False
        self._memory.remember(here.x, there.x, here.gradient, there.gradient)
        self.point = there
        self.history.append(there.value)
        return True

    def _search(self) -> Point | None:
        here, length = self.point, 1.0
        direction = self._memory.direction(here.slope)
        for _ in range(_MOST_TRIALS):
            x = np.empty_like(here.x)
            promised = _move(here.x, here.slope, direction, length, len(self._problem.l1) > 0, x)
            if not promised < 0:  # Weights that stop at zero can turn a long step uphill.
                length /= 2
                continue
            if here.value + promised == here.value:
                break
            there = self._at(x)
            change = there.value - here.value
            if change <= _SUFFICIENT_DECREASE * promised:
                return there
            # The lowest point of the parabola through what is known.
            length *= max(0.1, promised / (2 * (promised - change)))
        return None

    def _at(self, x: Floats) -> Point:
        value, gradient = self._problem.evaluate(x)
        if not len(self._problem.l1):
            return Point(x, value, gradient, gradient)
        slope = np.empty_like(x)
        return Point(x, value + _add_l1(x, gradient, self._problem.l1, slope), gradient, slope)

    def _metric(self) -> Floats:
        return self._problem.curvature(self.point.x) ** _CURVATURE_POWER


@summing_kernel
def _move(
    x: Floats, slope: Floats, direction: Floats, length: float, has_kinks: bool, out: Floats
) -> float:
    """Take a step, and return the change that the slope promises."""
    promised = 0.0
    for i in range(len(x)):
        moved = x[i] + length * direction[i]
        side = x[i] if x[i] != 0 else -slope[i]
        out[i] = 0.0 if has_kinks & (moved * side <= 0) else moved
        promised += slope[i] * (out[i] - x[i])
    return promised


@summing_kernel
def _add_l1(x: Floats, gradient: Floats, l1: Floats, slope: Floats) -> float:
    penalty = 0.0
    for i in range(len(x)):
        penalty += l1[i] * abs(x[i])
        pull = -gradient[i] if x[i] == 0 else np.inf if x[i] > 0 else -np.inf
        slope[i] = gradient[i] + min(max(pull, -l1[i]), l1[i])
    return penalty
