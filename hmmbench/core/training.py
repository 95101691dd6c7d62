"""A CRF to be trained, as a backend gets it."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from hmmbench.core.arrays import Codes, Integers
from hmmbench.core.lengths import Steps

if TYPE_CHECKING:  # A backend may import this module in Python 3.9.
    from typing import Self


class CRFSettings(NamedTuple):
    """How many codes there are of each kind, and the factor on the sum of the squared weights."""

    n_attributes: int
    n_labels: int
    l2: float


class LabelledSteps(Steps):
    """The codes of each step's attributes, and of its label.

    Attributes:
        values: The steps of all sequences, end to end, shape (n_steps, attributes of a step).
        labels: Shape (n_steps,).
    """

    values: Codes

    def __init__(self, values: ArrayLike, lengths: ArrayLike, labels: ArrayLike) -> None:
        self.values, self.labels = np.array(values, np.int32), np.array(labels, np.int32)
        super().__init__(lengths, len(self.values))

    def as_text(self) -> tuple[list[list[list[str]]], list[list[str]]]:
        """Return the attributes and the labels of each sequence, as python-crfsuite takes them."""
        attributes, labels = (codes.astype(str).tolist() for codes in (self.values, self.labels))
        return self.split(attributes), self.split(labels)

    def at(self, steps: Integers, lengths: ArrayLike) -> Self:
        return type(self)(self.values[steps], lengths, self.labels[steps])
