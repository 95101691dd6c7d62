"""Tables with a whole sequence on each row."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, groupby
from typing import Any, Self

import numpy as np

from hmmbench.core.arrays import Floats, Integers
from hmmbench.core.errors import FormatError
from hmmbench.core.sequences import MISSING
from hmmbench.core.task import Format
from hmmbench.data.formats.batch import BATCH_STEPS, Batch, Column, Origin, rounded
from hmmbench.data.formats.columns import Columns, find_column, folded, names_an_id
from hmmbench.data.formats.delimited import Grid, Rows, as_written, named, rows_text, safe
from hmmbench.data.formats.order import time_columns
from hmmbench.data.formats.streams import TextFile, blaming, fault

_NUMBER = re.compile(r"\d+")
# Fewer columns than this are no evidence that they are steps.
_FEWEST_STEPS = 3


@dataclass(frozen=True)
class StepColumns:
    """Which cells of a row are its steps, and which is its name.

    Attributes:
        header: None if the first row is data.
        last: None if the steps run to each row's end.
        is_evident: Whether the rows themselves show that each is a sequence.
    """

    header: list[str] | None
    name: int | None
    first: int
    last: int | None
    is_evident: bool

    @classmethod
    def find(cls, rows: list[list[str]], columns: Columns, has_header: bool = False) -> Self:
        """Judge from a table's first rows: steps have numbered names, or share their symbols."""
        if not (width := max(map(len, rows))):
            raise FormatError("every cell is empty.")
        has_header = has_header or _opens_with_header(rows, width)
        body = rows[1:] if has_header else rows
        cells = [[row[at] for row in body if at < len(row) and row[at]] for at in range(width)]
        header = rows[0] if has_header else [str(number + 1) for number in range(width)]
        runs = _numbered_runs(header) if has_header else []
        sharing, is_ragged = _sharing_symbols(cells), len(set(map(len, rows))) > 1
        own = columns.remembered_symbol or ""
        if columns.symbol is not None or (".." in own and _has_range(header, own)):
            first, last = _named_range(header, columns.symbol or own)
        elif has_header:
            first, last = _numbered_range(header, runs, sharing)
        elif sharing == 1 or (sharing and is_ragged):
            # A first cell that repeats is a step, such as a page on which every visit starts.
            first, last = int(_is_unique(cells[0], len(body))), None
        else:
            first, last = sharing, None
        steps = range(first, width if last is None else last + 1)
        spare = [at for at in range(len(header)) if at not in steps]
        times = time_columns({at: (folded(header[at]), cells[at]) for at in spare})
        unique = [at for at in spare if _is_unique(cells[at], len(body)) and at not in times]
        ids = [at for at in spare if names_an_id(header[at])]
        name = find_column(header, columns.sequence, "sequence-column")
        if columns.sequence is None:
            name = next(iter([at for at in ids if at in unique] or unique), None)
        first += name == first
        if not has_header:
            is_evident = first == (name is not None) and (is_ragged or sharing < width - 1)
        elif ids:
            is_evident = not set(ids).isdisjoint(unique)
        else:
            is_evident = bool(unique) or (bool(runs) and not times)
        is_evident &= len(steps) >= _FEWEST_STEPS
        return cls(header if has_header else None, name, first, last, is_evident)

    def describe(self) -> str:
        """Name the columns that are used."""
        if self.header is None:
            name = "" if self.name is None else f"names in column {self.name + 1}, "
            return f"a sequence a row (no header, {name}steps from column {self.first + 1})"
        name = "" if self.name is None else f"names {self.header[self.name]!r:.40}, "
        first, last = self.header[self.first], self.header[-1 if self.last is None else self.last]
        return f"a sequence a row ({name}steps {first!r:.40} to {last!r:.40})"

    def of(self, row: Sequence[Any]) -> Sequence[Any]:
        """Return a row's steps, with any blanks after them."""
        return row[self.first : None if self.last is None else self.last + 1]


def _opens_with_header(rows: list[list[str]], width: int) -> bool:
    """Whether the first row's cells are unlike those below."""
    top, later = rows[0], set(chain.from_iterable(row[1:] for row in rows[1:])) - {""}
    n_later = sum(cell in later for cell in top[1:])
    if len(set(top)) == len(top) >= width - 1 and _numbered_runs(top):
        # Where symbols are numbers too, a header still counts on past them or names its id.
        return 2 * n_later < len(top) or names_an_id(top[0]) or not top[0]
    return len(rows) > 1 and len(top) == width and not n_later


def _numbers(name: str) -> list[int]:
    return list(map(int, _NUMBER.findall(name[:99])))


def _numbered_runs(header: list[str]) -> list[list[int]]:
    """Return each set of columns whose names differ only in a number, like m1, m2, m3."""
    stems = [_NUMBER.sub("0", folded(cell)[:99]) for cell in header]
    groups = groupby(sorted(range(len(stems)), key=stems.__getitem__), stems.__getitem__)
    runs = (list(places) for stem, places in groups if "0" in stem)
    return sorted(run for run in runs if len(run) >= _FEWEST_STEPS)


def _numbered_range(
    header: list[str], runs: list[list[int]], sharing: int
) -> tuple[int, int | None]:
    """Return the steps by their names, or else those from ``sharing`` on."""
    # Jul.93, Aug.93 and so on make a run for each month, but are one series.
    if not runs or (len(runs) > 1 and sharing <= runs[0][0] < runs[1][0] < runs[0][-1]):
        return sharing, None
    run = runs[0]
    first, last, numbers = run[0], run[-1], [_numbers(header[at]) for at in run]
    faults = {
        "several runs of columns could be the steps": len(runs) > 1,
        "other columns lie between the numbered ones": len(run) <= last - first,
        "the numbered columns are out of order": len(numbers[0]) == 1
        and numbers != sorted(numbers),
    }
    for cause in filter(faults.get, faults):
        raise FormatError(
            f"{cause}. If each row is a sequence, put its steps side by side in order, and name "
            f"them as in `--symbol-column {header[first]}..{header[last]}`."
        )
    return first, last if last < len(header) - 1 else None


def _sharing_symbols(cells: list[list[str]]) -> int:
    """Return the first of the last columns that draw on one alphabet."""
    first = len(cells) - 1
    alphabet = set(cells[first])
    for place in reversed(range(first)):
        # The last few columns may hold too few cells to show the whole alphabet.
        if not alphabet.isdisjoint(cells[place]) and not _is_count(cells[place], alphabet):
            first = place
        if first == place or len(cells[place + 1]) < _FEWEST_STEPS:
            alphabet.update(cells[place] if place else ())
        elif first - place > 1:
            break
    return first


def _is_count(cells: list[str], alphabet: set[str]) -> bool:
    """Whether a column numbers the rows, and shares symbols only because those are numbers too."""
    if not all(cell.isdecimal() and len(cell) < 20 for cell in cells) or set(cells) <= alphabet:
        return False
    return len(cells) >= _FEWEST_STEPS and bool((np.diff(list(map(int, cells))) > 0).all())


def _is_unique(cells: list[str], n_rows: int) -> bool:
    return len(set(cells)) == n_rows


def _has_range(header: list[str], text: str) -> bool:
    return set(map(folded, filter(None, text.split("..")))) <= set(map(folded, header))


def _named_range(header: list[str], text: str) -> tuple[int, int | None]:
    start, dots, end = text.partition("..")
    first, last = (find_column(header, name or None, "symbol-column") for name in (start, end))
    if not dots or first is None or (last is not None and last < first):
        raise FormatError(
            f"`--symbol-column` is {text!r}, but the steps of a wide table are a range of columns, "
            "written FIRST..LAST or FIRST.. ."
        )
    return first, last


def without_blank_ends(cells: Column, widths: Integers) -> tuple[Column, Integers]:
    """End each row at its last symbol. Return the steps, and how many each row has."""
    rows = np.repeat(np.arange(len(widths)), widths)
    places = np.arange(len(rows)) - (widths.cumsum() - widths)[rows]
    lengths, filled = np.zeros(len(widths), np.int64), cells.codes != MISSING
    np.maximum.at(lengths, rows[filled], places[filled] + 1)
    return cells.take(np.flatnonzero(places < lengths[rows])), lengths


@dataclass(frozen=True)
class WideBatch(Batch):
    """``widths`` holds the steps on each of ``rows``; a row that has none is no sequence."""

    wide: "WideTable"
    rows: Rows
    widths: Integers
    opens_file: bool

    def annotate(self, labels: Column, confidence: Floats | None) -> Iterable[str]:
        """Put the labels where the symbols were."""
        found = Column(safe(labels.names), labels.codes).cells()
        if confidence is not None:
            found = [f"{label}/{p}" for label, p in zip(found, rounded(confidence), strict=True)]
        steps, paths = self.wide.steps, iter(self.split(found))
        rows = [safe(steps.header)] if self.opens_file and steps.header else []
        for row, width in zip(self.rows, self.widths.tolist(), strict=True):
            before, after = (
                safe(map(as_written, p)) for p in (row[: steps.first], row[steps.first + width :])
            )
            rows.append([*before, *(next(paths) if width else ()), *after])
        return [rows_text(rows, self.wide.grid.delimiter)]


@dataclass(frozen=True)
class WideTable:
    """CSV or TSV with a sequence on each row. Blanks at a row's end are no steps."""

    grid: Grid
    steps: StepColumns
    format: Format = "wide"

    @classmethod
    def of(cls, grid: Grid, file: str, columns: Columns) -> Self:
        """Find the steps in the grid."""
        with blaming(file, grid.line):
            return cls(grid, StepColumns.find(grid.rows, columns))

    def describe(self) -> str:
        return self.steps.describe()

    def batches(self, file: TextFile) -> Iterator[Batch]:
        header, opens_file = self.steps.header, True
        numbers: list[int] = []
        rows: Rows = []
        size = 0
        blocks = self.grid.above_totals if self.steps.first else self.grid.blocks
        for starts, block in blocks(file, self.grid.line + (header is not None)):
            for number, row in zip(starts, block, strict=True):
                if not "".join(row).strip():
                    continue
                if header and all(map(str.__eq__, map(str.strip, row), header)):
                    continue
                if header and "".join(row[len(header) :]).strip():
                    cause = f"the header has {len(header)} cells, but this row has {len(row)}."
                    raise fault(file.name, number, cause)
                if size >= BATCH_STEPS and as_written("".join(self.steps.of(row))).strip():
                    yield from self._batch(numbers, rows, file.name, opens_file)
                    numbers, rows, size, opens_file = [], [], 0, False
                numbers.append(number)
                rows.append(row)
                size += len(row)
        yield from self._batch(numbers, rows, file.name, opens_file)

    def _batch(self, numbers: list[int], rows: Rows, file: str, opens_file: bool) -> list[Batch]:
        cells = list(map(self.steps.of, rows))
        widths = np.array(list(map(len, cells)), np.int64)
        raw = Column.of(list(chain.from_iterable(cells)))
        lines = np.repeat(numbers, widths).tolist()
        symbols, widths = without_blank_ends(named(raw, file, lines), widths)
        kept, at = np.flatnonzero(widths).tolist(), self.steps.name
        if not kept:
            return []
        names = [
            (at is not None and as_written("".join(rows[i][at : at + 1]).strip()))
            or str(numbers[i])
            for i in kept
        ]
        origin = Origin.of(file, np.take(numbers, kept), widths[kept])
        return [
            WideBatch(names, widths[kept], symbols, None, origin, self, rows, widths, opens_file)
        ]
