"""CSV and TSV with one observation a row."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count, islice

import numpy as np

from hmmbench.core.arrays import Floats, Integers
from hmmbench.core.errors import FormatError
from hmmbench.core.escaping import from_spreadsheet, spreadsheet_safe
from hmmbench.data.formats.batch import BATCH_STEPS, Batch, Column, Origin, rounded
from hmmbench.data.formats.columns import Columns, folded
from hmmbench.data.formats.streams import Lines, fault

_DELIMITERS = ("\t", ",", ";", "|")
_QUOTED = re.compile(r'"((?:[^"]|"")*)"')


@dataclass(frozen=True)
class Header:
    """A table's header row, and the places of the columns that matter."""

    line: int
    delimiter: str
    cells: list[str]
    sequence: int
    symbol: int
    state: int | None


@dataclass(frozen=True)
class TableBatch(Batch):
    """``rows`` are in the file's order; step i is on row ``order[i]``."""

    header: Header
    rows: list[list[str]]
    order: Integers
    opens_file: bool

    def annotate(self, labels: Column, confidence: Floats | None) -> Iterable[str]:
        """Add columns to the rows. A column in their way is kept, as "given_state" or the like."""
        steps = np.argsort(self.order)
        added = {"state": labels.take(steps)}
        if confidence is not None:
            added["confidence"] = Column.of(rounded(confidence[steps]))
        own = (Column.of(cells) for cells in zip(*self.rows, strict=True))
        columns = [*(c.renamed(list(map(from_spreadsheet, c.names))) for c in own), *added.values()]
        names = [*_make_room(self.header.cells, list(added)), *added]
        return [table_text(names if self.opens_file else None, columns, self.header.delimiter)]


def table_text(header: Sequence[str] | None, columns: Iterable[Column], delimiter: str) -> str:
    """Write a table in which a spreadsheet finds no formula."""

    def safe(cells: Iterable[object]) -> list[object]:
        return [spreadsheet_safe(cell) if isinstance(cell, str) else cell for cell in cells]

    text = io.StringIO()
    writer = csv.writer(text, delimiter=delimiter, lineterminator="\n")
    if header is not None:
        writer.writerow(safe(header))
    writer.writerows(zip(*(Column(safe(c.names), c.codes).cells() for c in columns), strict=True))
    return text.getvalue()


def _make_room(names: list[str], added: list[str]) -> list[str]:
    taken = {folded(name) for name in [*names, *added]}

    def renamed(name: str) -> str:
        candidates = ("given_" * times + name for times in count(1))
        return next(candidate for candidate in candidates if folded(candidate) not in taken)

    return [renamed(name) if folded(name) in added else name for name in names]


def looks_like_table(head: list[str], columns: Columns) -> bool:
    """Whether one of a file's first lines names the columns."""
    return any(columns.is_header(cells) for line in head for _, cells in _splits(line))


def find_header(head: dict[int, str], file: str, columns: Columns) -> Header:
    """Find the line and the delimiter that name the columns; lines above it are a title."""
    splits = [(number, *split) for number, line in head.items() for split in _splits(line)]
    # Failing that, blame the line that looks most like a header.
    number, delimiter, cells = next(
        (split for split in splits if columns.is_header(split[2])),
        max(splits, key=lambda split: sum(map(bool, split[2]))),
    )
    try:
        sequence, symbol, state = columns.locate(cells)
    except FormatError as error:
        raise fault(file, number, str(error)) from None
    while not cells[-1]:
        cells.pop()
    return Header(number, delimiter, cells, sequence, symbol, state)


def _splits(line: str) -> Iterator[tuple[str, list[str]]]:
    for delimiter in _DELIMITERS:
        shortened = line[: csv.field_size_limit()]
        cells = next(csv.reader([shortened], delimiter=delimiter, skipinitialspace=True))
        yield delimiter, [cell.strip() for cell in cells]


def read_table(open_lines: Callable[[], Lines], file: str, header: Header) -> Iterator[Batch]:
    """Yield the sequences in the order of their first rows.

    Rows of different sequences may be interleaved, so a first pass finds where each one ends.
    """
    last_line = {
        row[header.sequence].strip(): number for number, row in _rows(open_lines(), file, header)
    }
    rows: dict[int, list[str]] = {}
    open_until, opens_file = 0, True
    for number, row in _rows(open_lines(), file, header):
        rows[number] = row
        open_until = max(open_until, last_line.get(row[header.sequence].strip(), 0))
        if number == open_until and len(rows) >= BATCH_STEPS:
            yield _batch(rows, file, header, opens_file)
            rows, opens_file = {}, False
    if rows:
        yield _batch(rows, file, header, opens_file)


def _rows(lines: Lines, file: str, header: Header) -> Iterator[tuple[int, list[str]]]:
    """Yield each row of data, as wide as the header, with the number of its first line."""
    # Spreadsheets quote TSV cells and scripts do not, so there a lone " is a symbol.
    tabs = header.delimiter == "\t"
    reader = csv.reader(
        islice(lines, header.line, None),
        delimiter=header.delimiter,
        quoting=csv.QUOTE_NONE if tabs else csv.QUOTE_MINIMAL,
        skipinitialspace=True,
        strict=True,
    )
    width, sequence = len(header.cells), header.sequence
    title = header.cells[sequence]
    number = first = header.line + 1
    try:
        for row in reader:
            if tabs and '"' in "".join(row):
                row = list(map(_unquoted, row))
            usual = len(row) == width and row[sequence].strip() not in ("", title)
            if usual or _is_data(row, file, number, header):
                yield number, row if usual else row[:width]
            number = first + reader.line_num
    except csv.Error as error:
        cause = f'a quoted cell is broken or too long ({error}). Write a lone " as """".'
        raise fault(file, number, cause) from None


def _is_data(row: list[str], file: str, number: int, header: Header) -> bool:
    """Judge an unusual row. Files that were joined end to end repeat their header."""
    cells, width = [cell.strip() for cell in row], len(header.cells)
    if not any(cells) or cells[:width] == header.cells:
        return False
    if len(cells) < width or any(cells[width:]):
        raise fault(file, number, f"the header has {width} cells, but this row has {len(row)}.")
    if not cells[header.sequence]:
        raise fault(file, number, f"the {header.cells[header.sequence]!r} cell is empty.")
    return True


def _unquoted(cell: str) -> str:
    found = _QUOTED.fullmatch(cell.strip())
    return found[1].replace('""', '"') if found else cell


def _batch(numbered: dict[int, list[str]], file: str, header: Header, opens_file: bool) -> Batch:
    rows, numbers = list(numbered.values()), np.array(list(numbered))

    def column(place: int) -> Column:
        raw = Column.of([row[place] for row in rows])
        for code, cell in enumerate(raw.names):
            if "\n" in cell.strip():
                cause = 'a quoted cell runs past the end of the line. Write a lone " as """".'
                raise fault(file, numbers[raw.first(code)], cause)
        return raw.renamed([from_spreadsheet(cell.strip()) or None for cell in raw.names])

    sequences = column(header.sequence)
    order = np.argsort(sequences.codes, kind="stable")
    symbols = column(header.symbol).take(order)
    labels = None if header.state is None else column(header.state).take(order)
    origin = Origin.of(file, numbers[order])
    names, lengths = sequences.names, sequences.counts()
    return TableBatch(names, lengths, symbols, labels, origin, header, rows, order, opens_file)
