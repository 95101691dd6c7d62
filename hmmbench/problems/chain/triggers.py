"""Properties of a chain under which a library is known to fail. Each is one boolean a sequence."""

import math
from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from hmmbench.core.arrays import Floats, Mask
from hmmbench.oracle import LongDoubles
from hmmbench.problems.case import Question
from hmmbench.problems.chain.operations import OPERATIONS
from hmmbench.problems.chain.truth import ChainTruth, arrivals


def _impossible(truth: ChainTruth, question: Question, limit: float) -> Mask:
    """The sequence has no path."""
    return truth.impossible()


def _holes(truth: ChainTruth, question: Question, limit: float) -> Mask:
    """The sequence's mask has a hole."""
    data = truth.case.data
    return _at_any_step(truth, np.zeros(data.n_steps, bool) if data.gaps is None else data.gaps > 0)


def _forbidden(truth: ChainTruth, question: Question, limit: float) -> Mask:
    """Some score is -inf."""
    return _at_any_score(truth, np.isinf)


def _large_score(truth: ChainTruth, question: Question, limit: float) -> Mask:
    """The size of some finite score is over the limit."""
    return _at_any_score(truth, lambda scores: np.isfinite(scores) & (np.abs(scores) > limit))


def _unreachable(truth: ChainTruth, question: Question, limit: float) -> Mask:
    """No path gets to some state, at a step after the first or at one more after the last."""
    solution = truth.solution
    closed = np.isinf(solution.forward)
    closed[solution.firsts] = False
    closed |= ~(np.isfinite(solution.forward) @ np.isfinite(truth.case.model.transition))
    return _at_any_step(truth, closed.any(axis=1))


def _small_share(truth: ChainTruth, question: Question, limit: float) -> Mask:
    """A possible state's share of a step, or a move's share of the moves, is under the limit."""
    solution, chain = truth.solution, truth.solution.chain
    lattices = [solution.forward, chain.evidence, arrivals(solution)]
    if OPERATIONS[question.operation].looks_ahead:
        lattices += [solution.backward, solution.backward + chain.evidence]
    # A library multiplies these shares together, so their logarithms add.
    depth = np.max([_spread(rows) for rows in lattices], axis=0)
    depth += _spread(chain.transition.reshape(1, -1))
    depth[solution.lasts] += _spread(chain.end[None])
    return _at_any_step(truth, depth > -np.log(limit * solution.n_states**2))


def _unlikely_labels(truth: ChainTruth, question: Question, limit: float) -> Mask:
    """The probability of the sequence's labels is under the limit."""
    if truth.case.labels is None:
        return np.array([False])
    return truth.label_scores - truth.solution.log_likelihood < math.log(limit)


TRIGGERS: dict[str, Callable[[ChainTruth, Question, float], Mask]] = {
    "impossible": _impossible,
    "holes": _holes,
    "forbidden": _forbidden,
    "large-score": _large_score,
    "unreachable": _unreachable,
    "small-share": _small_share,
    "unlikely-labels": _unlikely_labels,
}


def _at_any_step(truth: ChainTruth, steps: ArrayLike) -> Mask:
    found: Mask = np.logical_or.reduceat(steps, truth.case.data.offsets[:-1])
    return found


def _at_any_score(truth: ChainTruth, test: Callable[[Floats], Mask]) -> Mask:
    shared = any(test(table).any() for table in truth.case.model)
    return _at_any_step(truth, test(truth.case.data.values).any(axis=1) | shared)


def _spread(rows: LongDoubles) -> LongDoubles:
    """Return how far apart the finite entries of each row lie."""
    finite = np.isfinite(rows)
    highest, lowest = (
        rows.max(1, where=finite, initial=-np.inf),
        rows.min(1, where=finite, initial=np.inf),
    )
    spread: LongDoubles = np.maximum(highest - lowest, 0)
    return spread
