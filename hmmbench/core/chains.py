"""A chain of scores, as a backend gets it. Each is a real number, or -inf for "forbidden"."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from hmmbench.core.arrays import Floats, Integers, Mask
from hmmbench.core.lengths import Steps

if TYPE_CHECKING:  # A backend may import this module in Python 3.9.
    from typing import Self


class ChainParameters(NamedTuple):
    """The scores of the first state (K,), of each move (K, K; from row to column) and the last."""

    start: Floats
    transition: Floats
    end: Floats


class StepScores(Steps):
    """A score for each state at each step.

    Attributes:
        values: The steps of all sequences, end to end, shape (n_steps, K).
        gaps: How many unused places come before each step in `padded`; None if none do.
    """

    values: Floats

    def __init__(
        self, values: ArrayLike, lengths: ArrayLike, gaps: ArrayLike | None = None
    ) -> None:
        self.values = np.array(values, np.float64)
        super().__init__(lengths, len(self.values))
        self.gaps: Integers | None = None
        if gaps is not None:
            inner = np.array(gaps, np.int64)
            inner[self.offsets[:-1]] = 0
            self.gaps = inner if inner.any() else None

    @cached_property
    def mask(self) -> Mask:
        """Which places of `padded` hold steps, shape (n_sequences, places)."""
        reach = np.arange(self.n_steps) + (0 if self.gaps is None else self.gaps.cumsum())
        places = reach - np.repeat(reach[self.offsets[:-1]], self.lengths)
        mask = np.zeros((len(self), places.max() + 1), bool)
        mask[np.repeat(np.arange(len(self)), self.lengths), places] = True
        return mask

    def padded(self, labels: Integers | None = None) -> NDArray[Any]:
        """Return the scores as (n_sequences, places, K), or else ``labels`` laid out alike.

        Unused places hold arbitrary scores, as a network's outputs do, or the label 0.
        """
        padded: NDArray[Any]
        if labels is None:
            shape = (*self.mask.shape, self.values.shape[1])
            padded = 3 * np.cos(np.arange(np.prod(shape))).reshape(shape)
        else:
            padded = np.zeros(self.mask.shape, np.int64)
        padded[self.mask] = self.values if labels is None else labels
        return padded

    def at(self, steps: Integers, lengths: ArrayLike) -> Self:
        gaps = None if self.gaps is None else self.gaps[steps]
        return type(self)(self.values[steps], lengths, gaps)

    def __repr__(self) -> str:
        return f"<StepScores: {len(self)} sequences, {self.n_steps} steps>"
