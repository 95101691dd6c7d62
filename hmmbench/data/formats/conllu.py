"""CoNLL-U treebanks.

Only three columns matter here, and the rest must come back unchanged, so lines
are split and kept; a full parser takes longer than training does.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain

import numpy as np

from hmmbench.core.arrays import Floats
from hmmbench.core.task import Format, Tagset
from hmmbench.data.formats.batch import BATCH_STEPS, Batch, Column, Origin, rounded
from hmmbench.data.formats.lines import unbroken
from hmmbench.data.formats.streams import MAX_ROW, TextFile, fault

_FORM, _MISC, _N_COLUMNS = 1, 9, 10
_TAG_COLUMNS = {"upos": 3, "xpos": 4}
# The ID of a multiword token (3-4) or an empty node (3.1): neither is a word.
_NOT_A_WORD = re.compile(r"\d+[-.]\d+")
_SENTENCE_ID = re.compile(r"#\s*sent_id\s*=\s*(.*\S)")


@dataclass(frozen=True)
class ConlluBatch(Batch):
    """``text`` holds every line from line ``first_line`` on, comments too."""

    text: list[str]
    first_line: int
    tag_column: int

    def annotate(self, labels: Column, confidence: Floats | None) -> Iterable[str]:
        text = self.text.copy()
        rows = (self.origin.lines - self.first_line).tolist()
        shown = None if confidence is None else rounded(confidence)
        for step, (row, label) in enumerate(zip(rows, unbroken(labels).cells(), strict=True)):
            fields = text[row].rstrip().split("\t")
            fields[self.tag_column] = label
            if shown is not None:
                notes = fields[_MISC].split("|")
                kept = [n for n in notes if n != "_" and not n.startswith("Confidence=")]
                fields[_MISC] = "|".join([*kept, f"Confidence={shown[step]}"])
            text[row] = "\t".join(fields) + "\n"
        return ["".join(text)]


@dataclass(frozen=True)
class Conllu:
    """The sentences' words, labelled with ``tags``; "_" there is no label."""

    tags: Tagset
    format: Format = "conllu"

    def describe(self) -> str:
        return f"CoNLL-U (symbols FORM, labels {self.tags.upper()})"

    def batches(self, file: TextFile) -> Iterator[Batch]:
        numbered = enumerate(file.lines(MAX_ROW), 1)
        while (batch := _next_batch(numbered, file.name, _TAG_COLUMNS[self.tags])) is not None:
            yield batch


def _next_batch(lines: Iterator[tuple[int, str]], file: str, column: int) -> Batch | None:
    text: list[str] = []
    words: list[str] = []
    tags: list[str | None] = []
    numbers: list[int] = []
    lengths: list[int] = []
    names: list[str] = []
    name, length, first_line = None, 0, 0
    # The last sentence may lack its blank line.
    for number, line in chain(lines, [(0, "")]):
        first_line = first_line or number
        if not line or line.isspace():
            if length or number:
                text.append("\n")
            if length:
                names.append(name or str(numbers[-length]))
                lengths.append(length)
                name, length = None, 0
            if len(words) >= BATCH_STEPS:
                break
            continue
        text.append(line)
        if line[0] == "#":
            if found := _SENTENCE_ID.match(line):
                name = found[1]
            continue
        fields = line.rstrip().split("\t")
        if len(fields) != _N_COLUMNS:
            cause = f"CoNLL-U has 10 columns between tabs, but this line has {len(fields)}."
            raise fault(file, number, cause)
        if fields[0] != str(length + 1):
            if _NOT_A_WORD.fullmatch(fields[0]):
                continue
            hint = " Sentences need a blank line between them." * (fields[0] == "1")
            raise fault(file, number, f"the ID is {fields[0]!r:.40}, expected {length + 1}.{hint}")
        word, tag = fields[_FORM].strip(), fields[column].strip()
        if not word:
            raise fault(file, number, "the FORM column is empty.")
        length += 1
        words.append(word)
        tags.append(None if tag in ("_", "") else tag)
        numbers.append(number)
    if not words:
        return None
    origin = Origin.of(file, numbers)
    symbols, labels = Column.of(words), Column.of(tags)
    return ConlluBatch(names, np.array(lengths), symbols, labels, origin, text, first_line, column)
