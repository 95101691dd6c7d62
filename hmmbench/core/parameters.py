"""The numbers of a model, and the check that they are one."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeVar, cast

import numpy as np
from numpy.typing import ArrayLike, NDArray

from hmmbench.core.arrays import Floats, read_only
from hmmbench.core.errors import ModelError
from hmmbench.core.groups import Groups, by_group

if TYPE_CHECKING:  # A backend may import this module in Python 3.9.
    from typing import Self

PARAMETER_NAMES = ("start", "transition", "emission", "end")
ROW_SUM_TOLERANCE = 1e-3
# Rows this close to 1 are left alone, so that checking a checked model changes no bit.
_SUMMATION_ERROR = 1e-13

_Table = TypeVar("_Table", bound=NDArray[Any])


@dataclass(frozen=True, eq=False)
class Parameters:
    """Plain probabilities for K states and M symbols.

    Attributes:
        start: P(first state), shape (K,).
        transition: ``transition[i, j]`` is P(next state j | state i), shape (K, K).
        emission: ``emission[i, m]`` is P(symbol m | state i), shape (K, M).
        end: P(stop | state), shape (K,), or None if a sequence may stop anywhere.
        groups: How the emission's columns fall into distributions, or None if a row is one.
    """

    start: Floats
    transition: Floats
    emission: Floats
    end: Floats | None = None
    groups: Groups | None = None

    def by_name(self) -> dict[str, Floats]:
        """The arrays that this model has, in the order of `PARAMETER_NAMES`."""
        named = {"start": self.start, "transition": self.transition, "emission": self.emission}
        return named if self.end is None else named | {"end": self.end}

    @property
    def context(self) -> int:
        """How many of the symbols before it each symbol depends on."""
        return self.groups.context if self.groups else 0

    @property
    def leaving(self) -> Floats:
        """Each state's ways out, which sum to 1: its transitions, then any end as a last column."""
        return with_end(self.transition, self.end)

    @classmethod
    def from_leaving(
        cls, start: Floats, leaving: Floats, emission: Floats, groups: Groups | None = None
    ) -> Self:
        """Undo `leaving`. The arrays are not checked."""
        n_states = len(leaving)
        if leaving.shape[1] == n_states:
            return cls(start, leaving, emission, None, groups)
        transition, end = leaving[:, :n_states].copy(), leaving[:, n_states].copy()
        return cls(start, read_only(transition), emission, read_only(end), groups)


def plain_parameters(model: Parameters, user: str) -> Parameters:
    """Refuse channels and contexts, on behalf of something that knows neither."""
    if model.groups is not None:
        raise ModelError(
            f"The model has {model.groups.describe()}, "
            f"but {user} takes one symbol a step that depends on the state alone."
        )
    return model


def with_end(transition: _Table, end: _Table | None) -> _Table:
    """Put what is known of the end, if anything, beside the same of the transitions."""
    return (
        transition if end is None else cast(_Table, read_only(np.column_stack([transition, end])))
    )


def checked_parameters(
    start: ArrayLike,
    transition: ArrayLike,
    emission: ArrayLike,
    end: ArrayLike | None = None,
    states: Sequence[Hashable] | None = None,
    groups: Groups | None = None,
) -> Parameters:
    """Return read-only float64 copies, with rows that miss 1 by rounding renormalised.

    ``states`` names the rows in error messages.
    """
    start = numbers("start", start, 1)
    transition = numbers("transition", transition, 2)
    end = None if end is None else numbers("end", end, 1)
    n_states = len(start)
    states = range(n_states) if states is None else states
    if len(states) != n_states:
        raise ModelError(f"states has {len(states)} names, but start has {n_states} entries.")
    _check_entries("start", start, (n_states,), states)
    _check_entries("transition", transition, (n_states, n_states), states)
    start /= _divisors("start", start.sum(keepdims=True), None)
    emission = checked_emission(emission, states, groups)
    if end is None:
        leaving = _divisors("transition", transition.sum(axis=1), states)
    else:
        _check_entries("end", end, (n_states,), states)
        leaving = _divisors("transition", transition.sum(axis=1) + end, states, " plus its end")
        end = read_only(end / leaving)
    transition /= leaving[:, None]
    return Parameters(read_only(start), read_only(transition), read_only(emission), end, groups)


def checked_emission(
    values: ArrayLike, states: Sequence[Hashable], groups: Groups | None = None
) -> Floats:
    emission = numbers("emission", values, 2)
    width = groups.n_columns if groups else emission.shape[1]
    _check_entries("emission", emission, (len(states), width), states)
    totals = by_group(np.add, emission, groups)
    worst = np.take_along_axis(totals, np.abs(totals - 1).argmax(axis=1)[:, None], axis=1)
    _divisors("emission", worst[:, 0], states, ", in one context," * (groups is not None))
    emission /= np.where(np.abs(totals - 1) > _SUMMATION_ERROR, totals, 1.0)
    return emission


def numbers(name: str, values: ArrayLike, ndim: int) -> Floats:
    """Return a float64 copy of a parameter."""
    expected = "a list of numbers" if ndim == 1 else "rows of numbers, all of one length"
    try:
        array = np.asarray(values)
        if array.dtype.kind in "cSU":
            raise TypeError
        array = np.array(array, dtype=np.float64, order="C")
    except (TypeError, ValueError, OverflowError):
        raise ModelError(f"{name} must be {expected}.") from None
    if array.ndim != ndim or array.size == 0:
        raise ModelError(f"{name} has shape {array.shape}, expected {expected}.")
    return array


def _check_entries(
    name: str, array: Floats, shape: tuple[int, ...], states: Sequence[Hashable]
) -> None:
    if array.shape != shape:
        raise ModelError(
            f"{name} has shape {array.shape}, expected {shape} for {len(states)} states."
        )
    if not (array.min() >= 0 and array.max() < np.inf):
        index = tuple(np.argwhere(~((array >= 0) & (array < np.inf)))[0])
        place = f"row {states[index[0]]!r}, column {index[1]}," if array.ndim == 2 else None
        raise ModelError(
            f"{name} {place or f'entry {states[index[0]]!r}'} is {array[index]}, "
            "expected a probability (not a logarithm)."
        )


def _divisors(
    name: str, totals: Floats, states: Sequence[Hashable] | None, addend: str = ""
) -> Floats:
    miss = np.abs(totals - 1)
    bad = np.flatnonzero(miss > ROW_SUM_TOLERANCE + _SUMMATION_ERROR)
    if bad.size:
        place = name if states is None else f"{name} row {states[bad[0]]!r}{addend}"
        raise ModelError(
            f"{place} sums to {totals[bad[0]]:.12g}, expected 1. "
            "If these are counts, divide each row by its sum."
        )
    return np.where(miss > _SUMMATION_ERROR, totals, 1.0)
