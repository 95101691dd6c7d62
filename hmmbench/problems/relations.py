"""Relations that need no oracle: a backend must agree with itself on a rearranged input."""

from typing import Any

import numpy as np

from hmmbench.problems.answer import Kind
from hmmbench.problems.case import Case
from hmmbench.problems.family import Ask, Relation


def repeated_call(ask: Ask, case: Case, kind: Kind) -> Any:
    return ask(case, calls=2)


def batches(case: Case, kind: Kind) -> dict[str, Relation[Any]]:
    """Return the ways to batch the sequences otherwise that suit a kind of answer."""
    if len(case.data) == 1 or kind == "gradient":
        return {}
    if kind == "parameters":
        return {"reversed_batch": _reversed_batch}
    return {"reversed_batch": _reversed_batch, "split_batch": _split_batch}


def _reversed_batch(ask: Ask, case: Case, kind: Kind) -> Any:
    order = np.arange(len(case.data))[::-1]
    answer = ask(case.subset(order))
    if kind == "parameters" or np.ndim(answer) == 0:
        return answer
    places = order if kind == "scores" else case.data.steps_of(order)
    return np.asarray(answer)[np.argsort(places)]


def _split_batch(ask: Ask, case: Case, kind: Kind) -> Any:
    halves = np.array_split(np.arange(len(case.data)), 2)
    answers = [ask(case.subset(half)) for half in halves]
    return sum(answers) if np.ndim(answers[0]) == 0 else np.concatenate(answers)
