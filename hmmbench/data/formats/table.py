"""Tables with one observation a row."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, count
from typing import Any, Self

import numpy as np

from hmmbench.core.arrays import Floats, Integers
from hmmbench.core.errors import FormatError
from hmmbench.core.task import Format
from hmmbench.data.formats.batch import BATCH_STEPS, Batch, Column, Origin, composed, rounded
from hmmbench.data.formats.columns import Columns, Places, folded
from hmmbench.data.formats.delimited import (
    EvenRows,
    Grid,
    are_plain,
    as_written,
    cells_text,
    named,
    safe,
)
from hmmbench.data.formats.order import check_order, sorted_rows
from hmmbench.data.formats.streams import TextFile, blaming, fault

# Names made only of these have one spelling each.
_PLAIN = re.compile(r"[!-&(-~]*")


@dataclass(frozen=True)
class TableBatch(Batch):
    """``rows`` are in the file's order; step i is on row ``order[i]``."""

    table: "LongTable"
    rows: EvenRows
    order: Integers | slice
    opens_file: bool

    def annotate(self, labels: Column, confidence: Floats | None) -> Iterable[str]:
        """Add columns to the rows. A column in their way is kept, as "given_state" or the like."""
        steps = self.order if isinstance(self.order, slice) else np.argsort(self.order)
        added: dict[str, list[Any]] = {
            "state": Column(safe(labels.names), labels.codes[steps]).cells()
        }
        if confidence is not None:
            added["confidence"] = rounded(confidence[steps])
        own = map(_as_read, map(self.rows.column, range(self.rows.width)))
        names = [*_make_room(self.table.places.header, list(added)), *added]
        header, delimiter = names if self.opens_file else None, self.table.grid.delimiter
        return [cells_text(header, [*own, *added.values()], delimiter)]


def _as_read(cells: list[str]) -> list[Any]:
    """Return cells that say what these did, and that no spreadsheet runs."""
    if are_plain(cells):
        return cells
    column = Column.of(cells)
    return Column(safe(map(as_written, column.names)), column.codes).cells()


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
class LongTable:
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
        last_line, width = self._last_lines(file), len(self.places.header)
        numbers: list[int] = []
        cells: list[str] = []
        open_until, opens_file = 0, True
        for starts, block in self._blocks(file):
            numbers += starts
            cells += block.cells
            if self.places.sequence is None:
                continue
            keys, before = block.column(self.places.sequence), open_until
            open_until = max(before, *map(last_line.__getitem__, set(keys)))
            if len(numbers) < BATCH_STEPS or before > starts[-1]:
                continue
            ends = np.maximum.accumulate([before, *map(last_line.__getitem__, keys)])
            closed = np.flatnonzero(ends[1:] == starts)
            if len(closed) and (cut := len(numbers) - len(block) + closed[-1] + 1) >= BATCH_STEPS:
                rows = EvenRows(cells[: cut * width], width)
                yield self._batch(np.array(numbers[:cut]), rows, file.name, opens_file)
                numbers, cells, opens_file = numbers[cut:], cells[cut * width :], False
        if numbers:
            yield self._batch(np.array(numbers), EvenRows(cells, width), file.name, opens_file)

    def _last_lines(self, file: TextFile) -> dict[str, int]:
        """Find the line on which each sequence ends, by each spelling of its name."""
        lines: dict[str, int] = {}
        if (key := self.places.sequence) is not None:
            for starts, rows in self.grid.blocks(file, self.grid.line + 1):
                if isinstance(rows, EvenRows) and key < rows.width:
                    keys = rows.column(key)
                else:
                    keys = [row[key] if key < len(row) else "" for row in rows]
                lines.update(zip(keys, starts, strict=True))
        if _PLAIN.fullmatch("".join(lines)):
            return lines
        names = {cell: composed(as_written(cell.strip())) for cell in lines}
        last = {names[cell]: lines[cell] for cell in sorted(lines, key=lines.__getitem__)}
        return {cell: last[name] for cell, name in names.items()}

    def _blocks(self, file: TextFile) -> Iterator[tuple[Sequence[int], EvenRows]]:
        """Yield the rows of data, each as wide as the header, with their lines."""
        header, places, width = self.places.header, self.places, len(self.places.header)
        key = places.symbols[0] if places.sequence is None else places.sequence
        is_data_first = 0 in (*places.symbols, places.state)
        blocks = self.grid.blocks if is_data_first else self.grid.above_totals
        for starts, rows in blocks(file, self.grid.line + 1):
            if not isinstance(rows, EvenRows) and set(map(len, rows)) == {width}:
                rows = EvenRows(list(chain.from_iterable(rows)), width)
            if isinstance(rows, EvenRows) and rows.width == width:
                keys = map(str.strip, set(rows.column(key)))
                if {"", header[key]}.isdisjoint(keys):
                    yield starts, rows
                    continue
            numbered = zip(starts, rows, strict=True)
            if kept := {n: row[:width] for n, row in numbered if self._is_data(row, file.name, n)}:
                yield list(kept), EvenRows(list(chain.from_iterable(kept.values())), width)

    def _is_data(self, row: Sequence[str], file: str, number: int) -> bool:
        """Judge an unusual row. Files that were joined end to end repeat their header."""
        cells, width = [cell.strip() for cell in row], len(self.places.header)
        if not any(cells) or cells[:width] == self.places.header:
            return False
        if len(cells) < width or any(cells[width:]):
            raise fault(file, number, f"the header has {width} cells, but this row has {len(row)}.")
        return True

    def _batch(self, numbers: Integers, rows: EvenRows, file: str, opens_file: bool) -> Batch:
        def column(place: int) -> Column:
            return named(Column.of(rows.column(place)), file, numbers)

        def times(place: int) -> list[str]:
            cells = rows.column(place)
            return list(map(as_written, cells)) if self.grid.bare_na else cells

        batch, order = grouped(self.places, column, times, Origin.of(file, numbers))
        return TableBatch(**vars(batch), table=self, rows=rows, order=order, opens_file=opens_file)
