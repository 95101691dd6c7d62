"""The answers that only a chain of scores is asked for, and their tolerances."""

from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from hmmbench.core.arrays import Floats
from hmmbench.oracle import LongDoubles
from hmmbench.problems.answer import Answer, arrays, narrow, numbers
from hmmbench.problems.case import Question
from hmmbench.problems.chain.truth import ChainTruth
from hmmbench.problems.inference import InferenceTruth, StateRows, compared_scores
from hmmbench.problems.tolerance import FAR_PROBABILITY, epsilon, negligible, rounding
from hmmbench.problems.verdict import Axes, Comparison

_AXES: Axes = ("state", "next state")


class _Marginals(StateRows):
    """Right code that adds up large scores loses a factor, which can carry an answer far past 1."""

    def compare(
        self, truth: InferenceTruth, question: Question, answer: Any, precision: str
    ) -> list[Comparison]:
        [compared] = super().compare(truth, question, answer, precision)
        return [replace(compared, tolerance=_factor(compared.tolerance), ceiling=np.inf)]


MARGINALS = _Marginals(lambda solution: solution.posteriors)


class LabelProbability(Answer[ChainTruth]):
    """The log-probability of each sequence's labels, or the total: minus a CRF's loss."""

    kind = "scores"

    def right(self, truth: ChainTruth, question: Question) -> dict[str, ArrayLike]:
        return {question.operation: self._of(truth)}

    def compare(
        self, truth: ChainTruth, question: Question, answer: Any, precision: str
    ) -> list[Comparison]:
        lengths = truth.case.data.lengths
        value = numbers(question.operation, answer, (len(lengths),), ())
        tolerance = truth.loss.of(precision) + rounding(precision, 1, lengths, truth.label_sizes)
        return [compared_scores(question.operation, value, self._of(truth), tolerance, precision)]

    def _of(self, truth: ChainTruth) -> LongDoubles:
        return truth.label_scores - truth.solution.log_likelihood


class Gradient(Answer[ChainTruth]):
    """That of the summed log Z, by the start, the moves, the end and the steps' scores."""

    kind = "gradient"

    def right(self, truth: ChainTruth, question: Question) -> dict[str, ArrayLike]:
        return dict(truth.gradient)

    def compare(
        self, truth: ChainTruth, question: Question, answer: Any, precision: str
    ) -> list[Comparison]:
        value = arrays(answer, {name: right.shape for name, right in truth.gradient.items()})
        # Each is a sum of probabilities, and each of those has the relative error of its sequence.
        share = _factor(truth.loss.of(precision)).max() + epsilon(precision) * truth.case.n_steps
        compared = []
        for name in ("start", "transition", "end"):
            right = narrow(truth.gradient[name])
            size = np.maximum(right, 1)
            tolerance = np.where(right == 0, negligible(precision), share * size)
            far = FAR_PROBABILITY * size
            compared.append(
                Comparison(name, _AXES[: right.ndim], value[name], right, tolerance, far)
            )
        return compared + MARGINALS.compare(truth, Question("scores"), value["scores"], precision)


def _factor(loss: Floats) -> Floats:
    """Return the relative error in a probability whose logarithm is off by ``loss``."""
    return np.expm1(np.minimum(loss, 50))
