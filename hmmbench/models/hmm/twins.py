"""States that no data can tell apart."""

import numpy as np

from hmmbench.core.arrays import Floats, Integers
from hmmbench.core.parameters import Parameters

_DIGITS = 10


def twins(model: Parameters) -> list[int]:
    """The largest set of states from which every future is equally likely; empty if none is.

    Such states emit alike, and move alike into each set of such states.
    """
    kinds = _kinds(model.emission)
    while kinds.max() + 1 < len(kinds):
        into = np.zeros((kinds.max() + 1, len(kinds)))
        np.add.at(into, kinds, model.transition.T)
        finer = _kinds(np.column_stack([kinds, into.T]))
        if finer.max() == kinds.max():
            return list(map(int, np.flatnonzero(kinds == np.bincount(kinds).argmax())))
        kinds = finer
    return []


def _kinds(rows: Floats) -> Integers:
    """Number the rows, with one number for those that are equal but for rounding."""
    numbers: dict[bytes, int] = {}
    keys = (row.tobytes() for row in rows.round(_DIGITS))
    return np.array([numbers.setdefault(key, len(numbers)) for key in keys])
