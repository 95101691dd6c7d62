"""Putting one question to a backend. These functions run in its worker."""

from copy import deepcopy
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from hmmbench.backends.backend import Backend
from hmmbench.problems.case import Case, Question


class Reply(NamedTuple):
    """A backend's answer, and the names of any inputs that it changed."""

    answer: Any
    changed: list[str]


def lend(case: Case) -> Case:
    """Return a copy whose arrays are writable, because compiled code often refuses others."""
    case = deepcopy(case)
    for array in _inputs(case).values():
        array.setflags(write=True)
    return case


def bind(backend: Backend, case: Case, question: Question) -> partial[Any]:
    """Prepare the input, and return the call that answers ``question``."""
    args, options = case.arguments(question, *backend.prepare(case.model, case.data))
    return partial(getattr(backend, question.operation), *args, **options)


def affords(backend: Backend, case: Case, question: Question) -> bool:
    """Whether a question is within the backend's size budget. Only built-in peers have one."""
    built_in = type(backend).__module__.startswith("hmmbench_adapters.")
    updates = max(1, question.update)
    return not built_in or backend.affords(question.operation, case.model, case.data, updates)


def ask(backend: Backend, case: Case, question: Question, calls: int = 1) -> Reply | None:
    """Return the last answer of some calls on one prepared input, or None if it is too large."""
    if not affords(backend, case, question):
        return None
    before, case = _inputs(case), lend(case)
    lent = _inputs(case)
    call = bind(backend, case, question)
    if question.operation == "estimate":
        lent["labels"], before["labels"] = call.args[1], call.args[1].copy()
    for _ in range(calls):
        answer = plain(call())
    now = lent | _inputs(case)
    return Reply(answer, [name for name in before if not np.array_equal(now[name], before[name])])


def plain(answer: Any) -> Any:
    """Turn an answer into NumPy arrays or a tuple of them, or describe it if it is neither."""
    if answer is None:
        return None
    try:
        if not isinstance(answer, tuple | list) or all(np.ndim(part) == 0 for part in answer):
            return np.array(np.asarray(answer), np.float64)
        return tuple(map(plain, answer))
    except (TypeError, ValueError):
        return f"a {type(answer).__name__}"


def _inputs(case: Case) -> dict[str, NDArray[Any]]:
    found = {"weights": case.weights}
    for owner in ("model", "data", "partial_labels"):
        fields = ("start", "transition", "emission", "end", "values", "lengths", "missing")
        found |= {f"{owner}.{name}": getattr(getattr(case, owner), name, None) for name in fields}
    return {name: array for name, array in found.items() if array is not None}
