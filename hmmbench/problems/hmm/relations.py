"""Relations that need no oracle: a backend must agree with itself on a rearranged input."""

from typing import Any

import numpy as np

from hmmbench.core.arrays import Integers
from hmmbench.core.parameters import Parameters
from hmmbench.problems.answer import Kind
from hmmbench.problems.case import Question
from hmmbench.problems.family import Ask, Relation
from hmmbench.problems.hmm.case import HMMCase
from hmmbench.problems.hmm.operations import OPERATIONS


def _repeated_call(ask: Ask, case: HMMCase, kind: Kind) -> Any:
    return ask(case, calls=2)


def _renamed_states(ask: Ask, case: HMMCase, kind: Kind) -> Any:
    old = np.roll(np.arange(case.n_states), 1)  # New state i is old[i].
    new = np.argsort(old)
    answer = ask(case.with_states(_reordered(case.model, old), new))
    if kind == "parameters":
        return tuple(_reordered(Parameters(*map(_floats, answer)), new).by_name().values())
    if kind == "path":
        return old[np.asarray(answer, np.int64)]
    return answer if kind == "scores" else np.asarray(answer)[:, new]


def _reversed_batch(ask: Ask, case: HMMCase, kind: Kind) -> Any:
    order = np.arange(len(case.data))[::-1]
    answer = ask(_subset(case, order))
    if kind == "parameters" or np.ndim(answer) == 0:
        return answer
    places = order if kind == "scores" else case.data.steps_of(order)
    return np.asarray(answer)[np.argsort(places)]


def _split_batch(ask: Ask, case: HMMCase, kind: Kind) -> Any:
    halves = np.array_split(np.arange(len(case.data)), 2)
    answers = [ask(_subset(case, half)) for half in halves]
    return sum(answers) if np.ndim(answers[0]) == 0 else np.concatenate(answers)


def relations(case: HMMCase, question: Question) -> dict[str, Relation[HMMCase]]:
    """Return the relations that apply. Each asks again, and maps the answer back to ``case``."""
    if not case.relations or question.update > 1:
        return {}
    found = {"repeated_call": _repeated_call, "renamed_states": _renamed_states}
    if len(case.data) > 1:
        found["reversed_batch"] = _reversed_batch
        if OPERATIONS[question.operation].answer.kind != "parameters":
            found["split_batch"] = _split_batch
    return dict(found)


def _floats(array: Any) -> Any:
    return None if array is None else np.asarray(array, np.float64)


def _reordered(model: Parameters, order: Integers) -> Parameters:
    end = None if model.end is None else model.end[order]
    transition = model.transition[np.ix_(order, order)]
    return Parameters(model.start[order], transition, model.emission[order], end)


def _subset(case: HMMCase, sequences: Integers) -> HMMCase:
    return case.keeping(case.data.steps_of(sequences))
