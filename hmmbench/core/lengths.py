"""How steps that are stored end to end divide into sequences."""

from __future__ import annotations

from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from hmmbench.core.arrays import Integers, read_only
from hmmbench.core.errors import DataError

if TYPE_CHECKING:  # A backend may import this module in Python 3.9.
    from typing import Self

_FEW = 256

_Rows = TypeVar("_Rows", NDArray[Any], list[Any])


class Lengths:
    """The sequences of a batch, whatever their steps hold. The arrays are read-only.

    Attributes:
        lengths: The steps in each sequence, shape (n_sequences,).
        offsets: Where each sequence starts, then ``n_steps``, shape (n_sequences + 1,).
    """

    lengths: Integers
    offsets: Integers

    def __init__(self, lengths: ArrayLike, n_steps: int) -> None:
        self.n_steps = n_steps
        if isinstance(lengths, list) and n_steps and lengths == [n_steps]:
            self.lengths, self.offsets, self.longest_first = _equal(1, n_steps)
            return
        sizes = lengths
        if not (type(sizes) is np.ndarray and sizes.ndim == 1 and sizes.dtype.kind == "i"):
            if hasattr(lengths, "mask") and np.ma.is_masked(lengths):
                raise DataError("lengths has masked entries, but every sequence needs its length.")
            sizes = flat_integers("lengths", lengths)
        count = len(sizes)
        # One sequence, or a few of one length, is the commonest small call.
        if 0 < count <= _FEW and n_steps and sizes.tolist() == [n_steps / count] * count:
            self.lengths, self.offsets, self.longest_first = _equal(count, n_steps // count)
            return
        self.lengths = read_only(sizes.astype(np.int64))
        _check_lengths(self.lengths, n_steps)
        self.offsets = np.zeros(count + 1, np.int64)
        self.lengths.cumsum(out=self.offsets[1:])
        read_only(self.offsets)

    def check_aligned(self, labels: Lengths) -> None:
        """Refuse labels that are not one for each step."""
        if len(labels) != len(self):
            raise DataError(f"There are {len(self)} sequences, but labels for {len(labels)}.")
        if labels.lengths.tobytes() != self.lengths.tobytes():
            index = np.argmax(labels.lengths != self.lengths)
            raise DataError(
                f"Sequence {index} has {self.lengths[index]} symbols "
                f"but {labels.lengths[index]} labels."
            )

    def split(self, rows: _Rows) -> list[_Rows]:
        """Cut one value or row per step into one piece per sequence."""
        if isinstance(rows, np.ndarray) and (self.lengths == self.lengths[0]).all():
            return list(rows.reshape(len(self), self.lengths[0], *rows.shape[1:]))
        if len(self) == 1:
            return [rows]
        offsets = self.offsets.tolist()
        return [rows[first:last] for first, last in zip(offsets, offsets[1:])]

    def steps_of(self, indices: ArrayLike) -> Integers:
        """Return the steps of the chosen sequences, end to end."""
        chosen = np.asarray(indices, dtype=np.int64)
        lengths = self.lengths[chosen]
        shift = self.offsets[chosen] - (lengths.cumsum() - lengths)
        steps: Integers = np.repeat(shift, lengths) + np.arange(lengths.sum())
        return steps

    def even_cuts(self, n_runs: int) -> list[int]:
        """Cut into at most so many runs of about equal steps. The cuts count sequences."""
        targets = np.linspace(0, self.n_steps, n_runs + 1)
        return sorted(set(self.offsets.searchsorted(targets).tolist()))

    def place(self, step: int) -> tuple[int, int]:
        """Return the sequence and the position in it of an index into ``values``."""
        sequence = int(np.searchsorted(self.offsets, step, side="right")) - 1
        return sequence, int(step - self.offsets[sequence])

    def lengths_of(self, steps: Integers) -> Integers:
        """Return the lengths of the sequences that are left if only these steps are kept."""
        owners = np.searchsorted(self.offsets, steps, side="right")
        return np.diff(np.flatnonzero(np.diff(owners, prepend=-1)), append=len(steps))

    @cached_property
    def longest_first(self) -> Integers:
        """The indices of the sequences by falling length, ties in input order."""
        shortfall = self.lengths.max() - self.lengths
        # NumPy radix-sorts narrow integers.
        narrow = shortfall.astype(np.min_scalar_type(shortfall.max()))
        return read_only(np.argsort(narrow, kind="stable"))

    def __len__(self) -> int:
        return len(self.lengths)


class Steps(Lengths):
    """A batch with what its steps hold: ``values`` has an entry or a row for each."""

    values: NDArray[Any]

    def at(self, steps: Integers, lengths: ArrayLike) -> Self:
        """Return the chosen steps, cut into sequences of the given lengths."""
        raise NotImplementedError

    def take(self, indices: ArrayLike) -> Self:
        """Return the chosen sequences, in that order."""
        return self.at(self.steps_of(indices), self.lengths[np.asarray(indices)])


@lru_cache(1024)
def _equal(count: int, length: int) -> tuple[Integers, Integers, Integers]:
    """Batches share these, so they stand on bytes, which no one can make writable."""
    order = np.arange(count + 1, dtype=np.int64)
    lengths, offsets, longest_first = (
        np.frombuffer(array.tobytes(), np.int64)
        for array in (np.full(count, length, np.int64), order * length, order[:-1])
    )
    return lengths, offsets, longest_first


def flat_integers(name: str, values: ArrayLike) -> NDArray[np.integer[Any]]:
    try:
        array = np.asarray(values)
    except ValueError:
        raise DataError(f"{name} must be one flat array of integers.") from None
    if array.ndim != 1:
        raise DataError(f"{name} has shape {array.shape}, expected one flat array of integers.")
    if array.size and array.dtype.kind not in "iu":
        raise DataError(f"{name} holds {array.dtype}, expected integers.")
    return array


def _check_lengths(lengths: Integers, n_steps: int) -> None:
    if lengths.size == 0:
        raise DataError("There are no sequences.")
    if lengths.min() < 1:
        index = np.argmax(lengths < 1)
        raise DataError(f"Sequence {index} is empty: its length is {lengths[index]}.")
    if lengths.max() > n_steps or lengths.sum() != n_steps:
        raise DataError(f"lengths sum to {sum(lengths.tolist())}, but there are {n_steps} values.")
