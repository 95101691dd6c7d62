"""Checks on the options that callers pass. Each refuses a bad one by name."""

import math
from collections.abc import Iterable
from numbers import Integral, Real
from typing import Any, TypeAlias

import numpy as np

from hmmbench.core.arrays import Floats
from hmmbench.core.errors import DataError, HMMError

Seed: TypeAlias = int | np.random.Generator | None

# A result of more numbers than this (16 GB) is a slip, and would otherwise exhaust the memory.
MAX_RESULT_SIZE = 2 * 10**9


def whole_number(name: str, value: Any, least: int) -> int:
    if type(value) is not int and (isinstance(value, bool) or not isinstance(value, Integral)):
        raise HMMError(f"{name} is {value!r:.60}, expected a whole number.")
    if value < least:
        raise HMMError(f"{name} is {value}, expected at least {least}.")
    return int(value)


def non_negative(name: str, value: Any) -> float:
    if not (type(value) in (int, float) or isinstance(value, Real)) or not 0 <= value < math.inf:
        raise HMMError(f"{name} is {value!r:.60}, expected a finite number of at least 0.")
    return float(value)


def share(name: str, value: Any) -> float:
    if non_negative(name, value) > 1:
        raise HMMError(f"{name} is {value!r}, expected a share from 0 to 1.")
    return float(value)


def choice(name: str, value: Any, choices: tuple[str, ...]) -> None:
    if not isinstance(value, str) or value not in choices:
        raise HMMError(f"{name} is {value!r:.60}, expected {' or '.join(map(repr, choices))}.")


def listed(items: object) -> list[Any]:
    """An option that takes none, one or several."""
    if items is None:
        return []
    return list(items) if isinstance(items, Iterable) and not isinstance(items, str) else [items]


def affordable(cause: str, size: int) -> None:
    if size > MAX_RESULT_SIZE:
        raise HMMError(f"{cause} asks for {size:,} numbers; the limit is {MAX_RESULT_SIZE:,}.")


def generator(seed: Seed) -> np.random.Generator:
    try:
        return np.random.default_rng(seed)
    except (TypeError, ValueError):
        raise HMMError(f"seed is {seed!r:.60}, expected a whole number of at least 0.") from None


def sequence_weights(weights: Any, n_sequences: int) -> Floats | None:
    if weights is None:
        return None
    try:
        # A masked weight is no number, and is refused as NaN is.
        given = weights.astype(float).filled(np.nan) if hasattr(weights, "filled") else weights
        array = np.array(given, dtype=np.float64, ndmin=1)
    except (TypeError, ValueError):
        raise DataError("weights must be numbers, one for each sequence.") from None
    if array.shape != (n_sequences,):
        raise DataError(f"weights has shape {array.shape}, but there are {n_sequences} sequences.")
    bad = np.flatnonzero(~((array >= 0) & (array < np.inf)))
    if bad.size:
        raise DataError(
            f"weights[{bad[0]}] is {array[bad[0]]}, expected a finite number of at least 0."
        )
    return array
