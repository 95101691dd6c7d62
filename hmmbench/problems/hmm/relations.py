"""The relations that an HMM's answers must keep."""

from typing import Any

import numpy as np

from hmmbench.core.arrays import Integers
from hmmbench.core.parameters import Parameters
from hmmbench.problems.answer import Kind
from hmmbench.problems.case import Question
from hmmbench.problems.family import Ask, Relation
from hmmbench.problems.hmm.case import HMMCase
from hmmbench.problems.hmm.operations import OPERATIONS
from hmmbench.problems.relations import batches, repeated_call


def _renamed_states(ask: Ask, case: HMMCase, kind: Kind) -> Any:
    old = np.roll(np.arange(case.n_states), 1)  # New state i is old[i].
    new = np.argsort(old)
    answer = ask(case.with_states(_reordered(case.model, old), new))
    if kind == "parameters":
        return tuple(_reordered(Parameters(*map(_floats, answer)), new).by_name().values())
    if kind == "path":
        return old[np.asarray(answer, np.int64)]
    return answer if kind == "scores" else np.asarray(answer)[:, new]


def relations(case: HMMCase, question: Question) -> dict[str, Relation[HMMCase]]:
    """Return the relations that apply. Each asks again, and maps the answer back to ``case``."""
    if not case.relations or question.update > 1:
        return {}
    kind = OPERATIONS[question.operation].answer.kind
    return {"repeated_call": repeated_call, "renamed_states": _renamed_states} | batches(case, kind)


def _floats(array: Any) -> Any:
    return None if array is None else np.asarray(array, np.float64)


def _reordered(model: Parameters, order: Integers) -> Parameters:
    end = None if model.end is None else model.end[order]
    transition = model.transition[np.ix_(order, order)]
    return Parameters(model.start[order], transition, model.emission[order], end)
