"""A caller's data, labels and weights as Parts, whether given whole, in chunks or in a Dask bag."""

import operator
from collections.abc import Callable, Iterable, Iterator, Sized
from dataclasses import dataclass
from functools import partial
from itertools import zip_longest
from typing import Any, NamedTuple

import numpy as np

from hmmbench.core.channels import Channels
from hmmbench.core.errors import DataError
from hmmbench.core.sequences import Sequences
from hmmbench.data.encoding import check_not_dask_table
from hmmbench.data.parts import InChunks, InMemory, OnWorkers, Parts


@dataclass(frozen=True)
class Chunked:
    """Data too large for memory, read again for every pass.

    ``open_batches()`` must return a fresh iterator of batches: lists of sequences, or Sequences.
    """

    open_batches: Callable[[], Iterable[Any]]

    def __post_init__(self) -> None:
        if not callable(self.open_batches):
            raise DataError("Chunked takes a function that returns the batches, each time afresh.")


class Portion(NamedTuple):
    """Some of the sequences, as the caller gave them."""

    x: Any
    labels: Any = None
    weights: Any = None


def is_spread(x: Any) -> bool:
    if isinstance(x, Channels):
        return any(map(is_spread, x.values()))
    return isinstance(x, Chunked | Parts) or hasattr(x, "map_partitions")


def portions(
    x: Any, labels: Any = None, weights: Any = None, paired: bool = False
) -> Parts[Portion]:
    """If ``paired``, a bag's items or the chunks are (observations, labels) pairs."""
    if isinstance(x, Parts):
        return x
    if isinstance(x, Channels) and is_spread(x):
        x = _side_by_side(x)
    whole = Portion(x, labels, weights)
    parts = _spread(whole, paired) if is_spread(x) else InMemory([whole])
    if weights is not None and not parts.total(_has_weight, operator.or_):
        raise DataError("weights are all 0, so there is nothing to learn from.")
    return parts


def _side_by_side(x: Channels[Any]) -> Any:
    """Turn channels that are each in chunks, or each in a bag, into chunks or a bag of Channels."""
    first, *others = x.values()
    _check_divided_alike({f"x[{name!r}]": source for name, source in x.items()})
    if not isinstance(first, Chunked):
        return first.map(partial(_named, list(x)), *others)

    def batches() -> Iterator[Channels[Any]]:
        for parts in zip_longest(*(source.open_batches() for source in x.values())):
            if any(part is None for part in parts):
                raise DataError("The channels do not have equally many batches.")
            yield _named(list(x), *(_joined("x", part) for part in parts))

    return Chunked(batches)


def _named(names: list[Any], *values: Any) -> Channels[Any]:
    return Channels(zip(names, values, strict=True))


def _check_divided_alike(sources: dict[str, Any]) -> None:
    model, x = next(pair for pair in sources.items() if is_spread(pair[1]))
    for name, source in sources.items():
        check_not_dask_table(source)
        if type(source) is not type(x) or _n_partitions(source) != _n_partitions(x):
            kind = type(x).__name__
            raise DataError(f"{name} must be a {kind} that is divided just as {model} is.")


def _has_weight(portion: Portion) -> bool:
    return bool(np.asarray(portion.weights).any())


def _spread(whole: Portion, paired: bool) -> Parts[Portion]:
    x, given = whole.x, {name: s for name, s in whole._asdict().items() if s is not None}
    _check_divided_alike(given)
    if isinstance(x, Chunked):
        return InChunks(partial(_chunks, given, paired, set()))
    import dask

    partitions = zip(*(source.to_delayed() for source in given.values()), strict=True)
    return OnWorkers(dask.delayed(_partition)(list(given), paired, *p) for p in partitions)


def _n_partitions(source: Any) -> int | None:
    return getattr(source, "npartitions", None)


def _chunks(sources: dict[str, Chunked], paired: bool, sizes: set[int]) -> Iterator[Portion]:
    """``sizes`` collects the number of batches in each pass."""
    size = 0
    for chunks in zip(*(source.open_batches() for source in sources.values()), strict=True):
        fields = dict(zip(sources, chunks, strict=True))
        if paired:
            fields["x"], fields["labels"] = _pair(fields["x"])
        if isinstance(fields["x"], list):
            fields = {name: _joined(name, items) for name, items in fields.items()}
        x = fields["x"]
        if any(map(len, x.values() if isinstance(x, Channels) else [x])):
            size += 1
            yield Portion(**fields)
    sizes.add(size)
    if size == 0 or len(sizes) > 1:
        raise DataError(
            f"There are {size} batches in this pass over the data. "
            "The function given to Chunked must return them all, each time it is called."
        )


def _partition(names: list[str], paired: bool, *partitions: Iterable[Any]) -> list[Portion]:
    fields = dict(zip(names, map(list, partitions), strict=True))
    if not fields["x"]:
        return []
    if paired:
        fields["x"], fields["labels"] = map(list, zip(*map(_pair, fields["x"]), strict=True))
    if not isinstance(fields["x"][0], Sized):
        raise DataError(f"An item of the bag is {fields['x'][0]!r:.60}, expected a whole sequence.")
    return [Portion(**{name: _joined(name, items) for name, items in fields.items()})]


def _pair(item: Any) -> tuple[Any, Any]:
    if not (isinstance(item, tuple) and len(item) == 2):
        raise DataError(f"Without labels, expected (observations, labels), not {item!r:.60}.")
    return item


def _joined(name: str, items: Any) -> Any:
    """Make one batch of items that are each a sequence, a string, Sequences or Channels."""
    if name == "weights" or not isinstance(items, list) or not items:
        return items
    if isinstance(items[0], Channels):
        return items[0].map(lambda *each: _joined(name, list(each)), *items[1:])
    if not isinstance(items[0], Sequences):
        return [list(item) if isinstance(item, str | tuple) else item for item in items]
    return Sequences.join(items)
