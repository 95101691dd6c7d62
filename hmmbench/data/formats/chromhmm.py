"""ChromHMM's binarised files in, BED out.

A file is one chromosome. Its first line names the cell type and the chromosome, and its second the
marks. Each further line is a bin, in which a mark is absent (0), present (1) or not measured (2).
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Self

import numpy as np

from hmmbench.core.arrays import Floats
from hmmbench.core.errors import FormatError
from hmmbench.core.sequences import MISSING
from hmmbench.core.task import Format
from hmmbench.data.formats.batch import Batch, Column, Origin, composed
from hmmbench.data.formats.bed import bed_text
from hmmbench.data.formats.columns import Columns, find_column
from hmmbench.data.formats.streams import MAX_ROW, Head, TextFile, blaming, fault

USUAL_BIN_SIZE = 200
_CALLS = {"0": "0", "1": "1", "2": None}


def _cells(line: str) -> list[str]:
    return [cell.strip() for cell in line.strip().split("\t" if "\t" in line else None)]


def is_binarised(head: Head) -> bool:
    """Evidence: two names, then the names of the marks, then a call for each mark on each line."""
    if len(head) < 3:
        return False
    title, marks, *bins = map(_cells, head.values())
    are_calls = [len(row) == len(marks) and set(row) <= _CALLS.keys() for row in bins]
    is_named = len(title) == 2 and not any(mark.isdecimal() for mark in marks)
    first, second, *_ = head.values()
    is_title = "\t" in second and "\t" not in first  # Two words above a table.
    return is_named and not is_title and sum(are_calls) > 0.8 * len(bins)


@dataclass(frozen=True)
class BinBatch(Batch):
    bin_size: int

    def annotate_stretches(
        self, labels: Column, confidence: Iterable[Floats] | None
    ) -> Iterator[str]:
        return bed_text(self, labels, confidence, self.bin_size)


@dataclass(frozen=True)
class Binarised:
    """``places`` are those of the marks that are read, and ``line`` is where all are named."""

    chromosome: str
    marks: list[str]
    places: list[int]
    line: int
    bin_size: int
    format: Format = "chromhmm"

    @classmethod
    def of(cls, head: Head, file: str, columns: Columns, bin_size: int | None) -> Self:
        """Read the marks that were asked for, or the model's, or else all."""
        lines = list(head)
        if len(lines) < 2 or len(title := _cells(head[lines[0]])) != 2:
            cause = "ChromHMM's files open with a cell type and a chromosome, then a line of marks."
            raise fault(file, lines[0], cause)
        marks = list(map(composed, _cells(head[lines[1]])))
        with blaming(file, lines[1]):
            if any(mark.isdecimal() or not mark for mark in marks):
                raise FormatError("expected the names of the marks.")
            wanted = columns.channels or columns.symbols or columns.remembered.symbol_columns
            places = [find_column(marks, name, "symbol-column") or 0 for name in wanted or marks]
        return cls(title[1], marks, places, lines[1], bin_size or USUAL_BIN_SIZE)

    @property
    def channels(self) -> tuple[str, ...]:
        return tuple(self.marks[place] for place in self.places)

    def describe(self) -> str:
        return f"ChromHMM's bins of {self.bin_size:,} bases (marks {', '.join(self.channels):.200})"

    def batches(self, file: TextFile) -> Iterator[Batch]:
        # Few lines are distinct, and only those are parsed.
        distinct: dict[str, int] = {}
        blocks = []
        for block in map(Column.of, file.blocks(MAX_ROW)):
            blocks.append(
                block.recode([distinct.setdefault(n, len(distinct)) for n in block.names])
            )
        lines = Column(list(distinct), np.concatenate(blocks)[self.line :])
        calls: list[object] = [None] * len(distinct)
        for code in np.flatnonzero(lines.counts()).tolist():
            try:
                calls[code] = self._calls(lines.names[code])
            except FormatError as error:
                raise fault(file.name, self.line + 1 + lines.first(code), error.template) from None
        bins = lines.renamed(calls)
        if len(rows := np.flatnonzero(bins.codes != MISSING)):
            bins, origin = bins.take(rows), Origin.of(file.name, rows + self.line + 1)
            channels = self.channels if len(self.places) > 1 else ()
            bins = bins if channels else bins.renamed([call for (call,) in bins.names])
            steps = [self.chromosome], np.array([len(rows)]), bins, None, origin
            yield BinBatch(*steps, self.bin_size, channels=channels)

    def _calls(self, line: str) -> tuple[str | None, ...] | None:
        if not (cells := line.split()):
            return None
        if len(cells) != len(self.marks) or not set(cells) <= _CALLS.keys():
            raise FormatError(
                f"expected 0, 1 or 2 for each of {len(self.marks)} marks, not {line.strip()!r:.60}."
            )
        return tuple(_CALLS[cells[place]] for place in self.places)
