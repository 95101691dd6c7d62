"""What is known at each step: a weight for every state, from a table or from a row of scores."""

from copy import copy
from dataclasses import dataclass
from functools import cache
from typing import Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

from hmmbench.core.arrays import Codes, Floats, Integers, Mask, read_only
from hmmbench.core.errors import DataError, StepError
from hmmbench.core.lengths import Lengths
from hmmbench.core.sequences import Sequences
from hmmbench.engine.kernels.layout import Rows, ScoreRows, quickly
from hmmbench.engine.kernels.loading import add_peaks, layout_of
from hmmbench.engine.kernels.packing import in_arithmetic, pack_table
from hmmbench.engine.simd.arithmetic import Arithmetic, MaxPlus

_NO_CODES = read_only(np.empty(0, np.int32))


class EvidenceTable:
    """``columns[i, c]`` weighs state i at a step whose code is c, or is the logarithm of that.

    The array must be read-only and C-ordered, and no weight may be above 1.
    """

    def __init__(self, columns: Floats, in_logs: bool = False) -> None:
        self.columns, self.in_logs = columns, in_logs
        self._packed: dict[tuple[type[Arithmetic], int], Rows] = {}

    def packed(self, arithmetic: type[Arithmetic], width: int) -> Rows:
        return self._packed.get((arithmetic, width)) or self._pack(arithmetic, width)

    def _pack(self, arithmetic: type[Arithmetic], width: int) -> Rows:
        table, fall, best_fall = pack_table(self.columns, width, self.in_logs)
        rows = Rows(in_arithmetic(table, arithmetic, self.in_logs), fall, best_fall)
        return self._packed.setdefault((arithmetic, width), rows)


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

    def packed(self, arithmetic: type[Arithmetic], width: int) -> tuple[Rows, Codes, None]:
        return self.table.packed(arithmetic, width), self.steps.values, None

    def for_segments(self, count: int) -> Self:
        return self

    def take_over(self, segmented: "Evidence", openers: Integers, stride: int = 1) -> None:
        """Codes have nothing taken off."""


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
        self._peaks = np.empty(len(steps.lengths))
        self._codes, self._allowed = _NO_CODES, empty_table(array.shape[1])
        if known is not None:
            agrees = np.ascontiguousarray(known[1], np.float64)
            self._codes, self._allowed = known[0].values, EvidenceTable(read_only(agrees))

    def packed(self, arithmetic: type[Arithmetic], width: int) -> tuple[Rows, Codes, ScoreRows]:
        address, step_stride, state_stride, size, end = layout_of(self.array)
        last_whole = end - width * size if state_stride == size else 0
        scores = address, step_stride, state_stride, size, last_whole, self._peaks
        return self._allowed.packed(MaxPlus, width), self._codes, quickly(ScoreRows, scores)

    def for_segments(self, count: int) -> Self:
        """Return the same scores, to be run as that many segments instead of as sequences."""
        segmented = copy(self)
        segmented._peaks = np.empty(count)
        return segmented

    def take_over(self, segmented: "Evidence", openers: Integers, stride: int = 1) -> None:
        """Note what was taken off every ``stride``-th segment. Those are the sequences' pieces."""
        assert isinstance(segmented, Scores)
        with np.errstate(over="ignore", invalid="ignore"):  # `restore` will say so.
            np.add.reduceat(segmented._peaks[::stride], openers, out=self._peaks)

    def restore(self, scores: Floats, offsets: tuple[float, float]) -> float:
        """Once every step has been run, add back what was taken off. Return the lowest before."""
        each_sequence, each_move = offsets
        lowest, sequence = add_peaks(
            scores, self._peaks, self.steps.lengths, each_sequence, each_move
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
