"""Symbols that stand in for words and characters that a model never saw."""

from collections.abc import Callable, Hashable, Mapping

from hmmbench.core.task import Task


def stand_in(task: Task, codes: Mapping[Hashable, int]) -> Callable[[Hashable], int | None] | None:
    """Return a function from an unseen name to its stand-in's code, or None to refuse it."""
    if task.kind is None:
        return None
    return lambda name: codes.get("<unknown>") if isinstance(name, str) else None
