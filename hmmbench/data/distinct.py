"""Finding the distinct names in a long array, so that Python never goes through its steps."""

import ctypes
from collections import defaultdict
from collections.abc import Callable
from itertools import count
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hmmbench.core.arrays import Codes, Integers
from hmmbench.core.names import is_missing
from hmmbench.core.sequences import MISSING
from hmmbench.data.formats.batch import Column, stretches

# Whole numbers and characters below this are translated by indexing a table.
_TABLE_LIMIT = 2**21
_WORTH_A_TABLE, _WORTH_A_SAMPLE = 256, 2**14
_SLOTS = 2**16
_SAMPLE = np.arange(1024) * (5**0.5 - 1) / 2 % 1  # Evenly spread, and in step with no period.
_NAME_OF_NUMBER: dict[str, Callable[[int], Any]] = {"U": chr, "i": int, "u": int, "f": float}


def as_column(
    items: list[Any] | str | NDArray[Any], is_gap: Callable[[Any], Any] = is_missing
) -> Column | None:
    """Return the items as a Column, its names in any order; None if there is no quick way."""
    if len(items) < _WORTH_A_TABLE:
        return None
    if isinstance(items, list) or (isinstance(items, np.ndarray) and items.dtype == object):
        return _by_identity(items, is_gap) if len(items) >= _WORTH_A_SAMPLE else None
    if (numbers := _small_numbers(items)) is None:
        return None
    name = _NAME_OF_NUMBER["U" if isinstance(items, str) else items.dtype.kind]
    return Column.of_numbers(numbers, lambda found: list(map(name, found.tolist())))


def addresses(objects: list[Any] | NDArray[Any]) -> NDArray[np.intp]:
    """Return the `id` of each object."""
    if isinstance(objects, np.ndarray):
        return np.frombuffer(objects.tobytes(), np.intp)
    # A tuple's pointers follow its header. Calling `id` for each takes twenty times as long.
    held = tuple(objects)
    pointers = ctypes.string_at(id(held) + tuple.__basicsize__, len(held) * tuple.__itemsize__)
    return np.frombuffer(pointers, np.intp)


def long_runs(keys: NDArray[Any], least: int) -> Integers | None:
    """Return where each run of one key begins, if the mean run is longer than ``least``."""
    keys = addresses(keys) if keys.dtype == object else keys
    changes = keys[1:] != keys[:-1]
    if least * (np.count_nonzero(changes) + 1) >= len(keys):
        return None
    return np.append(0, np.flatnonzero(changes) + 1)


def _small_numbers(items: str | NDArray[Any]) -> Codes | None:
    """Characters as code points, small whole numbers as they are, and NaN as -1; or else None."""
    if isinstance(items, str):
        return np.array([items]).view(np.int32)
    if items.dtype == np.dtype("U1") and items.view(np.int32).all():
        return items.view(np.int32)
    if items.dtype.kind in "iu" and 0 <= int(np.bitwise_or.reduce(items)) < _TABLE_LIMIT:
        return items.astype(np.int32)
    if items.dtype.kind == "f" and not (items < 0).any():
        filled = np.fmax(items, MISSING)
        if (
            float(filled.max()) < _TABLE_LIMIT
            and ((numbers := filled.astype(np.int32)) == filled).all()
        ):
            return np.asarray(numbers)
    return None


def _by_identity(items: list[Any] | NDArray[Any], is_gap: Callable[[Any], Any]) -> Column | None:
    """Repeated names are mostly the very same objects, which their addresses tell apart.

    Those in a sample get a slot in a table. Only the steps that match no slot are looked at.
    """
    sample = [items[step] for step in (_SAMPLE * len(items)).astype(int).tolist()]
    sampled = np.array(list(map(id, sample)))
    if 8 * len(set(sampled.tolist())) > len(sample):
        return None
    places: dict[Any, int] = defaultdict(count().__next__)
    owners, table = np.zeros(_SLOTS, np.intp), np.zeros(_SLOTS, np.int32)
    ids, codes = addresses(items), np.empty(len(items), np.int32)
    try:
        owners[_slots(sampled)], table[_slots(sampled)] = sampled, [places[n] for n in sample]
        for steps in stretches(len(items)):
            slots = _slots(ids[steps])
            table.take(slots, out=codes[steps], mode="wrap")  # The default mode would copy.
            others = np.flatnonzero(owners.take(slots) != ids[steps]) + steps.start
            codes[others] = [places[items[step]] for step in others.tolist()]
    except TypeError:  # The caller will say which item is no name.
        return None
    column = Column(list(places), codes)
    names = [None if is_gap(name) else name for name in places]
    return column.renamed(names) if any(name is None for name in names) else column


def _slots(ids: NDArray[np.intp]) -> NDArray[np.intp]:
    slots = ids >> 4  # Objects lie at multiples of 16 bytes.
    slots &= _SLOTS - 1
    return slots
