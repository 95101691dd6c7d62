"""The record of a fit, in the form in which scripts for hmmlearn read it."""

import math
import sys
from collections import deque
from dataclasses import dataclass, field


@dataclass(eq=False)
class ConvergenceMonitor:
    """``history`` holds the log-likelihood before each update."""

    tol: float
    n_iter: int
    verbose: bool
    history: deque[float] = field(default_factory=deque)
    iter: int = 0

    @property
    def converged(self) -> bool:
        """Whether the fit is over: its last gain was below ``tol``, or its updates ran out."""
        return self.iter == self.n_iter or self._gain < self.tol

    @property
    def _gain(self) -> float:
        return self.history[-1] - self.history[-2] if len(self.history) > 1 else math.nan

    def report(self, log_prob: float) -> None:
        self.history.append(log_prob)
        self.iter += 1
        if self.verbose:
            print(f"{self.iter:10} {log_prob:16.8f} {self._gain:+16.8f}", file=sys.stderr)
