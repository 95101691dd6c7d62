"""The oracle's answers to one case, computed once for all backends."""

from functools import cached_property
from threading import RLock

import numpy as np

from hmmbench import oracle
from hmmbench.core.arrays import Floats, Mask
from hmmbench.core.parameters import Parameters
from hmmbench.problems.case import Case, Question
from hmmbench.problems.tolerance import negligible


class Truth:
    """Lazy: only what is asked about is computed. Threads that share one hold its ``lock``."""

    def __init__(self, case: Case) -> None:
        self.case = case
        self.lock = RLock()
        self.solution = oracle.solve(case.model, case.data)
        labelled = case.partial_labels is not None
        self._solutions = [self._solve(case.model) if labelled else self.solution]
        self._fits: list[oracle.Fitted] = []

    @cached_property
    def counted(self) -> oracle.Fitted:
        """The model that counting the case's labels gives."""
        case = self.case
        assert case.labels is not None
        return oracle.count_labels(case.data, case.labels, case.n_states, case.n_symbols)

    def after(self, updates: int) -> oracle.Solution:
        """Return the solution for the model after some Baum-Welch updates."""
        while len(self._solutions) <= updates:
            self._solutions.append(self._solve(self.fitted(len(self._solutions)).model))
        return self._solutions[updates]

    def fitted(self, updates: int) -> oracle.Fitted:
        """Return the model after one or more Baum-Welch updates."""
        while len(self._fits) < updates:
            before = self.after(len(self._fits))
            self._fits.append(oracle.update(before, self.case.weights, self.case.frozen))
        return self._fits[updates - 1]

    def objective(self, model: Parameters) -> float:
        """Return what Baum-Welch climbs: the weighted log-likelihood, given any known states."""
        solution = oracle.LogSpace(model, self.case.data, self.case.partial_labels)
        return self.weighted(solution.log_likelihood)

    def weighted(self, per_sequence: oracle.Wide | Floats) -> float:
        """Add up one number per sequence, by the case's weights."""
        weights = np.ones(len(per_sequence)) if self.case.weights is None else self.case.weights
        return float(weights[weights > 0] @ per_sequence[weights > 0])

    def impossible(self) -> Mask:
        """Return which sequences have probability zero."""
        return np.isinf(self.solution.log_likelihood)

    def settled(self, updates: int) -> bool:
        """Whether the first updates leave no free choice that would steer later ones.

        A row with no count may be any distribution, which matters if its state can be reached.
        """
        if self.case.data.lengths.max() == 1:
            return True
        least = negligible("float32")
        fits = (self.fitted(update) for update in range(1, updates + 1))
        return not any(
            (
                (fit.leaving + fit.emitting > 0) & (np.minimum(fit.leaving, fit.emitting) < least)
            ).any()
            for fit in fits
        )

    def questions(self, operation: str) -> list[Question]:
        """Return what the case asks of an operation, as far as that has a right answer."""
        if operation not in self.case.operations:
            return []
        if operation == "estimate":
            return [] if self.case.labels is None else [Question(operation)]
        if operation == "baum_welch":
            possible = bool(np.isfinite(self.after(0).log_likelihood).all())
            return [
                Question(operation, n)
                for n in self.case.updates
                if possible and self.settled(n - 1)
            ]
        possible = operation == "log_likelihood" or not self.impossible().any()
        return [Question(operation)] if possible else []

    def _solve(self, model: Parameters) -> oracle.Solution:
        return oracle.solve(model, self.case.data, self.case.partial_labels)
