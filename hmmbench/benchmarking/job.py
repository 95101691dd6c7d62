"""One operation on one case, at which the backends take turns."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import NamedTuple

from hmmbench.benchmarking.cell import Cell
from hmmbench.problems.case import Case

_FAR_SLOWER = 1.5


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


def library(cell: Cell) -> str:
    info = cell.contestant.worker.info
    return (info.mode and info.library) or info.name


def outrun(cell: Cell, cells: Iterable[Cell], group: Callable[[Cell], str] = library) -> bool:
    """Whether another of its group, no less right, would be far faster even on one thread."""
    return cell.finished and any(
        _FAR_SLOWER * other.typical("seconds") * max(1.0, other.typical("cores"))
        < cell.typical("seconds")
        for other in cells
        if other.finished and other.right >= cell.right and group(other) == group(cell)
    )
