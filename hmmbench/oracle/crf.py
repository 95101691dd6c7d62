"""The objective of a linear-chain CRF, and how far it can be lowered."""

from typing import NamedTuple

import numpy as np

from hmmbench.core.arrays import Floats
from hmmbench.core.training import CRFSettings, LabelledSteps
from hmmbench.oracle.solution import Potentials, Solution
from hmmbench.oracle.tiers import solve_chain

# A descent ends when so many iterations lower the objective by less than this share of it.
_PERIOD, _LEVELLED = 10, 2e-5
# Or sooner, if its gradient proves that no more than this share is left to gain.
_PROVEN = 1e-4


class Weights(NamedTuple):
    attributes: Floats  # (attributes, labels)
    moves: Floats  # (labels, labels), from row to column.


class Objective:
    """Minus the log-likelihood, plus ``l2`` times the sum of the squared weights.

    Attributes:
        weighted: Which attribute-label pairs have a weight: those that occur. Every move has one.
    """

    def __init__(self, settings: CRFSettings, data: LabelledSteps) -> None:
        from scipy import sparse  # Slow to import.

        self._l2, self._data = settings.l2, data
        steps = np.repeat(np.arange(data.n_steps), data.values.shape[1])
        self._has = sparse.csr_array(
            (np.ones(len(steps)), (steps, data.values.ravel())),
            shape=(data.n_steps, settings.n_attributes),
        )
        labels = np.eye(settings.n_labels)[data.labels]
        later = np.delete(np.arange(data.n_steps), data.offsets[:-1])
        self._seen = Weights(self._has.T @ labels, labels[later - 1].T @ labels[later])
        self.weighted = self._seen.attributes > 0

    def value(self, weights: Weights) -> float:
        return self._value(weights, self._solution(weights))

    def lowest(self, start: Weights, enough: float = -np.inf) -> tuple[float, Weights]:
        """Descend from ``start`` until the objective levels out, or is under ``enough``.

        It is convex, so where the descent starts decides only how long that takes.
        """
        from scipy.optimize import OptimizeResult, minimize

        # The objective curves most along the weights of common pairs. These units even that out.
        unit = 1 / np.sqrt(2 * self._l2 + 0.02 * self._packed(self._seen))
        history: list[float] = []
        most_to_gain = np.inf

        def with_gradient(x: Floats) -> tuple[float, Floats]:
            nonlocal most_to_gain
            weights = self._unpacked(x * unit)
            solution = self._solution(weights)
            moves = solution.transition_counts(np.ones(len(self._data), np.longdouble))
            expected = (
                self._has.T @ solution.posteriors.astype(np.float64),
                moves.astype(np.float64),
            )
            gradient = self._packed(Weights(*expected)) - self._packed(self._seen)
            gradient += 2 * self._l2 * x * unit
            # The objective curves at least as much as its penalty does.
            most_to_gain = float(gradient @ gradient) / (4 * self._l2)
            return self._value(weights, solution), gradient * unit

        def watch(intermediate_result: OptimizeResult) -> None:
            history.append(now := intermediate_result.fun)
            levelled = len(history) > _PERIOD and history[-1 - _PERIOD] - now < _LEVELLED * now
            if levelled or most_to_gain < _PROVEN * now or now < enough:
                raise StopIteration

        found = minimize(
            with_gradient,
            self._packed(start) / unit,
            jac=True,
            method="L-BFGS-B",
            callback=watch,
            options={"ftol": 1e-12},
        )
        return float(found.fun), self._unpacked(found.x * unit)

    def _solution(self, weights: Weights) -> Solution:
        scores, moves = self._has @ weights.attributes, weights.moves.astype(np.longdouble)
        ends = np.zeros(len(moves), np.longdouble)
        chain = Potentials(ends, moves, ends, scores.astype(np.longdouble), self._data.lengths)
        return solve_chain(chain)

    def _value(self, weights: Weights, solution: Solution) -> float:
        logs = solution.score_paths(self._data.labels.astype(np.int64)) - solution.log_likelihood
        return float(self._l2 * sum(np.square(each).sum() for each in weights) - logs.sum())

    def _packed(self, weights: Weights) -> Floats:
        return np.concatenate([weights.attributes[self.weighted], weights.moves.ravel()])

    def _unpacked(self, packed: Floats) -> Weights:
        attributes, count = np.zeros(self.weighted.shape), self.weighted.sum()
        attributes[self.weighted] = packed[:count]
        return Weights(attributes, packed[count:].reshape(self._seen.moves.shape))
