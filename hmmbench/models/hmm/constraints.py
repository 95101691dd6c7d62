"""Known labels, as a model that the plain recursions can run.

Each pair of a symbol and a label becomes a symbol of its own, which only the states with that
label emit. The likelihood is then that of the symbols and the known labels together.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

import numpy as np

from hmmbench.core.arrays import Floats, Integers, read_only
from hmmbench.core.errors import DataError, ImpossibleSequenceError
from hmmbench.core.sequences import MISSING, Sequences
from hmmbench.engine.packed import PackedModel

_Result = TypeVar("_Result")


def check_aligned(data: Sequences, labels: Sequences) -> None:
    if len(labels) != len(data):
        raise DataError(f"There are {len(data)} sequences, but labels for {len(labels)}.")
    if labels.lengths.tobytes() != data.lengths.tobytes():
        index = np.argmax(labels.lengths != data.lengths)
        raise DataError(
            f"Sequence {index} has {data.lengths[index]} symbols "
            f"but {labels.lengths[index]} labels."
        )


class Constraint:
    """Symbols and their labels, missing where unknown, recoded as pairs."""

    def __init__(
        self, data: Sequences, labels: Sequences, n_symbols: int, label_of_state: Integers
    ) -> None:
        n_labels = int(label_of_state.max()) + 1
        check_aligned(data, labels)
        data.check_codes(n_symbols, "symbol")
        labels.check_codes(n_labels, "state")
        pairs = (data.values + np.int64(1)) * (n_labels + 1) + (labels.values + 1)
        occurs = np.zeros((n_symbols + 1) * (n_labels + 1), np.bool_)
        occurs[pairs] = True
        self._data = Sequences((occurs.cumsum(dtype=np.int32) - 1)[pairs], data.lengths)
        symbols, known = np.divmod(np.flatnonzero(occurs), n_labels + 1)
        self._symbols, self._n_symbols = symbols - 1, n_symbols
        self._allowed = (known - 1 == MISSING) | (known - 1 == label_of_state[:, None])

    def run(
        self, algorithm: Callable[[PackedModel, Sequences], _Result], model: PackedModel
    ) -> _Result:
        """Run an algorithm on just the paths that agree with the labels."""
        emission = model.parameters.emission.take(self._symbols, axis=1)
        emission[:, self._symbols == MISSING] = 1
        emission *= self._allowed
        paired = PackedModel(replace(model.parameters, emission=read_only(emission)))
        try:
            return algorithm(paired, self._data)
        except ImpossibleSequenceError as error:
            raise ImpossibleSequenceError(
                "The data and labels have probability zero",
                error.sequence,
                error.position,
                "Under this model no path agrees with them that far.",
            ) from None

    def by_symbol(self, counts: Floats) -> Floats:
        """Add up the emission counts of the pairs that share a symbol."""
        symbols, firsts = np.unique(self._symbols, return_index=True)
        sums = np.zeros((len(counts), self._n_symbols + 1))  # The last column takes the missing.
        sums[:, symbols] = np.add.reduceat(counts, firsts, axis=1)
        return sums[:, :-1].copy()
