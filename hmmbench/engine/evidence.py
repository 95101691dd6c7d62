"""What is known at each step: a weight for every state, from a table or from a row of scores."""

from dataclasses import dataclass
from functools import cache
from typing import TypeAlias

import numpy as np
from numpy.lib.array_utils import byte_bounds
from numpy.typing import NDArray

from hmmbench.core.arrays import Floats, Mask, read_only
from hmmbench.core.errors import DataError, StepError
from hmmbench.core.lengths import Lengths
from hmmbench.core.sequences import Sequences
from hmmbench.engine.kernels.layout import Rows, ScoreRows
from hmmbench.engine.kernels.loading import add_peaks, address_of
from hmmbench.engine.kernels.packing import pack_table
from hmmbench.engine.simd.arithmetic import Arithmetic, MaxPlus

_NO_CODES = read_only(np.empty(0, np.int32))


class EvidenceTable:
    """``columns[i, c]`` weighs state i at a step whose code is c, or is the logarithm of that.

    The array must be read-only and C-ordered, and no weight may be above 1.
    """

    def __init__(self, columns: Floats, in_logs: bool = False) -> None:
        self.columns, self.in_logs = columns, in_logs
        self._packed: dict[tuple[type[Arithmetic], int], tuple[Floats, float, float]] = {}

    def packed(self, arithmetic: type[Arithmetic], width: int) -> tuple[Floats, float, float]:
        key = arithmetic, width
        if key not in self._packed:
            table, fall, best_fall = pack_table(self.columns, width, self.in_logs)
            encode = arithmetic.encode_logs if self.in_logs else arithmetic.encode
            self._packed[key] = encode(table), fall, best_fall
        return self._packed[key]


@cache
def empty_table(n_states: int) -> EvidenceTable:
    """A table for steps that are all missing."""
    return EvidenceTable(read_only(np.empty((n_states, 0))))


@dataclass(slots=True)
class Coded:
    """A table, and the code of each step. A missing step weighs every state by 1.

    The kernels trust that every code is in the table.
    """

    table: EvidenceTable
    steps: Sequences
    has_labels: bool = False  # Whether known labels are part of it, for messages.

    def packed(self, arithmetic: type[Arithmetic], width: int) -> tuple[Rows, None]:
        table, fall, best_fall = self.table.packed(arithmetic, width)
        return Rows(table, self.steps.values, fall, best_fall), None


class Scores:
    """The logarithms of any weights, shape (n_steps, K), which are read where they lie.

    ``known`` holds each step's label, and for each state the labels that it agrees with.
    """

    def __init__(
        self,
        array: NDArray[np.float64] | NDArray[np.float32],
        steps: Lengths,
        known: tuple[Sequences, Mask] | None = None,
    ) -> None:
        self.array, self.steps, self.has_labels = array, steps, known is not None
        self._peaks = np.empty(steps.n_steps)
        self._codes, self._allowed = _NO_CODES, empty_table(array.shape[1])
        if known is not None:
            agrees = np.ascontiguousarray(known[1], np.float64)
            self._codes, self._allowed = known[0].values, EvidenceTable(read_only(agrees))

    def packed(self, arithmetic: type[Arithmetic], width: int) -> tuple[Rows, ScoreRows]:
        array, size = self.array, self.array.itemsize
        address = address_of(array)
        end = address + array.nbytes if array.flags.c_contiguous else byte_bounds(array)[1]
        last_whole = end - width * size if array.strides[1] == size else 0
        table, fall, best_fall = self._allowed.packed(MaxPlus, width)
        scores = ScoreRows(
            address, array.strides[0], array.strides[1], size, last_whole, self._peaks
        )
        return Rows(table, self._codes, fall, best_fall), scores

    def restore(self, scores: Floats, each_sequence: float, each_move: float) -> float:
        """Once every step has been run, add back what was taken off. Return the lowest before."""
        lowest, sequence = add_peaks(
            scores, self._peaks, self.steps.offsets, each_sequence, each_move
        )
        if sequence >= 0:
            self.check()
            raise DataError(f"The scores of sequence {sequence} add up to more than a float holds.")
        return lowest

    def check(self) -> None:
        """Refuse NaN and +inf. The kernels notice them for nothing, so this is seldom needed."""
        if not self.array.max() < np.inf:
            step, state = np.argwhere(~(self.array < np.inf))[0].tolist()
            raise StepError(
                f"The score of state {state} is {self.array[step, state]}",
                *self.steps.place(step),
                "A score is a real number, or -inf for a state that is forbidden.",
            )


Evidence: TypeAlias = Coded | Scores
