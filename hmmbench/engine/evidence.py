"""What is known at each step: a weight for every state, such as the chance of a symbol."""

from dataclasses import dataclass

from hmmbench.core.arrays import Floats
from hmmbench.core.sequences import Sequences
from hmmbench.engine.kernels.layout import Rows
from hmmbench.engine.kernels.packing import pack_table
from hmmbench.engine.simd.arithmetic import Arithmetic


class EvidenceTable:
    """``columns[i, c]`` weighs state i at a step whose code is c.

    The array must be read-only and C-ordered, and no entry may be above 1.
    """

    def __init__(self, columns: Floats) -> None:
        self.columns = columns
        self._packed: dict[tuple[type[Arithmetic], int], tuple[Floats, float, float]] = {}

    def packed(self, arithmetic: type[Arithmetic], width: int) -> tuple[Floats, float, float]:
        key = arithmetic, width
        if key not in self._packed:
            table, fall, best_fall = pack_table(self.columns, width)
            self._packed[key] = arithmetic.encode(table), fall, best_fall
        return self._packed[key]


@dataclass(slots=True)
class Evidence:
    """A table, and the code of each step. A missing step weighs every state by 1.

    The kernels trust that every code is in the table.
    """

    table: EvidenceTable
    steps: Sequences
    has_labels: bool = False  # Whether known labels are part of it, for messages.

    def packed(self, arithmetic: type[Arithmetic], width: int) -> Rows:
        table, fall, best_fall = self.table.packed(arithmetic, width)
        return Rows(table, self.steps.values, fall, best_fall)
