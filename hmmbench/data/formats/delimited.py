"""Rows of cells between commas, semicolons, tabs or bars."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import accumulate, chain
from typing import Any, Self, TypeAlias

from hmmbench.core.arrays import Integers
from hmmbench.core.escaping import from_spreadsheet, spreadsheet_safe
from hmmbench.data.formats.batch import Column
from hmmbench.data.formats.streams import MAX_ROW, Head, TextFile, fault, split_lines

DELIMITERS = ("\t", ",", ";", "|")
# What R's bare NA becomes, for it must differ from the text "NA". No file holds it.
_NA = "\0"
_QUOTED = re.compile(r'"((?:[^"]|"")*)"')
_PLAIN = re.compile(r"[\w.:/]*")
_BARE_WORD = re.compile(r"(?<!\w)(?!(NA|NaN|Inf|TRUE|FALSE)\b)[^\W\d]")
_TOTAL = re.compile(r"(grand )?totals?:?", re.IGNORECASE)

Rows = list[Sequence[str]]
# Rows, after the lines on which they start.
Block: TypeAlias = "tuple[Sequence[int], Rows | EvenRows]"


@dataclass(frozen=True)
class EvenRows:
    """Rows of one width, end to end. They cost far less to make and to read than tuples do."""

    cells: list[str]
    width: int

    @classmethod
    def split(cls, text: str, delimiter: str, width: int) -> Self | None:
        """Cut whole lines at each delimiter; None unless they all have that many cells."""
        marked = text.replace("\n", f"{delimiter}\n{delimiter}")
        n_rows, cells = (len(marked) - len(text)) // 2, marked.split(delimiter)
        ends = slice(width, None, width + 1)
        if cells.pop() or len(cells) != n_rows * (width + 1) or cells[ends].count("\n") != n_rows:
            return None
        del cells[ends]
        return cls(cells, width)

    def column(self, place: int) -> list[str]:
        return self.cells[place :: self.width]

    def __len__(self) -> int:
        return len(self.cells) // self.width

    def __iter__(self) -> Iterator[Sequence[str]]:
        return zip(*[iter(self.cells)] * self.width, strict=True)


def cells_of(line: str, delimiter: str) -> list[str]:
    """Split one line of a file's head, less the spaces around cells and the empty ones last."""
    try:
        cells = next(csv.reader([line.rstrip("\n")], delimiter=delimiter, skipinitialspace=True))
    except csv.Error:
        cells = line.split(delimiter)
    cells = [cell.strip() for cell in cells]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def likeliest_delimiter(head: Head) -> str:
    """Return the delimiter that is in most lines, and then the one that makes most cells."""
    unquoted = [_outside_quotes(line) for line in head.values()]
    counts = {d: [line.count(d) for line in unquoted] for d in DELIMITERS}
    return max(DELIMITERS, key=lambda d: (sum(map(bool, counts[d])), d == "\t", sum(counts[d])))


def _is_filled(row: Sequence[str]) -> bool:
    return bool("".join(row).strip())


def _outside_quotes(text: str) -> str:
    return '"'.join(text.split('"')[::2])


@dataclass(frozen=True)
class Grid:
    """The first rows of a table, from the one that should be its header or first row of data.

    Attributes:
        line: The number of that row's line.
        bare_na: Whether the file quotes all its text, as R does, so that a bare NA is missing.
    """

    delimiter: str
    line: int
    rows: list[list[str]]
    bare_na: bool

    @classmethod
    def at(cls, head: Head, delimiter: str, line: int) -> Self:
        """Split the head from a line on."""
        lines = [text for number, text in head.items() if number >= line]
        text = "".join(lines)
        bare_na = '"' in lines[0] and not _BARE_WORD.search(_outside_quotes(text))
        lines = split_lines(_marking_na(text)) if bare_na else lines
        rows = [[cell.strip(_NA) for cell in cells_of(each, delimiter)] for each in lines]
        return cls(delimiter, line, [rows[0], *filter(any, rows[1:])], bare_na)

    @classmethod
    def below_title(cls, head: Head) -> Self:
        """Split the head, less a title: narrow lines on top that share no cell with the rest."""
        delimiter = likeliest_delimiter(head)
        rows = {n: list(filter(None, cells_of(line, delimiter))) for n, line in head.items()}
        uses = Counter(cell for row in rows.values() for cell in set(row))
        widths = Counter(len(row) for row in rows.values() if len(row) > 1)
        usual = max(widths, key=lambda width: (widths[width], width), default=1)
        for number, row in rows.items():
            is_narrow = len(row) < min(2, usual) or 2 * len(row) < usual - 1
            if (row and not is_narrow) or any(uses[cell] > 1 for cell in row):
                return cls.at(head, delimiter, number)
        return cls.at(head, delimiter, min(head))

    def column(self, place: int) -> list[str]:
        """Return the cells below the first row."""
        return [row[place] if place < len(row) else "" for row in self.rows[1:]]

    def above_totals(self, file: TextFile, first_line: int) -> Iterator[Block]:
        """Like `blocks`, less a spreadsheet's row of totals at the foot."""
        filled = (
            block for block in self.blocks(file, first_line) if any(map(_is_filled, block[1]))
        )
        if (last := next(filled, None)) is None:
            return
        for block in filled:
            yield last
            last = block
        starts, rows = last[0], list(last[1])
        at = next(at for at in reversed(range(len(rows))) if _is_filled(rows[at]))
        name, *sums = (cell.strip() for cell in rows[at])
        if _TOTAL.fullmatch(name) and not any(map(str.isalpha, "".join(sums))):
            # A sequence may be called "Total" too, but then it has more rows.
            every = chain.from_iterable(block for _, block in self.blocks(file, first_line))
            if sum(row[0].strip() == name for row in every if row) == 1:
                last = starts[:at], rows[:at]
        if last[0]:
            yield last

    def blocks(self, file: TextFile, first_line: int) -> Iterator[Block]:
        """Yield all the rows from a line on, many at a time."""
        number, broken = 1, ""
        lines: list[str] = []
        for text in file.passages(MAX_ROW):
            if not lines and number >= first_line and (even := self._plain(text)):
                yield range(number, number := number + len(even)), even
                continue
            lines += split_lines(text)
            skipped = min(max(first_line - number, 0), len(lines))
            number, lines = number + skipped, lines[skipped:]
            rows, broken = self._parse(lines)
            if len(rows) == len(lines):
                starts = list(range(number, number + len(rows) + 1))
            else:
                heights = ("".join(row).count("\n") + 1 for row in rows)
                starts = list(accumulate(heights, initial=number))
            if rows:
                yield starts[:-1], rows
            # What is left is a row that a quoted cell carries on into the next block.
            number, lines = starts[-1], lines[starts[-1] - number :] if broken else []
            if broken and "end of data" not in broken:
                break
            if sum(map(len, lines)) > MAX_ROW:
                cause = f"the row is over the limit of {MAX_ROW:,} characters."
                raise fault(file.name, number, cause)
        if broken:
            cause = f'a quoted cell is broken or too long ({broken}). Write a lone " as """".'
            raise fault(file.name, number, cause)

    def _plain(self, text: str) -> EvenRows | None:
        """Split lines in which `_parse` would find nothing to do but that."""
        if (
            '"' in text
            or self.bare_na
            or self.delimiter == " "
            or len(text) > csv.field_size_limit()
        ):
            return None
        if " " in text and (text[0] == " " or "\n " in text or f"{self.delimiter} " in text):
            return None
        width = text.count(self.delimiter, 0, text.find("\n")) + 1
        return EvenRows.split(text, self.delimiter, width)

    def _parse(self, lines: list[str]) -> tuple[Rows, str]:
        """Return the rows up to any that is broken, and what is wrong with that one."""
        text, tabs = "".join(lines), self.delimiter == "\t"
        if self.bare_na and "NA" in text:
            lines = split_lines(_marking_na(text))
        # Spreadsheets quote TSV cells and scripts do not, so there a lone " is a symbol.
        reader = csv.reader(
            map(str.strip, lines) if self.delimiter == " " else lines,
            delimiter=self.delimiter,
            quoting=csv.QUOTE_NONE if tabs else csv.QUOTE_MINIMAL,
            skipinitialspace=True,
            strict=True,
        )
        rows: Rows = []
        try:
            rows.extend(map(tuple, reader))  # The garbage collector soon stops tracking tuples.
        except csv.Error as error:
            return rows, str(error)
        return [list(map(unquoted, row)) for row in rows] if tabs and '"' in text else rows, ""


def _marking_na(text: str) -> str:
    parts = text.split('"')
    parts[::2] = re.sub(r"\bNA\b", _NA, _outside_quotes(text)).split('"')
    return '"'.join(parts)


def unquoted(cell: str) -> str:
    """Take off the quotes that a spreadsheet puts around a cell between tabs."""
    found = _QUOTED.fullmatch(cell.strip())
    return found[1].replace('""', '"') if found else cell


def are_plain(cells: Iterable[Any]) -> bool:
    """Whether all the cells are text that is read and written just as it is."""
    try:
        return bool(_PLAIN.fullmatch("".join(cells)))
    except TypeError:
        return False


def as_written(cell: str) -> str:
    """Return the text that a cell stands for; a missing value has none."""
    return from_spreadsheet(cell.replace(_NA, ""))


def named(raw: Column, file: str, lines: Sequence[int] | Integers) -> Column:
    """Turn cells into names, and empty ones into gaps; ``lines`` holds each cell's line."""
    if all(raw.names) and are_plain(raw.names):
        return raw
    for code, cell in enumerate(raw.names):
        if "\n" in cell.strip():
            cause = 'a quoted cell runs past the end of the line. Write a lone " as """".'
            raise fault(file, int(lines[raw.first(code)]), cause)
    return raw.renamed([as_written(cell.strip()) or None for cell in raw.names])


def rows_text(rows: Iterable[Iterable[object]], delimiter: str) -> str:
    """Write rows whose cells are already safe for a spreadsheet."""
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator="\n").writerows(rows)
    return text.getvalue()


def safe(cells: Iterable[object]) -> list[object]:
    """Keep a spreadsheet from running cells as formulas."""
    return [spreadsheet_safe(cell) if isinstance(cell, str) else cell for cell in cells]


def table_text(header: Sequence[str] | None, columns: Iterable[Column], delimiter: str) -> str:
    """Write a table in which a spreadsheet finds no formula."""
    cells = [Column(safe(c.names), c.codes).cells() for c in columns]
    return cells_text(header, cells, delimiter)


def cells_text(
    header: Sequence[str] | None, columns: Sequence[Sequence[Any]], delimiter: str
) -> str:
    """Write columns whose cells are already safe for a spreadsheet."""
    top = rows_text([] if header is None else [safe(header)], delimiter)
    with suppress(TypeError):  # Text that needs no quotes is just joined.
        text = "".join(map("".join, columns))
        if text and len(columns) > 1 and not any(mark in text for mark in f'{delimiter}"\n\r'):
            return top + "\n".join(map(delimiter.join, zip(*columns, strict=True))) + "\n"
    return top + rows_text(zip(*columns, strict=True), delimiter)
