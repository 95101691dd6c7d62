"""Finding the distinct names in a long array, so that Python never goes through its steps."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hmmbench.core.arrays import Codes
from hmmbench.core.names import is_missing
from hmmbench.core.sequences import MISSING
from hmmbench.data.formats.batch import Column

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


def addresses(objects: NDArray[Any]) -> NDArray[np.intp]:
    """Return the `id` of each object."""
    return np.frombuffer(objects.tobytes(), np.intp)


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
    objects = np.fromiter(items, object, len(items)) if isinstance(items, list) else items
    ids, owners, table = addresses(objects), np.zeros(_SLOTS, np.intp), np.zeros(_SLOTS, np.int32)
    slots, taken = _slots(ids), _slots(sampled)
    owners[taken] = sampled
    others = np.flatnonzero(owners.take(slots) != ids)
    try:
        seen = Column.of([*sample, *objects[others].tolist()])
    except TypeError:  # The caller will say which item is no name.
        return None
    seen = seen.renamed([None if is_gap(name) else name for name in seen.names])
    table[taken] = seen.codes[: len(sample)]
    codes = table.take(slots)
    codes[others] = seen.codes[len(sample) :]
    return Column(seen.names, codes)


def _slots(ids: NDArray[np.intp]) -> NDArray[np.intp]:
    slots = ids >> 4  # Objects lie at multiples of 16 bytes.
    slots &= _SLOTS - 1
    return slots
