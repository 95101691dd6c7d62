"""The oracle's answers to one case, computed once for all backends."""

from functools import cached_property

import numpy as np

from hmmbench import oracle
from hmmbench.core.arrays import Floats
from hmmbench.core.parameters import Parameters
from hmmbench.problems.hmm.case import HMMCase
from hmmbench.problems.inference import InferenceTruth
from hmmbench.problems.tolerance import Loss, negligible


class HMMTruth(InferenceTruth):
    """Lazy: only what is asked about is computed."""

    case: HMMCase

    @cached_property
    def _solutions(self) -> dict[int, oracle.Solution]:
        return {}

    @cached_property
    def _fits(self) -> list[oracle.Fitted]:
        return []

    @cached_property
    def solution(self) -> oracle.Solution:
        """The answers for the case's model, under its constraints if it has any."""
        return oracle.solve(self.case.model, self.case.data, self.case.constraints)

    @cached_property
    def fitting_loss(self) -> Loss:
        return self.loss if self.case.partial_labels is None else Loss(self.after(0))

    @cached_property
    def counted(self) -> oracle.Fitted:
        """The model that counting the case's labels gives."""
        case = self.case
        assert case.labels is not None
        return oracle.count_labels(case.data, case.labels, case.n_states, case.n_symbols)

    def after(self, updates: int) -> oracle.Solution:
        """Return the solution for the model after some Baum-Welch updates."""
        case = self.case
        if not updates and case.partial_labels is None:
            return self.solution
        if updates not in self._solutions:
            model = self.fitted(updates).model if updates else case.model
            self._solutions[updates] = oracle.solve(model, case.data, case.partial_labels)
        return self._solutions[updates]

    def fitted(self, updates: int) -> oracle.Fitted:
        """Return the model after one or more Baum-Welch updates."""
        case = self.case
        while (done := len(self._fits)) < updates:
            model = self._fits[-1].model if done else case.model
            fit = oracle.update(model, case.data, self.after(done), case.weights, case.frozen)
            self._fits.append(fit)
        return self._fits[updates - 1]

    def objective(self, model: Parameters) -> float:
        """Return what Baum-Welch climbs: the weighted log-likelihood, given any known states."""
        chain = oracle.potentials(model, self.case.data, self.case.partial_labels)
        return self.weighted(oracle.LogSpace(chain).log_likelihood)

    def weighted(self, per_sequence: oracle.LongDoubles | Floats) -> float:
        """Add up one number per sequence, by the case's weights."""
        weights = np.ones(len(per_sequence)) if self.case.weights is None else self.case.weights
        return float(weights[weights > 0] @ per_sequence[weights > 0])

    def settled(self, updates: int) -> bool:
        """Whether the first updates leave no free choice that would steer later ones.

        A row with no count may be any distribution, which matters if its state can be reached.
        """
        return not any(self._steers(self.fitted(update)) for update in range(1, updates + 1))

    def _steers(self, fit: oracle.Fitted) -> bool:
        case, least = self.case, negligible("float32")
        moves = case.data.lengths.max() > 1 or case.model.end is not None
        free = (fit.leaving < least) & (moves and "transition" not in case.frozen)
        free |= (fit.emitting < least) & ("emission" not in case.frozen)
        left = (fit.leaving > 0) | ("transition" in case.frozen)
        reached = (fit.model.start > 0) | fit.model.transition[left].any(axis=0)
        return bool((free & reached).any())
