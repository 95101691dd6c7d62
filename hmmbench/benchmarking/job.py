"""One operation on one case, at which the backends take turns."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from hmmbench.benchmarking.cell import Cell
from hmmbench.problems.case import Case


class Job(NamedTuple):
    operation: str
    case: Case
    loads: dict[Cell, list[float]]  # Each cell, with the load during each of its samples.

    @property
    def title(self) -> str:
        return f"{self.operation} on {self.case.name}"


def turns(due: Mapping[Cell, int], shift: int = 0) -> Iterator[list[Cell]]:
    """Yield the cells that take a sample in each turn. None of them is always first."""
    cells = list(due)
    for turn in range(max(due.values(), default=0)):
        first = (shift + turn) % len(cells)
        yield [cell for cell in cells[first:] + cells[:first] if turn < due[cell]]
