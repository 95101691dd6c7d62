"""Baum-Welch, one update at a time, so that callers can pause, compare and resume fits."""

import math
from collections.abc import Callable
from typing import Literal, Protocol

from hmmbench.engine.expectation import Counts
from hmmbench.models.hmm.packed import PackedModel

Reason = Literal["converged", "iterations", "callback", "running"]
ExpectedCounts = Callable[[PackedModel], Counts]


class Rule(Protocol):
    """How counts become the next model, and what that adds to the objective."""

    def apply(self, counts: Counts, previous: PackedModel) -> PackedModel: ...
    def log_prior(self, model: PackedModel) -> float: ...


class BaumWelch:
    """A fit under way.

    Attributes:
        model: The model after the updates so far.
        history: The log-likelihood before each of them.
        objective: The last of those, plus the pseudocount's share.
        gain: How much the objective rose between the last two.
    """

    def __init__(self, model: PackedModel, expected_counts: ExpectedCounts, rule: Rule) -> None:
        self.model = model
        self.history: list[float] = []
        self.objective = -float("inf")
        self.gain = float("inf")
        self._expected_counts = expected_counts
        self._rule = rule

    def update(self) -> None:
        counts = self._expected_counts(self.model)
        objective = counts.log_likelihood + self._rule.log_prior(self.model)
        self.model = self._rule.apply(counts, self.model)
        self.history.append(counts.log_likelihood)
        # Huge weights can overflow the objective, which then shows no convergence.
        self.gain = objective - self.objective if math.isfinite(objective) else math.inf
        self.objective = objective

    def climb(
        self,
        iterations: int,
        tolerance: float | None,
        should_stop: Callable[["BaumWelch"], bool] | None = None,
    ) -> Reason:
        """Update until there have been that many updates in all, and say why it stopped."""
        while tolerance is None or self.gain > tolerance:
            if len(self.history) >= iterations:
                return "iterations"
            self.update()
            if should_stop is not None and should_stop(self):
                return "callback"
        return "converged"
