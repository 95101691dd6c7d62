"""Training data that can be gone through many times: on disk here, or on a Dask cluster."""

import operator
import pickle
import tempfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import reduce
from pathlib import Path
from typing import Any, Generic, Protocol, TypeVar

from hmmbench.core.errors import HMMError
from hmmbench.core.sequences import Sequences
from hmmbench.data.formats.batch import Batch
from hmmbench.data.parts import Chunked
from hmmbench.tasks.inputs import Input

# Up to this many steps are fitted in memory; more are read from disk, a chunk at a time.
MEMORY_STEPS = 30_000_000
CHUNK_STEPS = 4_000_000
_CONNECT_SECONDS = 10

_T = TypeVar("_T")


class Pool(Protocol):
    """Batches, wherever they are kept."""

    def total(self, count: Callable[[Batch], _T]) -> _T:
        """Add up what ``count`` finds in each batch."""

    def each(self, encode: Callable[[Batch], Any]) -> Any:
        """Return the encoded batches, as a source that `estimate` takes."""

    def sequences(self, encode: Callable[[Batch], Sequences], n_steps: int) -> Any:
        """Return the encoded batches, in the form that Baum-Welch is quickest on."""


class _Spool(Generic[_T]):
    """Values in a private temporary file, which is far quicker to read again than text."""

    def __init__(self, folder: str, values: Iterable[_T]) -> None:
        with tempfile.NamedTemporaryFile(dir=folder, delete=False) as file:
            self.path = Path(file.name)
            for value in values:
                pickle.dump(value, file, pickle.HIGHEST_PROTOCOL)

    def __iter__(self) -> Iterator[_T]:
        with self.path.open("rb") as file:
            while file.peek(1):
                yield pickle.load(file)


class LocalPool:
    """Batches on this machine's disk."""

    def __init__(self, batches: Iterable[Batch], folder: str) -> None:
        self.folder = folder
        self.batches = _Spool(folder, batches)

    def total(self, count: Callable[[Batch], _T]) -> _T:
        return reduce(operator.iadd, map(count, self.batches))

    def each(self, encode: Callable[[Batch], Any]) -> Any:
        return Chunked(lambda: map(encode, self.batches))

    def sequences(self, encode: Callable[[Batch], Sequences], n_steps: int) -> Any:
        if n_steps <= MEMORY_STEPS:
            return Sequences.join(map(encode, self.batches))
        return Chunked(_Spool(self.folder, _chunks(map(encode, self.batches))).__iter__)


class ClusterPool:
    """Batches in the memory of a Dask cluster's workers."""

    def __init__(self, bag: Any) -> None:
        self.bag = bag

    def total(self, count: Callable[[Batch], _T]) -> _T:
        total: _T = self.bag.map(count).fold(operator.add).compute()
        return total

    def each(self, encode: Callable[[Batch], Any]) -> Any:
        return self.bag.map(encode)

    def sequences(self, encode: Callable[[Batch], Sequences], n_steps: int) -> Any:
        return self.bag.map(encode).map_partitions(lambda parts: list(_chunks(parts))).persist()


def _chunks(parts: Iterable[Sequences]) -> Iterator[Sequences]:
    chunk, size = [], 0
    for part in parts:
        chunk.append(part)
        size += len(part.values)
        if size >= CHUNK_STEPS:
            yield Sequences.join(chunk)
            chunk, size = [], 0
    if chunk:
        yield Sequences.join(chunk)


def _prepared(prepare: Callable[[Batch], Batch], inputs: Iterable[Input]) -> Iterator[Batch]:
    for opened in inputs:
        yield from map(prepare, opened.batches())


@contextmanager
def open_pool(
    inputs: Sequence[Input], prepare: Callable[[Batch], Batch], scheduler: str | None
) -> Iterator[Pool]:
    """Read the inputs once. On a cluster the workers read them, each file by its full path."""
    if scheduler is None:
        with tempfile.TemporaryDirectory(prefix="hmmbench-") as folder:
            yield LocalPool(_prepared(prepare, inputs), folder)
        return
    try:
        from dask.bag import from_sequence
        from distributed import Client
    except ImportError:
        raise HMMError("--scheduler needs Dask: pip install 'hmmbench[dask]'") from None
    try:
        client = Client(scheduler, timeout=_CONNECT_SECONDS)
    except (OSError, ValueError) as error:
        raise HMMError(f"No Dask scheduler answers at {scheduler}: {error}") from None
    with client:
        files = from_sequence(inputs, partition_size=1)
        bag = files.map_partitions(lambda part: list(_prepared(prepare, part)))
        threads = sum(client.nthreads().values())
        yield ClusterPool(bag.repartition(npartitions=max(len(inputs), threads)).persist())
