"""What a backend is asked about a CRF's training, and how its weights are judged."""

from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from hmmbench.oracle import Weights
from hmmbench.problems.answer import Answer, MalformedAnswer, arrays
from hmmbench.problems.case import Question
from hmmbench.problems.crf.case import CRFTruth
from hmmbench.problems.operation import Operation
from hmmbench.problems.verdict import Comparison, Symptom, Verdict

# The share of the objective that training may leave. CRFsuite's own stop leaves far less.
_SHORTFALL = 1e-3
_LARGEST_WEIGHT = 1e6


class TrainedWeights(Answer[CRFTruth]):
    """Weights are right if the oracle, descending from them, can hardly lower their objective."""

    kind = "parameters"

    def right(self, truth: CRFTruth, question: Question) -> dict[str, ArrayLike]:
        zeros = Weights(*map(np.zeros, _shapes(truth).values()))
        return dict(truth.objective.lowest(zeros)[1]._asdict())

    def compare(
        self, truth: CRFTruth, question: Question, answer: Any, precision: str
    ) -> list[Comparison]:
        weights, objective = Weights(**arrays(answer, _shapes(truth))), truth.objective
        if not all(np.abs(each).max() <= _LARGEST_WEIGHT for each in weights):
            raise MalformedAnswer(f"A weight is NaN, or its size is over {_LARGEST_WEIGHT:,.0f}.")
        if len(extra := np.argwhere((weights.attributes != 0) & ~objective.weighted)):
            raise MalformedAnswer(
                "Attribute {} has a weight for label {}, expected 0: they never occur "
                "together.".format(*extra[0])
            )
        reached = np.array([objective.value(weights)])
        lowest = np.array([objective.lowest(weights, enough=reached[0] * (1 - 3 * _SHORTFALL))[0]])
        return [Comparison("objective", ("sequence",), reached, lowest, _SHORTFALL * lowest)]

    def judge(
        self, truth: CRFTruth, question: Question, answer: Any, precision: str
    ) -> list[Verdict]:
        [verdict] = super().judge(truth, question, answer, precision)
        if verdict.symptom is Symptom.MALFORMED:
            return [verdict]
        reached, lowest = f"{verdict.value:,.2f}", f"{verdict.expected:,.2f}"
        said = f"It reached an objective of {reached}."
        if verdict.failed:
            said += f" The oracle lowers that to {lowest}, which is by more than {_SHORTFALL:.1%}."
        return [replace(verdict, message=said)]


def _shapes(truth: CRFTruth) -> dict[str, tuple[int, ...]]:
    n_attributes, n_labels, _ = truth.case.model
    return {"attributes": (n_attributes, n_labels), "moves": (n_labels, n_labels)}


OPERATIONS = {
    "crf_train": Operation(
        "crf_train",
        TrainedWeights(),
        timed=True,
        headline=True,
        about="the weights that training finds",
    )
}
