"""Putting one question to a backend. These functions run in its worker."""

from copy import deepcopy
from dataclasses import fields, is_dataclass
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from hmmbench.backends.backend import Backend
from hmmbench.core.sequences import Sequences
from hmmbench.problems.call import Call


class Reply(NamedTuple):
    """A backend's answer, and the names of any inputs that it changed."""

    answer: Any
    changed: list[str]


def bind(backend: Backend, call: Call) -> partial[Any]:
    """Prepare the input, and return the method with its arguments."""
    inputs = dict(call.inputs)
    inputs["model"], inputs["data"] = backend.prepare(inputs["model"], inputs["data"])
    keywords = {keyword: inputs[name] for keyword, name in call.keywords.items()}
    return partial(getattr(backend, call.method), *(inputs[n] for n in call.arguments), **keywords)


def affords(backend: Backend, call: Call) -> bool:
    """Whether a call is within the backend's size budget."""
    inputs = call.inputs
    return backend.affords(call.method, inputs["model"], inputs["data"], inputs.get("updates", 1))


def ask(backend: Backend, call: Call, times: int = 1) -> Reply | None:
    """Return the last answer of some calls on one prepared input, or None if it is too large."""
    if not affords(backend, call):
        return None
    lent = deepcopy(call)
    for array in _arrays(lent).values():
        array.setflags(write=True)  # Compiled code often refuses read-only arrays.
    method = bind(backend, lent)
    for _ in range(times):
        answer = plain(method())
    before, now = _arrays(call), _arrays(lent)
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


def _arrays(call: Call) -> dict[str, NDArray[Any]]:
    found: dict[str, object] = {}
    for name, value in call.inputs.items():
        parts = [field.name for field in fields(value)] if is_dataclass(value) else []
        parts = ["values", "lengths", "missing"] if isinstance(value, Sequences) else parts
        found |= {name: value} | {f"{name}.{part}": getattr(value, part) for part in parts}
    return {name: array for name, array in found.items() if isinstance(array, np.ndarray)}
