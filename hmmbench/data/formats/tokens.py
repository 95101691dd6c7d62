"""A token a line, in columns, with a blank line between sequences: CoNLL-2003, IOB2, BMES."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, pairwise
from operator import itemgetter
from typing import Self

import numpy as np

from hmmbench.core.arrays import Floats
from hmmbench.core.errors import FormatError
from hmmbench.core.task import Format
from hmmbench.data.formats.batch import BATCH_STEPS, Batch, Column, Origin, rounded
from hmmbench.data.formats.columns import NO_COLUMN, Columns
from hmmbench.data.formats.delimited import unquoted
from hmmbench.data.formats.lines import unbroken
from hmmbench.data.formats.streams import MAX_ROW, Head, TextFile, fault

DOCUMENT = "-DOCSTART-"
_NOTE = re.compile(r"#\s*([\w.]+(?: id)?)\s*=\s*(.*)")
_HEADER = re.compile(r"(?i)(id\s+)?(word|token|form)s?(\s+(pos|chunk|ner?|(\w+_)?tag|label)s?)+\s*")
_SPAN_LABEL = re.compile(r"O|[BIESMLU](-.+)?")


def _cell(field: str, delimiter: str | None) -> str:
    return (delimiter and unquoted(field.strip())) or field.strip()


def are_tags(words: list[str], tags: list[str]) -> bool:
    """Whether tags stand out from their words, as capitals or as Latin beside another script."""

    def mostly(flags: Iterable[bool], cells: list[str], share: float = 0.8) -> bool:
        return sum(flags) > share * len(cells)

    capitals = mostly((tag == tag.upper() and not tag.isdigit() for tag in tags), tags)
    if capitals and mostly((word != word.upper() for word in words), words, 0.2):
        return any(map(str.isupper, tags))
    latin = all(map(str.isascii, tags)) and any(tag[:1].isalpha() for tag in tags)
    return latin and mostly((not w.isascii() for w in words), words, 0.5)


def _is_comment(line: str, n_fields: int, width: int) -> bool:
    """Judge a line that opens a sequence, where "#" may also be a word."""
    return line[0] == "#" and (n_fields != width or ("\t" not in line and bool(_NOTE.match(line))))


@dataclass(frozen=True)
class Fields:
    """A file's first lines as fields, less its comments.

    Attributes:
        delimiter: A tab, or None for any white space.
        rows: The lines that have the usual number of fields, by number.
        regularity: Their share of all the lines.
        title: The number of the first line, if it alone has just one field.
    """

    delimiter: str | None
    width: int
    rows: dict[int, list[str]]
    regularity: float
    title: int | None

    @classmethod
    def of(cls, head: Head) -> Self:
        lines = {n: line for n, line in head.items() if not line.startswith(("#", DOCUMENT))}
        if lines and _HEADER.fullmatch(lines[min(lines)]):
            del lines[min(lines)]
        tabs = sum("\t" in line.strip() for line in lines.values()) > len(lines) / 2
        delimiter = "\t" if tabs else None
        split = {n: line.rstrip().split(delimiter) for n, line in lines.items()}
        widths = Counter(map(len, split.values()))
        width = max(widths, key=lambda width: (widths[width], width), default=1)
        rows = {
            n: [_cell(f, delimiter) for f in row] for n, row in split.items() if len(row) == width
        }
        bare = [n for n, row in split.items() if len(row) == 1 < width]
        title = bare[0] if bare and bare == [min(lines)] else None
        return cls(delimiter, width, rows, len(rows) / max(len(lines), 1), title)

    def column(self, place: int) -> list[str]:
        return [row[place] for row in self.rows.values()]

    @property
    def is_numbered(self) -> bool:
        """Whether the first column counts the tokens of each sequence."""
        cells = self.column(0)
        if self.width < 2 or len(cells) < 2 or not all(c.isdecimal() and len(c) < 9 for c in cells):
            return False
        gains = [int(b) - int(a) for a, b in pairwise(cells) if int(b) > 1]
        return bool(gains) and gains.count(1) > 0.9 * len(gains)

    @property
    def has_labels_first(self) -> bool:
        """Whether there are two columns, and plainly the first holds the labels."""
        if self.width != 2:
            return False
        first, second = self.column(0), self.column(1)
        if all(map(_SPAN_LABEL.fullmatch, first)):
            return are_tags(second, first)
        repeats = len(set(first)) < len(set(second))
        return repeats and all(map(str.isupper, first)) and are_tags(second, first)

    def span_column(self) -> int | None:
        """Return the last column of labels such as B-PER and O."""
        places = reversed(range(self.is_numbered + 1, self.width))
        return next((at for at in places if all(map(_SPAN_LABEL.fullmatch, self.column(at)))), None)

    def column_of(self, labels: Collection[str]) -> int | None:
        """Return the column that is most made of these labels, if one mostly is."""
        values = {at: set(self.column(at)) for at in range(self.is_numbered + 1, self.width)}
        # Some tag sets have punctuation for labels, and it ends any line of words too.
        worded = {at: [v for v in own if any(map(str.isalnum, v))] for at, own in values.items()}
        shares = {at: sum(v in labels for v in own) / len(own) for at, own in worded.items() if own}
        best = max(reversed(shares), key=shares.__getitem__, default=None)
        return best if best is not None and shares[best] > 0.5 else None


@dataclass(frozen=True)
class TokenBatch(Batch):
    """``text`` holds every line from line ``first_line`` on, comments too."""

    layout: "Tokens"
    text: list[str]
    first_line: int

    def annotate(self, labels: Column, confidence: Floats | None) -> Iterable[str]:
        """Fill the column of labels, or add one; a confidence comes last."""
        text, layout = self.text.copy(), self.layout
        place = layout.width if layout.state is None else layout.state
        rows = (self.origin.lines - self.first_line).tolist()
        shown = None if confidence is None else rounded(confidence)
        for step, (row, label) in enumerate(zip(rows, unbroken(labels).cells(), strict=True)):
            fields = text[row].rstrip("\n").split(layout.delimiter)[: layout.width]
            fields[place : place + 1] = [label]
            if shown is not None:
                fields.append(shown[step])
            text[row] = (layout.delimiter or " \t"[layout.width == 1]).join(fields) + "\n"
        return ["".join(text)]


@dataclass(frozen=True)
class Tokens:
    """``symbol``, ``state`` and ``others`` are places among a line's ``width`` fields."""

    delimiter: str | None
    width: int
    symbol: int
    state: int | None
    others: list[int]
    format: Format = "columns"

    @classmethod
    def of(
        cls, fields: Fields, file: str, columns: Columns, labels: Collection[str], labelled: bool
    ) -> Self:
        """Take the word first and the label last, unless the columns' content says otherwise.

        Args:
            labels: Those of the model, if there is one.
            labelled: Whether the file must have labels, even if they are not the model's.
        """
        width = fields.width
        if fields.title is not None:
            cause = f"it has one column and the others have {width}. If it is a title, remove it."
            raise fault(file, fields.title, cause)

        def place(option: str, given: str | None, remembered: str | None) -> int | None:
            numbers = list(map(str, range(1, width + 1)))
            if given not in (None, NO_COLUMN, *numbers):
                raise FormatError(
                    f"{file} has a token a line, so `--{option}` takes a number from 1 to {width}, "
                    f"not {given!r}."
                )
            chosen = given or remembered
            return numbers.index(chosen) if chosen in numbers else None

        symbol = place("symbol-column", columns.symbol, columns.remembered_symbol)
        if symbol is None:
            symbol = int(fields.is_numbered or (fields.has_labels_first and columns.state != "2"))
        state = place("state-column", columns.state, None)
        if columns.state is None and symbol == 1 and fields.has_labels_first:
            state = 0
        elif columns.state is None:
            state = fields.column_of(labels)
            if state is None and (labelled or not labels):
                state = place("state-column", None, columns.remembered.state_column)
                state = state or _last_labels(fields, symbol, file)
        state = None if state == symbol else state
        others = [at for at in range(width) if columns.others and at not in (symbol, state)]
        return cls(fields.delimiter, width, symbol, state, others)

    def describe(self) -> str:
        labels = "" if self.state is None else f", labels in column {self.state + 1}"
        return f"a token a line (symbols in column {self.symbol + 1}{labels})"

    def batches(self, file: TextFile) -> Iterator[Batch]:
        numbered = enumerate(file.lines(MAX_ROW), 1)
        while (batch := self._next_batch(numbered, file.name)) is not None:
            yield batch

    def _next_batch(self, lines: Iterator[tuple[int, str]], file: str) -> Batch | None:
        text: list[str] = []
        rows: list[list[str]] = []
        numbers: list[int] = []
        lengths: list[int] = []
        names: list[str] = []
        name, length, first_line = None, 0, 0
        for number, line in chain(lines, [(0, "")]):
            first_line = first_line or number
            text.append(line)
            if not line or line.isspace() or line.startswith(DOCUMENT):
                if length:
                    names.append(name or str(numbers[-length]))
                    lengths.append(length)
                    name, length = None, 0
                if len(rows) >= BATCH_STEPS:
                    break
                continue
            fields = line.split(self.delimiter)
            if not length and _is_comment(line, len(fields), self.width):
                if (note := _NOTE.match(line)) and note[1] == "sent_id":
                    name = note[2].strip()
                continue
            if not rows and first_line == 1 and _HEADER.fullmatch(line):
                continue
            if len(fields) != self.width and (
                len(fields) < self.width or "".join(fields[self.width :]).strip()
            ):
                cause = f"the other lines have {self.width} columns, but this has {len(fields)}."
                raise fault(file, number, cause)
            length += 1
            rows.append(fields)
            numbers.append(number)
        if not rows:
            return None

        def column(place: int, *blanks: str) -> Column:
            raw = Column.of(list(map(itemgetter(place), rows)))
            cells = (_cell(name, self.delimiter) for name in raw.names)
            return raw.renamed([None if cell in ("", *blanks) else cell for cell in cells])

        symbols, origin = column(self.symbol), Origin.of(file, numbers)
        if (step := symbols.first_gap()) is not None:
            raise fault(file, numbers[step], f"column {self.symbol + 1} is empty.")
        labels = None if self.state is None else column(self.state, "_")
        others = {str(at + 1): column(at) for at in self.others}
        steps = names, np.array(lengths), symbols, labels, origin
        return TokenBatch(*steps, self, text, first_line, others=others)


def _last_labels(fields: Fields, symbol: int, file: str) -> int:
    if not fields.is_numbered or fields.width - symbol <= 2:
        return fields.width - 1
    # Files that number their tokens keep notes after the labels.
    if (place := fields.span_column()) is None:
        raise FormatError(
            f"{file} has a token a line, in {fields.width} columns. "
            "Give the number of the labels' column with `--state-column`."
        )
    return place
