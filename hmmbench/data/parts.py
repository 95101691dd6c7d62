"""Values in memory, in chunks or on Dask's workers, behind one interface."""

import operator
import pickle
import tempfile
import weakref
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from functools import partial, reduce
from itertools import chain, islice
from typing import Any, Generic, TypeVar

from hmmbench.core.errors import DataError, StepError

_FAN_IN = 8

_Value = TypeVar("_Value")
_Result = TypeVar("_Result")


class Parts(ABC, Generic[_Value]):
    """Values that may live elsewhere. Functions travel to them, and only results come back."""

    @abstractmethod
    def through(self, flow: Callable[[Iterable[_Value]], Iterable[_Result]]) -> "Parts[_Result]":
        """Make new values of each run of neighbours, and keep them there if there is room."""

    @abstractmethod
    def results(self, function: Callable[[_Value], _Result]) -> Iterable[_Result]:
        """Apply a function, and fetch the results in order."""

    def map(self, function: Callable[[_Value], _Result]) -> "Parts[_Result]":
        return self.through(partial(map, function))

    def total(
        self,
        function: Callable[[_Value], _Result],
        add: Callable[[_Result, _Result], _Result] = operator.add,
    ) -> _Result:
        return reduce(add, self.results(function))

    def kept(self) -> "Parts[_Value]":
        """The same values, which are not made again for each pass."""
        return self


class InMemory(Parts[_Value]):
    def __init__(self, values: Iterable[_Value]) -> None:
        self._values = list(values)

    def through(self, flow: Callable[[Iterable[_Value]], Iterable[_Result]]) -> Parts[_Result]:
        return InMemory(flow(self._values))

    def results(self, function: Callable[[_Value], _Result]) -> Iterable[_Result]:
        return map(function, self._values)


class InChunks(Parts[_Value]):
    """Values that a function yields afresh for each pass, one at a time."""

    def __init__(self, values: Callable[[], Iterable[_Value]]) -> None:
        self._values = values

    def through(self, flow: Callable[[Iterable[_Value]], Iterable[_Result]]) -> Parts[_Result]:
        return InChunks(lambda: flow(self._values()))

    def map(self, function: Callable[[_Value], _Result]) -> Parts[_Result]:
        return InChunks(partial(self.results, function))

    def results(self, function: Callable[[_Value], _Result]) -> Iterator[_Result]:
        for index, value in enumerate(self._values()):
            yield _placed(f"chunk {index}", function, value)

    def kept(self) -> Parts[_Value]:
        """Put them in a private temporary file, which is far quicker to read again than text."""
        file = tempfile.TemporaryFile()  # noqa: SIM115
        places: list[int] = []

        def values() -> Iterator[_Value]:
            for place in places:
                file.seek(place)
                yield pickle.load(file)

        weakref.finalize(values, file.close)
        for value in self._values():
            places.append(file.tell())
            pickle.dump(value, file, pickle.HIGHEST_PROTOCOL)
        return InChunks(values)


class OnWorkers(Parts[_Value]):
    """Dask's delayed lists of values. One that a lost worker held is computed again."""

    def __init__(self, partitions: Iterable[Any]) -> None:
        self._partitions = list(partitions)

    def through(self, flow: Callable[[Iterable[_Value]], Iterable[_Result]]) -> Parts[_Result]:
        import dask

        return OnWorkers(dask.persist(*self._flowing(flow)))

    def results(self, function: Callable[[_Value], _Result]) -> Iterable[_Result]:
        return _fetched(self._flowing(partial(map, function)))

    def total(
        self,
        function: Callable[[_Value], _Result],
        add: Callable[[_Result, _Result], _Result] = operator.add,
    ) -> _Result:
        import dask

        sums = self._flowing(lambda values: _sum(add, map(function, values)))
        while len(sums) > _FAN_IN:
            groups = [sums[first : first + _FAN_IN] for first in range(0, len(sums), _FAN_IN)]
            sums = [dask.delayed(_sum)(add, *group) for group in groups]
        fetched: list[_Result] = _fetched(sums)
        return reduce(add, fetched)

    def _flowing(self, flow: Callable[[Iterable[_Value]], Iterable[Any]]) -> list[Any]:
        import dask

        # One copy of the function, and of any model in it, for all the tasks.
        shared = dask.delayed(lambda values: list(flow(values)), traverse=False)
        return [
            dask.delayed(_placed)(f"partition {index}", shared, partition)
            for index, partition in enumerate(self._partitions)
        ]


def _placed(place: str, function: Callable[[_Value], _Result], value: _Value) -> _Result:
    try:
        return function(value)
    except StepError as error:
        remedy = f"{error.remedy} The sequences are counted within {place}."
        raise type(error)(error.cause, error.sequence, error.position, remedy) from None


def _sum(add: Callable[[_Value, _Value], _Value], *runs: Iterable[_Value]) -> list[_Value]:
    """The sum of all the values as a list of one, or of none."""
    values = chain(*runs)
    return [reduce(add, values, first) for first in islice(values, 1)]


def _fetched(partitions: list[Any]) -> list[Any]:
    import dask

    values = list(chain(*dask.compute(*partitions)))
    if not values:
        raise DataError("There are no sequences.")
    return values
