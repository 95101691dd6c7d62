"""Training data that can be gone through many times: on disk here, or on a Dask cluster."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from hmmbench.core.errors import HMMError
from hmmbench.core.sequences import Sequences
from hmmbench.data.formats.batch import Batch
from hmmbench.data.parts import InChunks, InMemory, OnWorkers, Parts
from hmmbench.data.portions import Portion
from hmmbench.tasks.inputs import Input

# Up to this many steps are fitted in memory; more are read from disk, a chunk at a time.
MEMORY_STEPS = 30_000_000
CHUNK_STEPS = 4_000_000
_CONNECT_SECONDS = 10


def for_many_passes(
    pool: Parts[Batch], encode: Callable[[Batch], Portion], n_steps: int
) -> Parts[Portion]:
    """Return the encoded batches, in the form that Baum-Welch is quickest on."""
    if isinstance(pool, InChunks) and n_steps <= MEMORY_STEPS:
        return InMemory([_joined(list(pool.results(encode)))])
    return pool.through(lambda batches: _chunks(map(encode, batches))).kept()


def _chunks(portions: Iterable[Portion]) -> Iterator[Portion]:
    chunk, size = [], 0
    for portion in portions:
        chunk.append(portion)
        size += portion.x.n_steps
        if size >= CHUNK_STEPS:
            yield _joined(chunk)
            chunk, size = [], 0
    if chunk:
        yield _joined(chunk)


def _joined(portions: list[Portion]) -> Portion:
    fields = zip(*portions, strict=True)
    return Portion(*(None if field[0] is None else Sequences.join(field) for field in fields))


def _prepared(prepare: Callable[[Batch], Batch], inputs: Iterable[Input]) -> Iterator[Batch]:
    for opened in inputs:
        yield from map(prepare, opened.batches())


@contextmanager
def open_pool(
    inputs: Sequence[Input], prepare: Callable[[Batch], Batch], scheduler: str | None
) -> Iterator[Parts[Batch]]:
    """Read the inputs once. On a cluster the workers read them, each file by its full path."""
    if scheduler is None:
        yield InChunks(partial(_prepared, prepare, inputs)).kept()
        return
    try:
        from dask.bag import from_sequence
        from distributed import Client
    except ImportError:
        raise HMMError("`--scheduler` needs Dask: pip install 'hmmbench[dask]'") from None
    try:
        client = Client(scheduler, timeout=_CONNECT_SECONDS)
    except (OSError, ValueError) as error:
        raise HMMError(f"No Dask scheduler answers at {scheduler}: {error}") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=_CONNECT_SECONDS)
        except TimeoutError:
            raise HMMError(
                f"The Dask scheduler at {scheduler} has no workers, and none came in "
                f"{_CONNECT_SECONDS} seconds. Start some with: dask worker {scheduler}"
            ) from None
        files = from_sequence(inputs, partition_size=1)
        bag = files.map_partitions(lambda part: list(_prepared(prepare, part)))
        threads = sum(client.nthreads().values())
        spread = bag.repartition(npartitions=max(len(inputs), threads)).persist()
        yield OnWorkers(spread.to_delayed())
