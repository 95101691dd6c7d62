"""Comparing numbers with the right ones, and saying where they differ."""

from dataclasses import dataclass
from enum import StrEnum
from math import inf, nan
from typing import Literal, NamedTuple, TypeAlias

import numpy as np

from hmmbench.core.arrays import Floats, Integers, Mask
from hmmbench.core.lengths import Lengths
from hmmbench.problems.tolerance import FAR_PROBABILITY
from hmmbench.results.status import FAULTS, Status

Axes: TypeAlias = tuple[Literal["sequence", "step", "state", "next state", "symbol"], ...]


class Symptom(StrEnum):
    """How a call went wrong."""

    INACCURATE = "inaccurate"
    NAN = "nan"
    EMPTY_ROW = "empty-row"  # Only rows with no count are at fault: they are zeros or NaN.
    MALFORMED = "malformed"
    CHANGED_INPUT = "changed-input"
    EXCEPTION = "exception"
    LOST_PROCESS = "lost-process"


class Departure(NamedTuple):
    """Where a wrong path leaves a best one."""

    sequence: int
    position: int
    path: Integers
    best: Integers

    def excerpts(self) -> tuple[str, str]:
        """Return the path and the best one, around the place where they part."""
        first = max(0, self.position - 3)
        last = first + 12
        before, after = "..., " * (first > 0), ", ..." * (last < len(self.path))
        path, best = (", ".join(map(str, each[first:last])) for each in (self.path, self.best))
        return f"[{before}{path}{after}]", f"[{before}{best}{after}]"


@dataclass(frozen=True, eq=False)
class Verdict:
    """One compared quantity. The numbers are those of its worst entry.

    Attributes:
        sequences: The sequences that are wrong, if the answer tells them apart.
    """

    quantity: str
    status: Status
    message: str = ""
    symptom: Symptom | None = None
    value: float = nan
    expected: float = nan
    error: float = nan
    tolerance: float = nan
    first_difference: str = ""
    sequences: Integers | None = None
    departure: Departure | None = None

    @property
    def failed(self) -> bool:
        return self.status in FAULTS


@dataclass(frozen=True, eq=False)
class Comparison:
    """An answer beside the right one.

    Attributes:
        axes: What each axis counts. "step" runs through all sequences, end to end.
        tolerance: The absolute error allowed. It broadcasts against ``value``.
        far: The error past which an entry is at best imprecise. It broadcasts too.
        zero: For probabilities, the most that may stand in for an exact zero.
        ceiling: For probabilities, the value past which rounding explains no large error.
        free: True for rows that had no count.
    """

    quantity: str
    axes: Axes
    value: Floats
    expected: Floats
    tolerance: Floats
    far: Floats | float = inf
    zero: float | None = None
    free: Mask | None = None
    ceiling: float = 1

    def verdict(self, data: Lengths) -> Verdict:
        with np.errstate(invalid="ignore"):
            error = np.where(self.value == self.expected, 0, np.abs(self.value - self.expected))
        allowed = np.broadcast_to(self.tolerance, error.shape)
        if self.zero is not None:
            # Rounding may carry a probability a little past 1. It explains no other stray number.
            stray = (self.value < 0) | (self.value > self.ceiling)
            allowed = np.where(stray, np.minimum(allowed, FAR_PROBABILITY), allowed)
            allowed = np.where(self.expected == 0, self.zero, allowed)
        wrong = ~(error <= allowed)  # NaN is never within anything.
        off = wrong | (error > self.far)
        shown = wrong if wrong.any() else off if off.any() else ~off
        worst = np.unravel_index(np.where(shown, error, -1).argmax(), error.shape)
        value, expected = float(self.value[worst]), float(self.expected[worst])
        numbers = value, expected, float(error[worst]), float(allowed[worst])
        if not off.any():
            return Verdict(self.quantity, Status.OK, "", None, *numbers)

        place = self._place(worst, data)
        message = f"{self.quantity}{place and ' at '}{place} is {_spell(value, expected)}."
        first = self._place(np.unravel_index(shown.argmax(), error.shape), data)
        if not wrong.any():
            message += f" Right code may lose up to {allowed[worst]:.2g} here, in this precision."
            return Verdict(self.quantity, Status.IMPRECISE, message, None, *numbers, first)
        symptom = self._symptom(wrong)
        if symptom is Symptom.EMPTY_ROW:
            row = self._place(worst[:1], data)
            found = "NaN" if np.isnan(value) else "not a distribution"
            message = (
                f"{self.quantity} of {row} is {found}. With no count, any distribution will do."
            )
            numbers = value, nan, *numbers[2:]  # No one number is the right one.
        sequences = self._sequences(wrong, data)
        return Verdict(self.quantity, Status.WRONG, message, symptom, *numbers, first, sequences)

    def _symptom(self, wrong: Mask) -> Symptom:
        counted = slice(None) if self.free is None else ~self.free
        values = self.value[counted][wrong[counted]]
        if values.size == 0:
            return Symptom.EMPTY_ROW
        return Symptom.NAN if np.isnan(values).all() else Symptom.INACCURATE

    def _sequences(self, wrong: Mask, data: Lengths) -> Integers | None:
        if self.axes[0] == "step":
            return np.flatnonzero(np.logical_or.reduceat(wrong.any(axis=1), data.offsets[:-1]))
        return np.flatnonzero(wrong) if self.axes[0] == "sequence" and len(wrong) > 1 else None

    def _place(self, index: tuple[np.intp, ...], data: Lengths) -> str:
        return ", ".join(
            "sequence {}, position {}".format(*data.place(int(at)))
            if axis == "step"
            else f"{axis} {at}"
            for axis, at in zip(self.axes, index, strict=False)
            if axis != "sequence" or len(self.value) > 1
        )


def _spell(value: float, expected: float) -> str:
    """Print both numbers to as many digits as tell them apart."""
    digits = next((n for n in (6, 9, 12) if f"{value:.{n}g}" != f"{expected:.{n}g}"), 15) + 2
    return f"{value:.{digits}g}, expected {expected:.{digits}g}".replace("nan", "NaN")
