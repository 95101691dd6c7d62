"""From whatever a caller passes as scores to one array of rows, copied only where it must be."""

from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from hmmbench.core.errors import DataError
from hmmbench.core.lengths import Lengths
from hmmbench.data.encoding import Form

OneScores: TypeAlias = "np.ndarray[tuple[int, int], Any] | Sequence[Sequence[float]]"
ManyScores: TypeAlias = "np.ndarray[tuple[int, int, int], Any] | Sequence[NDArray[Any]]"

_TAKEN_AS_THEY_ARE = np.dtype(np.float64), np.dtype(np.float32)


def read_scores(
    scores: Any, lengths: ArrayLike | None, n_states: int
) -> tuple[NDArray[Any], Lengths, Form, bool]:
    """Return the rows, their sequences, how they were given, and whether as arrays."""
    is_list = type(scores) is not np.ndarray and isinstance(scores, (list, tuple))
    sizes = None  # Of a batch.
    if is_list and len(scores) and _holds_rows(scores[0]):
        arrays = [
            _numbers(f"Sequence {index}", item, n_states, (2,)) for index, item in enumerate(scores)
        ]
        array, sizes = np.concatenate(arrays), list(map(len, arrays))
        is_list = isinstance(scores[0], list | tuple)
    else:
        array = _numbers("scores", scores, n_states, (2, 3))
        if array.ndim == 3:
            array, sizes = array.reshape(-1, n_states), [array.shape[1]] * len(array)
    if lengths is None:
        form = Form.SEQUENCE if sizes is None else Form.BATCH
        return array, Lengths(sizes or [len(array)], len(array)), form, not is_list
    if sizes is not None:
        raise DataError(
            "lengths goes with scores of shape (steps, states), the sequences end to end. "
            "For a padded batch, pass [rows[:n] for rows, n in zip(scores, lengths)] alone."
        )
    return array, Lengths(lengths, len(array)), Form.CODES, True


def _holds_rows(item: Any) -> bool:
    if isinstance(item, list | tuple):
        return not item or hasattr(item[0], "__len__")
    return getattr(item, "ndim", 0) >= 2


def _numbers(name: str, values: Any, n_states: int, ndims: tuple[int, ...]) -> NDArray[Any]:
    array = values if type(values) is np.ndarray else _as_array(name, values)
    if array.dtype not in _TAKEN_AS_THEY_ARE:
        if array.dtype.kind not in "fiu":
            raise DataError(f"{name} holds {array.dtype}, expected numbers.")
        array = array.astype(np.float64)
    if array.ndim not in ndims or array.shape[-1] != n_states or not array.size:
        raise DataError(
            f"{name} has shape {array.shape}, expected one or more steps, "
            f"each with a score for each of the {n_states} states."
        )
    return array


def _as_array(name: str, values: Any) -> NDArray[Any]:
    if hasattr(values, "mask") and np.ma.is_masked(values):
        raise DataError(
            f"{name} is masked. Fill it with 0 where a step is missing, "
            "or with -inf where a state is forbidden."
        )
    try:
        return np.asarray(values)
    except (TypeError, ValueError, RuntimeError) as error:
        raise DataError(f"{name} is not an array of numbers: {error}") from None
