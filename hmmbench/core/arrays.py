"""Array types, and the small things that are done to arrays everywhere."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, TypeVar

import numpy as np
from numpy.typing import NDArray

if TYPE_CHECKING:  # A backend may import this module in Python 3.9.
    from typing import TypeAlias

Floats: TypeAlias = NDArray[np.float64]
Integers: TypeAlias = NDArray[np.int64]
Codes: TypeAlias = NDArray[np.int32]
Mask: TypeAlias = NDArray[np.bool_]

_Array = TypeVar("_Array", bound=NDArray[Any])


def read_only(array: _Array) -> _Array:
    """Lock an array that the caller owns, and return it."""
    array.setflags(write=False)
    return array


def log(values: Floats) -> Floats:
    """Return natural logarithms; that of zero is -inf."""
    with np.errstate(divide="ignore"):
        return np.log(values)
