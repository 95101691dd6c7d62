"""Tables with one observation a row."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count
from operator import itemgetter
from typing import Any, Self

import numpy as np

from hmmbench.core.arrays import Floats, Integers
from hmmbench.core.errors import FormatError
from hmmbench.core.task import Format
from hmmbench.data.formats.batch import BATCH_STEPS, Batch, Column, Origin, composed, rounded
from hmmbench.data.formats.columns import Columns, Places, folded
from hmmbench.data.formats.delimited import Grid, Rows, as_written, named, table_text
from hmmbench.data.formats.order import check_order, sorted_rows
from hmmbench.data.formats.streams import TextFile, blaming, fault

# Names made only of these have one spelling each.
_PLAIN = re.compile(r"[!-&(-~]*")


@dataclass(frozen=True)
class TableBatch(Batch):
    """``rows`` are in the file's order; step i is on row ``order[i]``."""

    table: "Table"
    rows: Rows
    order: Integers | slice
    opens_file: bool

    def annotate(self, labels: Column, confidence: Floats | None) -> Iterable[str]:
        """Add columns to the rows. A column in their way is kept, as "given_state" or the like."""
        steps = self.order if isinstance(self.order, slice) else np.argsort(self.order)
        added = {"state": labels.take(steps)}
        if confidence is not None:
            added["confidence"] = Column.of(rounded(confidence[steps]))
        own = (Column.of(cells) for cells in zip(*self.rows, strict=True))
        columns = [*(c.renamed(list(map(as_written, c.names))) for c in own), *added.values()]
        names = [*_make_room(self.table.places.header, list(added)), *added]
        return [table_text(names if self.opens_file else None, columns, self.table.grid.delimiter)]


def _make_room(names: list[str], added: list[str]) -> list[str]:
    taken = {folded(name) for name in [*names, *added]}

    def renamed(name: str) -> str:
        candidates = ("given_" * times + name for times in count(1))
        return next(candidate for candidate in candidates if folded(candidate) not in taken)

    return [renamed(name) if folded(name) in added else name for name in names]


def grouped(
    places: Places,
    column: Callable[[int], Column],
    cells: Callable[[int], Sequence[Any]],
    origin: Origin,
) -> tuple[Batch, Integers | slice]:
    """Return a table's sequences in the order of their first rows, and the row of each step.

    Args:
        column: Gives the names in a column.
        cells: Gives a column's cells as they are.
        origin: Where each row was read.
    """
    if places.sequence is None:
        sequences = Column(["1"], np.zeros(len(origin.lines), np.int32))
    else:
        sequences = column(places.sequence).composed()
    if (row := sequences.first_gap()) is not None:
        name = places.header[places.sequence or 0]
        raise FormatError(f"{origin.describe(row)}: the {name!r} cell is empty.")
    order: Integers | slice
    if places.order is None:
        is_grouped = (sequences.codes[1:] >= sequences.codes[:-1]).all()
        order = slice(None) if is_grouped else np.argsort(sequences.codes, kind="stable")
        times = {places.header[at]: cells(at) for at in places.times}
        check_order(sequences.codes, order, times, origin.describe)
    else:
        name = places.header[places.order]
        order = sorted_rows(sequences.codes, name, cells(places.order), origin.describe)
    channels: tuple[str, ...] = ()
    if len(places.symbols) > 1:
        symbols = Column.joined([column(at).composed() for at in places.symbols]).take(order)
        channels = tuple(composed(places.header[at]) for at in places.symbols)
    else:
        symbols = column(places.symbols[0]).take(order)
    labels = None if places.state is None else column(places.state).take(order)
    others = {places.header[at]: column(at).take(order) for at in places.others}
    origin = replace(origin, lines=origin.lines[order])
    numbers = np.arange(len(sequences.names) + 1, dtype=np.int32)
    steps = (
        sequences.names,
        np.diff(sequences.codes[order].searchsorted(numbers)),
        symbols,
        labels,
        origin,
    )
    return Batch(*steps, others=others, channels=channels), order


@dataclass(frozen=True)
class Table:
    """CSV or TSV, in which rows of different sequences may be interleaved."""

    grid: Grid
    places: Places
    format: Format = "csv"

    @classmethod
    def of(cls, grid: Grid, file: str, columns: Columns) -> Self:
        """Find the columns in the grid's first row."""
        with blaming(file, grid.line):
            places = columns.locate(grid.rows[0], grid.column)
            for at in places.times:
                timed = [any(map(str.isdigit, cell)) for cell in grid.column(at)[:2]]
                if timed == [False, True] and not any(grid.column(c)[0] for c in places.symbols):
                    raise FormatError("the row below the header has no time or symbol. Remove it.")
        return cls(grid, places)

    def describe(self) -> str:
        return self.places.describe()

    def batches(self, file: TextFile) -> Iterator[Batch]:
        last_line = self._last_lines(file)
        numbers: list[int] = []
        rows: Rows = []
        open_until, opens_file = 0, True
        for starts, block in self._blocks(file):
            numbers += starts
            rows += block
            if self.places.sequence is None:
                continue
            keys = map(itemgetter(self.places.sequence), block)
            ends = np.maximum.accumulate([open_until, *map(last_line.__getitem__, keys)])
            open_until, closed = int(ends[-1]), np.flatnonzero(ends[1:] == starts)
            if len(closed) and (cut := len(rows) - len(block) + closed[-1] + 1) >= BATCH_STEPS:
                yield self._batch(numbers[:cut], rows[:cut], file.name, opens_file)
                numbers, rows, opens_file = numbers[cut:], rows[cut:], False
        if rows:
            yield self._batch(numbers, rows, file.name, opens_file)

    def _last_lines(self, file: TextFile) -> dict[str, int]:
        """Find the line on which each sequence ends, by each spelling of its name."""
        lines: dict[str, int] = {}
        if (key := self.places.sequence) is not None:
            for starts, rows in self.grid.blocks(file, self.grid.line + 1):
                if min(map(len, rows)) <= key:
                    rows = [[*row, *[""] * (key + 1)] for row in rows]
                lines.update(zip(map(itemgetter(key), rows), starts, strict=True))
        if _PLAIN.fullmatch("".join(lines)):
            return lines
        names = {cell: composed(as_written(cell.strip())) for cell in lines}
        last = {names[cell]: lines[cell] for cell in sorted(lines, key=lines.__getitem__)}
        return {cell: last[name] for cell, name in names.items()}

    def _blocks(self, file: TextFile) -> Iterator[tuple[list[int], Rows]]:
        """Yield the rows of data, each as wide as the header, with their lines."""
        header, places = self.places.header, self.places
        key = places.symbols[0] if places.sequence is None else places.sequence
        for starts, rows in self.grid.blocks(file, self.grid.line + 1):
            if set(map(len, rows)) == {len(header)}:
                keys = map(str.strip, set(map(itemgetter(key), rows)))
                if {"", header[key]}.isdisjoint(keys):
                    yield starts, rows
                    continue
            kept = [i for i, row in enumerate(rows) if self._is_data(row, file.name, starts[i])]
            if kept:
                yield [starts[i] for i in kept], [rows[i][: len(header)] for i in kept]

    def _is_data(self, row: Sequence[str], file: str, number: int) -> bool:
        """Judge an unusual row. Files that were joined end to end repeat their header."""
        cells, width = [cell.strip() for cell in row], len(self.places.header)
        if not any(cells) or cells[:width] == self.places.header:
            return False
        if len(cells) < width or any(cells[width:]):
            raise fault(file, number, f"the header has {width} cells, but this row has {len(row)}.")
        return True

    def _batch(self, numbers: list[int], rows: Rows, file: str, opens_file: bool) -> Batch:
        def cells(place: int) -> list[str]:
            return list(map(itemgetter(place), rows))

        def column(place: int) -> Column:
            return named(Column.of(cells(place)), file, numbers)

        def times(place: int) -> list[str]:
            return list(map(as_written, cells(place))) if self.grid.bare_na else cells(place)

        batch, order = grouped(self.places, column, times, Origin.of(file, numbers))
        return TableBatch(**vars(batch), table=self, rows=rows, order=order, opens_file=opens_file)
