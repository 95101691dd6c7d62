"""The attribute-label pairs that have weights."""

from typing import NamedTuple

import numpy as np

from hmmbench.core.arrays import Codes, Floats, Integers
from hmmbench.core.errors import DataError
from hmmbench.models.crf.vocabulary import NameIndex, Strings

MAX_STATES = 4096


def check_states(n_states: int) -> None:
    if n_states > MAX_STATES:
        raise DataError(f"There are {n_states:,} different labels; the limit is {MAX_STATES:,}.")


class Pairs(NamedTuple):
    """Attribute a has the labels from ``bounds[a]`` to ``bounds[a + 1]``, in rising order."""

    bounds: Integers
    labels: Codes

    @classmethod
    def of(cls, attributes: Integers, labels: Integers, n_attributes: int) -> "Pairs":
        """The pairs must be in order."""
        bounds = np.zeros(n_attributes + 1, np.int64)
        np.bincount(attributes, minlength=n_attributes).cumsum(out=bounds[1:])
        return cls(bounds, labels.astype(np.int32))

    @property
    def sizes(self) -> Integers:
        return np.diff(self.bounds)

    @property
    def attributes(self) -> Integers:
        """The attribute of each pair."""
        return np.repeat(np.arange(len(self.bounds) - 1), self.sizes)


class PairWeights(NamedTuple):
    """The attributes' names, their pairs, and a weight for each pair."""

    vocabulary: NameIndex
    pairs: Pairs
    values: Floats

    @classmethod
    def of(
        cls, names: Strings, attributes: Integers, labels: Integers, values: Floats
    ) -> "PairWeights":
        """Keep the weights that are not 0, and the names that have any. The pairs are in order."""
        kept = values != 0
        attributes = attributes[kept]
        is_used = np.bincount(attributes, minlength=names.size) > 0
        used = np.flatnonzero(is_used)
        pairs = Pairs.of((is_used.cumsum() - 1)[attributes], labels[kept], len(used))
        return cls(NameIndex(names.take(used)), pairs, values[kept])
