"""Putting one question to a backend."""

from typing import Any, NamedTuple

from hmmbench.backends.worker import Worker
from hmmbench.problems.call import Call


class Reply(NamedTuple):
    """A backend's answer, and the names of any inputs that it changed."""

    answer: Any
    changed: list[str]


def ask(worker: Worker, call: Call, times: int = 1, timeout: float = 60) -> Reply | None:
    """Return the last answer of some calls on one prepared input, or None if it is too large."""
    if not worker.load(call, timeout, may_decline=True):
        return None
    calls = worker.run(call, [0] * times, timeout)
    return Reply(calls.answers[-1], calls.changed)
