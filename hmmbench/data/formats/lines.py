"""Text with one sequence a line: words, characters, letters or word/TAG."""

import re
import unicodedata
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache

import numpy as np

from hmmbench.core.arrays import Floats
from hmmbench.core.task import Format, Unit
from hmmbench.data.formats.batch import BATCH_STEPS, Batch, Column, Origin, composed, rounded
from hmmbench.data.formats.streams import MAX_LINE, Lines, TextFile, fault
from hmmbench.data.formats.tokeniser import Tokeniser

_SPACE = re.compile(r"\s")
# The People's Daily corpus opens a line with its id, brackets phrases as in "[a/n b/n]nt",
# and may give a reading in braces.
_LINE_ID = re.compile(r"\s*(\d{6,8}-\d+-\d+-\d+)(/m)?(?!\S)")
_PHRASE_END = re.compile(r"(/[A-Za-z]\w*)(\]/?[A-Za-z]*)+(?!\S)")
_PHRASE_START = re.compile(r"(?<!\S)\[{1,9}(?=[^\s/\[])")
_READING = re.compile(r"(?<=[^\x00-\x7f])\{[a-z0-9]+\}(?=/)")


@dataclass(frozen=True)
class LineBatch(Batch):
    """The sequences on the lines numbered in ``span``; its other lines are blank.

    Attributes:
        ids: The token that opens a line and is no word, by the line's number.
    """

    span: range
    separator: str = "/"
    ids: dict[int, str] = field(default_factory=dict)

    def annotate(self, labels: Column, confidence: Floats | None) -> Iterable[str]:
        columns = [unbroken(self.symbols).cells(), unbroken(labels).cells()]
        if confidence is not None:
            columns.append(rounded(confidence))
        tokens = list(map(self.separator.join, zip(*columns, strict=True)))
        return [self.in_place(self.split(tokens))]

    def in_place(self, tokens: list[list[str]]) -> str:
        """Put each sequence's tokens on the line that it came from."""
        text = dict(zip(self.origin.lines.tolist(), map(" ".join, tokens), strict=True))
        text |= {number: f"{name} {text[number]}" for number, name in self.ids.items()}
        return "".join(text.get(number, "") + "\n" for number in self.span)


def unbroken(column: Column) -> Column:
    """Show the spaces inside names, which would otherwise split a token in two."""
    return Column([_SPACE.sub("␣", str(name)) for name in column.names], column.codes)


@dataclass(frozen=True)
class Text:
    """Each line that is not blank is a sequence of ``unit``.

    Attributes:
        tokeniser: What finds the words, if the text is raw.
        composes: Whether a letter and its accent make one character.
    """

    unit: Unit
    tokeniser: Tokeniser | None = None
    composes: bool = True
    format: Format = "text"

    def describe(self) -> str:
        return "raw text, split into tokens" if self.tokeniser else f"lines of {self.unit}"

    def batches(self, file: TextFile) -> Iterator[Batch]:
        lines = file.lines(MAX_LINE)
        if self.composes and self.unit != "words":
            lines = map(composed, lines)
        split = self.tokeniser.split if self.tokeniser else SPLITTERS[self.unit]
        return read_lines(lines, file.name, split)


@dataclass(frozen=True)
class Tagged:
    """Lines of word/TAG or word_TAG, cut at the last ``separator``.

    Attributes:
        tags: If given, a token that ends in none of them is a word without a label.
    """

    separator: str
    tags: Container[str] | None = None
    format: Format = "tagged"

    def describe(self) -> str:
        return f"lines of word{self.separator}TAG" + " or bare words" * (self.tags is not None)

    def batches(self, file: TextFile) -> Iterator[Batch]:
        ids: dict[int, str] = {}
        for batch in read_lines(_plain(file.lines(MAX_LINE), ids), file.name, str.split):
            pairs = [split_tag(token, self.separator, self.tags) for token in batch.symbols.names]
            words, labels = map(batch.symbols.renamed, zip(*pairs, strict=True))
            if self.tags is None and (step := labels.first_gap()) is not None:
                word = words.names[words.codes[step]]
                cause = f"{word!r:.60} is not a word{self.separator}TAG pair."
                raise fault(file.name, batch.origin.line(step), cause)
            own = {number: ids.pop(number) for number in list(ids) if number in batch.span}
            yield replace(batch, symbols=words, labels=labels, separator=self.separator, ids=own)


def _plain(lines: Lines, ids: dict[int, str]) -> Lines:
    """Take off the People's Daily's markup, and put each line's id in ``ids``."""
    for number, line in enumerate(lines, 1):
        if "-" in line[:20] and (found := _LINE_ID.match(line)):
            line = line[found.end() :]
            if line.strip():
                ids[number] = found[0].strip()
        if "]" in line:
            line, n_phrases = _PHRASE_END.subn(r"\1", line)
            line = _PHRASE_START.sub("", line) if n_phrases else line
        yield _READING.sub("", line) if "{" in line else line


def split_tag(token: str, separator: str, tags: Container[str] | None) -> tuple[str, str | None]:
    """Return a token's word and tag, or itself and None."""
    word, _, tag = token.rpartition(separator)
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


def read_lines(
    lines: Lines, file: str, split: Callable[[str], Sequence[str]]
) -> Iterator[LineBatch]:
    """Yield as a sequence each line in which ``split`` finds something."""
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
