"""Turning whatever a method returned into finished numbers."""

from __future__ import annotations

import zlib
from typing import Any

import numpy as np

_NUMBERS = {float, int, bool, np.float64, np.float32, np.int64, np.int32}
_MOST_PARTS = 8  # More arrays of one shape than this are the rows of one.


def is_finished(answer: Any) -> bool:
    """Whether reading an answer can run none of the backend's code."""
    if type(answer) in (list, tuple):
        return set(map(type, answer)) <= _NUMBERS or all(map(is_finished, answer))
    if type(answer) is np.ndarray:
        return not answer.dtype.hasobject
    return answer is None or type(answer) in _NUMBERS


def finished(answer: Any) -> Any:
    """Make a lazy answer do its work, and no more. What holds no numbers is described."""
    if is_finished(answer) or isinstance(answer, str):
        return answer
    if isinstance(answer, (list, tuple)):
        return [finished(part) for part in answer]
    array = np.asarray(answer)
    try:
        return array.astype(np.float64) if array.dtype.hasobject else array
    except (TypeError, ValueError):
        return f"a {type(answer).__name__}"


def plain(answer: Any) -> Any:
    """Return a float64 array or a tuple of them, or a description of what is neither."""
    answer = finished(answer)
    if answer is None or isinstance(answer, str):
        return answer
    if isinstance(answer, (list, tuple)) and not set(map(type, answer)) <= _NUMBERS:
        parts = tuple(map(plain, answer))
        if all(isinstance(part, str) for part in parts):
            return f"a list of {parts[0]!r:.40} and the like"
        shapes = {getattr(part, "shape", None) for part in parts}
        are_rows = len(parts) > _MOST_PARTS and len(shapes) == 1 and None not in shapes
        return np.array(parts) if are_rows or shapes == {()} else parts
    try:
        return np.asarray(answer, np.float64)
    except (TypeError, ValueError, OverflowError):
        return f"a {type(answer).__name__}"


def digest(answer: Any, so_far: int = 0) -> int:
    """Return a checksum of an array, or of anything else that `plain` returns."""
    if isinstance(answer, tuple):
        for part in answer:
            so_far = digest(part, so_far)
        return so_far
    if isinstance(answer, np.ndarray):
        return zlib.crc32(answer.ravel().data, zlib.crc32(repr(answer.shape).encode(), so_far))
    return zlib.crc32(repr(answer).encode(), so_far)
