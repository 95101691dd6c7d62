"""Data in memory, in chunks, or in the partitions of a Dask bag, behind one interface."""

import operator
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial, reduce
from typing import Any, NamedTuple

import numpy as np

from hmmbench.core.errors import DataError, StepError
from hmmbench.core.sequences import Sequences

_FAN_IN = 8


@dataclass(frozen=True)
class Chunked:
    """Data too large for memory, read again for every pass.

    ``open_batches()`` must return a fresh iterator of batches: lists of sequences, or Sequences.
    """

    open_batches: Callable[[], Iterable[Any]]

    def __post_init__(self) -> None:
        if not callable(self.open_batches):
            raise DataError("Chunked takes a function that returns the batches, each time afresh.")


class Part(NamedTuple):
    """One part of the data, as the caller gave it."""

    x: Any
    labels: Any = None
    weights: Any = None


class Parts(ABC):
    """Values that may live elsewhere. Functions travel to them, and only results come back."""

    @abstractmethod
    def map(self, function: Callable[[Any], Any]) -> "Parts":
        """Apply a function once, keeping the results where they are if there is room."""

    @abstractmethod
    def results(self, function: Callable[[Any], Any]) -> Iterable[Any]:
        """Apply a function, and fetch the results in order."""

    def total(self, function: Callable[[Any], Any], add: Any = operator.add) -> Any:
        return reduce(add, self.results(function))


class _InMemory(Parts):
    def __init__(self, value: Any) -> None:
        self._value = value

    def map(self, function: Callable[[Any], Any]) -> Parts:
        return _InMemory(function(self._value))

    def results(self, function: Callable[[Any], Any]) -> Iterable[Any]:
        return (function(self._value),)


class _InChunks(Parts):
    def __init__(self, values: Callable[[], Iterable[Any]]) -> None:
        self._values = values
        self._n_chunks = 0

    def map(self, function: Callable[[Any], Any]) -> Parts:
        return _InChunks(partial(self.results, function))

    def results(self, function: Callable[[Any], Any]) -> Iterator[Any]:
        n_chunks = 0
        for n_chunks, value in enumerate(self._values(), 1):
            yield _apply(function, value, f"chunk {n_chunks - 1}")
        if n_chunks == 0 or self._n_chunks not in (0, n_chunks):
            raise DataError(
                f"There are {n_chunks} batches in this pass over the data. "
                "The function given to Chunked must return them all, each time it is called."
            )
        self._n_chunks = n_chunks


class _OnWorkers(Parts):
    """Dask's delayed values. A partition that a lost worker held is computed again."""

    def __init__(self, values: list[Any]) -> None:
        self._values = values

    def map(self, function: Callable[[Any], Any]) -> Parts:
        import dask

        return _OnWorkers(list(dask.persist(*self._applied(function))))

    def results(self, function: Callable[[Any], Any]) -> Iterable[Any]:
        import dask

        return _some(dask.compute(*self._applied(function)))

    def total(self, function: Callable[[Any], Any], add: Any = operator.add) -> Any:
        import dask

        values = self._applied(function)
        while len(values) > _FAN_IN:
            groups = [values[first : first + _FAN_IN] for first in range(0, len(values), _FAN_IN)]
            values = [dask.delayed(_sum)(add, *group) for group in groups]
        return reduce(add, _some(dask.compute(*values)))

    def _applied(self, function: Callable[[Any], Any]) -> list[Any]:
        import dask

        shared = dask.delayed(function, traverse=False)  # One copy of the model for all tasks.
        return [
            dask.delayed(_apply)(shared, value, f"partition {index}")
            for index, value in enumerate(self._values)
        ]


def _apply(function: Callable[[Any], Any], value: Any, place: str) -> Any:
    """An empty part is None, and so is whatever is made of it."""
    try:
        return None if value is None else function(value)
    except StepError as error:
        remedy = f"{error.remedy} The sequences are counted within {place}."
        raise type(error)(error.cause, error.sequence, error.position, remedy) from None


def _sum(add: Any, *values: Any) -> Any:
    present = [value for value in values if value is not None]
    return reduce(add, present) if present else None


def _some(values: Iterable[Any]) -> list[Any]:
    present = [value for value in values if value is not None]
    if not present:
        raise DataError("There are no sequences.")
    return present


def is_spread(x: Any) -> bool:
    return isinstance(x, Chunked) or hasattr(x, "map_partitions")


def in_parts(x: Any, labels: Any = None, weights: Any = None, paired: bool = False) -> Parts:
    """Return the data as Parts, each of which is a Part.

    If ``paired``, a bag's items or the chunks are (observations, labels) pairs.
    """
    parts = (
        _spread(x, labels, weights, paired) if is_spread(x) else _InMemory(Part(x, labels, weights))
    )
    if weights is not None and not parts.total(_has_weight, operator.or_):
        raise DataError("weights are all 0, so there is nothing to learn from.")
    return parts


def _has_weight(part: Part) -> bool:
    return bool(np.any(part.weights))


def _spread(x: Any, labels: Any, weights: Any, paired: bool) -> Parts:
    given = {"x": x, "labels": labels, "weights": weights}
    given = {name: source for name, source in given.items() if source is not None}
    for name, source in given.items():
        if type(source) is not type(x) or _n_partitions(source) != _n_partitions(x):
            raise DataError(f"{name} must be a {type(x).__name__} that is divided just as x is.")
    if isinstance(x, Chunked):
        return _InChunks(partial(_chunks, given, paired))
    import dask

    partitions = zip(*(source.to_delayed() for source in given.values()), strict=True)
    return _OnWorkers([dask.delayed(_partition)(list(given), paired, *p) for p in partitions])


def _n_partitions(source: Any) -> int | None:
    return getattr(source, "npartitions", None)


def _chunks(sources: dict[str, Chunked], paired: bool) -> Iterator[Part]:
    for chunks in zip(*(source.open_batches() for source in sources.values()), strict=True):
        fields = dict(zip(sources, chunks, strict=True))
        if paired:
            fields["x"], fields["labels"] = _pair(fields["x"])
        if isinstance(fields["x"], list):
            fields = {name: _joined(name, items) for name, items in fields.items()}
        if len(fields["x"]):
            yield Part(**fields)


def _partition(names: list[str], paired: bool, *partitions: Iterable[Any]) -> Part | None:
    fields = dict(zip(names, map(list, partitions), strict=True))
    if not fields["x"]:
        return None
    if paired:
        fields["x"], fields["labels"] = map(list, zip(*map(_pair, fields["x"]), strict=True))
    return Part(**{name: _joined(name, items) for name, items in fields.items()})


def _pair(item: Any) -> tuple[Any, Any]:
    if not (isinstance(item, tuple) and len(item) == 2):
        raise DataError(f"Without labels, expected (observations, labels), not {item!r:.60}.")
    return item


def _joined(name: str, items: Any) -> Any:
    """Make one batch of items that are each a sequence, a string of symbols or a Sequences."""
    if name == "weights" or not isinstance(items, list) or not items:
        return items
    if not isinstance(items[0], Sequences):
        return [list(item) if isinstance(item, str) else item for item in items]
    return Sequences.join(items)
