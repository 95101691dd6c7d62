"""Text with one sequence a line: words, characters, letters or word/TAG."""

import re
import unicodedata
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from hmmbench.core.arrays import Floats
from hmmbench.core.task import Unit
from hmmbench.data.formats.batch import BATCH_STEPS, Batch, Column, Origin, rounded
from hmmbench.data.formats.streams import Lines, fault

_SPACE = re.compile(r"\s")


@dataclass(frozen=True)
class LineBatch(Batch):
    """The sequences on the lines numbered in ``span``; its other lines are blank."""

    span: range

    def annotate(self, labels: Column, confidence: Floats | None) -> Iterable[str]:
        columns = [unbroken(self.symbols).cells(), unbroken(labels).cells()]
        if confidence is not None:
            columns.append(rounded(confidence))
        return [self.in_place(self.split(list(map("/".join, zip(*columns, strict=True)))))]

    def in_place(self, tokens: list[list[str]]) -> str:
        """Put each sequence's tokens on the line that it came from."""
        text = dict(zip(self.origin.lines.tolist(), map(" ".join, tokens), strict=True))
        return "".join(text.get(number, "") + "\n" for number in self.span)


def unbroken(column: Column) -> Column:
    """Show the spaces inside names, which would otherwise split a token in two."""
    return Column([_SPACE.sub("␣", str(name)) for name in column.names], column.codes)


def tagged_share(head: list[str], tags: Container[str] | None = None) -> float:
    """The share of tokens that read as word/TAG, with one of ``tags`` if they are given."""
    tokens = [token for line in head for token in line.split()]
    return sum(_split_tag(token, tags)[1] is not None for token in tokens) / len(tokens)


def read_text(lines: Lines, file: str, unit: Unit) -> Iterator[LineBatch]:
    """Yield each line that is not blank as a sequence of ``unit``."""
    return _read(lines, file, SPLITTERS[unit])


def read_tagged(lines: Lines, file: str, tags: Container[str] | None = None) -> Iterator[Batch]:
    """Yield lines of word/TAG, cut at the last slash.

    Given ``tags``, a token that ends in none of them is a word without a label.
    """
    for batch in _read(lines, file, str.split):
        pairs = [_split_tag(token, tags) for token in batch.symbols.names]
        words, labels = map(batch.symbols.renamed, zip(*pairs, strict=True))
        if tags is None and (step := labels.first_gap()) is not None:
            cause = f"{words.names[words.codes[step]]!r:.60} is not a word/TAG pair."
            raise fault(file, batch.origin.line(step), cause)
        yield replace(batch, symbols=words, labels=labels)


def _split_tag(token: str, tags: Container[str] | None) -> tuple[str, str | None]:
    word, _, tag = token.rpartition("/")
    return (word, tag) if word and tag and (tags is None or tag in tags) else (token, None)


@cache
def _letter_or_space(character: str) -> str:
    return character if unicodedata.category(character)[0] in "LM" else " "


def _characters(line: str) -> str:
    return " ".join(line.split())


def _letters(line: str) -> str:
    return _characters("".join(map(_letter_or_space, line.lower())))


SPLITTERS: dict[Unit, Callable[[str], Sequence[str]]] = {
    "words": str.split,
    "characters": _characters,
    "letters": _letters,
}


def _read(lines: Lines, file: str, split: Callable[[str], Sequence[str]]) -> Iterator[LineBatch]:
    symbols: list[str] = []
    lengths: dict[int, int] = {}
    first, number = 1, 0

    def batch(end: int) -> LineBatch:
        numbers, widths = list(lengths), np.array(list(lengths.values()))
        origin = Origin.of(file, numbers, widths)
        names = list(map(str, numbers))
        return LineBatch(names, widths, Column.of(symbols), None, origin, range(first, end))

    for number, line in enumerate(lines, 1):
        if tokens := split(line):
            if len(symbols) >= BATCH_STEPS:
                yield batch(number)
                symbols, lengths, first = [], {}, number
            symbols += tokens
            lengths[number] = len(tokens)
    if symbols:
        yield batch(number + 1)
