"""Relations that need no oracle: a backend must agree with itself on a rearranged input."""

from dataclasses import replace
from math import inf
from typing import Any

import numpy as np

from hmmbench.problems.case import Question, Truth
from hmmbench.problems.catalogue import OPERATIONS
from hmmbench.problems.verdict import Verdict


def agreement(
    name: str, truth: Truth, question: Question, first: Any, second: Any, precision: str
) -> Verdict:
    """Compare a backend's two answers. The truth gives only their tolerances."""
    verdicts: list[Verdict] = []
    compare = OPERATIONS[question.operation].answer.compare
    both = (compare(truth, question, answer, precision) for answer in (first, second))
    for one, other in zip(*both, strict=False):
        if one.value.shape != other.value.shape:  # A total, and one score per sequence.
            one, other = (replace(c, value=c.value.sum(keepdims=True)) for c in (one, other))
            other = replace(other, tolerance=np.sum(other.tolerance, keepdims=True))
        expected = one.value.copy()
        if one.free is not None:
            expected[one.free] = other.expected[one.free]
        # Either answer may be off by the tolerance, and may round a tiny probability to zero.
        pair = replace(other, expected=expected, tolerance=2 * other.tolerance, far=inf, zero=None)
        verdicts.append(pair.verdict(truth.case.data))
    worst = max(verdicts, key=lambda verdict: (verdict.failed, verdict.error))
    message = worst.message and f"With {name.replace('_', ' ')}, {worst.message}"
    return replace(worst, quantity=name, message=message)
