"""Opening a file or DataFrame the way that a model, or a model to be trained, needs it."""

import os
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain
from typing import TYPE_CHECKING, Literal, TypeAlias

import numpy as np

from hmmbench.core.arrays import Mask
from hmmbench.core.errors import DataError, FormatError, StepError
from hmmbench.core.names import Alphabet
from hmmbench.core.sequences import Sequences
from hmmbench.core.task import Kind, Task, Unit
from hmmbench.formats.batch import Batch, Column
from hmmbench.formats.corpus import CorpusFile, Reading, open_corpus
from hmmbench.formats.fasta import FastaBatch, alphabet_of, guess_alphabet
from hmmbench.formats.frames import read_frame
from hmmbench.formats.lines import tagged_share
from hmmbench.formats.streams import FilePath
from hmmbench.text.segmentation import character_labels
from hmmbench.text.unknown import stand_in

if TYPE_CHECKING:
    import pandas as pd

Source: TypeAlias = "FilePath | pd.DataFrame"


@dataclass(frozen=True)
class Table:
    """A DataFrame, behind the face of a file."""

    frame: "pd.DataFrame"
    reading: Reading
    name: str = "The DataFrame"

    def batches(self) -> Iterator[Batch]:
        """Yield all its sequences."""
        yield read_frame(self.frame, self.reading.columns)


Input: TypeAlias = CorpusFile | Table


@contextmanager
def _opened(
    source: Source, reading: Reading, kind: Kind | None, settle: Callable[[CorpusFile], CorpusFile]
) -> Iterator[Input]:
    with ExitStack() as stack:
        opened: Input
        if isinstance(source, str | os.PathLike):
            opened = settle(stack.enter_context(open_corpus(source, reading)))
        elif hasattr(source, "columns"):
            opened = Table(source, replace(reading, format="csv"))
        else:
            raise DataError(f"Expected a file's path or a DataFrame, not {source!r:.60}.")
        if kind == "segment" and opened.reading.format in ("csv", "tsv", "fasta"):
            raise FormatError(
                f"{opened.name} reads as {opened.reading.format}, but segmentation takes "
                "text, word/TAG or CoNLL-U. If it is one of those, say so with --format."
            )
        yield opened


def open_alone(
    source: Source, reading: Reading, kind: Kind | None = None
) -> AbstractContextManager[Input]:
    """Open data that no model describes yet: what the options leave open, the file decides."""

    def settle(file: CorpusFile) -> CorpusFile:
        head = list(file.head.values())
        if file.reading.format is None:
            tagged = kind == "tag" or (reading.unit is None and tagged_share(head) > 0.8)
            return file.read_as(format="tagged" if tagged else "text")
        if file.reading.format == "fasta":
            return file.read_as(alphabet=reading.alphabet or guess_alphabet(head, file.name))
        return file

    return _opened(source, reading, kind, settle)


class Vocabulary:
    """Reads data as one model's symbols.

    Attributes:
        labels: What each of the model's states is reported as.
    """

    def __init__(self, symbols: Alphabet, states: Sequence[Hashable], task: Task | None) -> None:
        self.symbols = symbols
        self.task = task or Task()
        self.labels = Column.of(self.task.labels or states)
        # A file holds only text, even where the model's names are numbers.
        spellings = {str(name): code for name, code in symbols.codes.items()}
        self._codes: dict[Hashable, int] = spellings | symbols.codes
        self._stand_in = stand_in(self.task, symbols.codes)

    def open(
        self, source: Source, reading: Reading, labels: Literal["all", "some", "none"] = "none"
    ) -> AbstractContextManager[Input]:
        """Open data for this model; ``labels`` says how many of them the caller expects."""
        task = self.task

        def settle(file: CorpusFile) -> CorpusFile:
            head = list(file.head.values())
            file = file.read_as(tags=reading.tags or task.tags)
            if file.reading.format == "fasta":
                alphabet, kmer = alphabet_of(self.symbols.names)
                alphabet = reading.alphabet or task.alphabet or alphabet
                return file.read_as(alphabet=alphabet, kmer=reading.kmer or task.kmer or kmer)
            if file.reading.format is None:
                file = file.read_as(format="tagged" if self._is_tagged(head, labels) else "text")
            if labels == "some":
                file = replace(file, known_tags=set(map(str, self.labels.names)))
            return file.read_as(unit=reading.unit or task.unit or self._unit(head))

        return _opened(source, reading, task.kind, settle)

    def _is_tagged(self, head: list[str], labels: str) -> bool:
        if self.task.kind == "segment":
            # Text to be segmented must come back whole, slashes and all.
            return labels == "all" and tagged_share(head) > 0.8
        if labels != "none":
            return True
        tokens = [token for line in head for token in line.split()]
        if sum(token in self._codes for token in tokens) > len(tokens) / 2:
            return False
        tags = set(map(str, self.labels.names)) if self.task.kind == "tag" else None
        return tagged_share(head, tags) > 0.8

    def _unit(self, head: list[str]) -> Unit:
        single = all(len(str(name)) == 1 for name in self.symbols.names)
        unspaced = all(len(line.split()) == 1 for line in head)
        return "characters" if single and (unspaced or " " in self._codes) else "words"

    @cached_property
    def _fasta_codes(self) -> dict[Hashable, int]:
        """The reader gives upper case, whatever case the model was typed in."""
        return {str(name).upper(): code for name, code in self._codes.items()} | self._codes

    def steps(self, batch: Batch) -> Batch:
        """Return a batch with one of the model's symbols a step: a segmenter's are characters."""
        return as_characters(batch) if self.task.kind == "segment" else batch

    def encode(self, batch: Batch) -> Sequences:
        """Return the model's codes, with stand-ins for what a text model never saw."""
        known = self._fasta_codes if isinstance(batch, FastaBatch) else self._codes
        codes = list(map(known.get, batch.symbols.names))
        for place, name in enumerate(batch.symbols.names):
            if codes[place] is None:
                codes[place] = known.get(str(name))
            if codes[place] is None and self._stand_in is not None:
                codes[place] = self._stand_in(name)
            if codes[place] is None:
                raise DataError(
                    f"{batch.origin.describe(batch.symbols.first(place))}: unknown symbol "
                    f"{name!r:.80}. The model's symbols are {self.symbols.describe()}."
                )
        return batch.sequences(batch.symbols.recode(np.array(codes, np.int32)))

    def is_known(self, symbols: Column) -> Mask:
        """Return whether each step's symbol is missing or one of the model's own."""
        known = [name in self._codes or str(name) in self._codes for name in symbols.names]
        return symbols.recode(known) != 0


@contextmanager
def located(batch: Batch) -> Iterator[None]:
    """Name the file and line in an error that the engine places by sequence and position."""
    try:
        yield
    except StepError as error:
        place = batch.origin.describe(int(batch.lengths[: error.sequence].sum()) + error.position)
        step = f"step {error.position + 1} of sequence {batch.names[error.sequence]}"
        raise DataError(f"{place}: {error.cause} at {step}. {error.remedy}".strip()) from None


def some_labels(batch: Batch) -> Column:
    """Return the labels, and refuse a format that has no place for them."""
    if batch.labels is None:
        raise DataError(
            f"{batch.origin.file} has no labels. They come from CoNLL-U, word/TAG "
            "or a table's state column (--state-column names another)."
        )
    return batch.labels


def full_labels(batch: Batch, remedy: str = "") -> Column:
    """Return the labels, and refuse a step that has none."""
    labels = some_labels(batch)
    if (step := labels.first_gap()) is not None:
        raise DataError(f"{batch.origin.describe(step)}: the label is missing. {remedy}".strip())
    return labels


def as_characters(words: Batch, tagged: bool = False) -> Batch:
    """Turn words into their characters, labelled by position and, if ``tagged``, by tag too."""
    spelled = words.symbols.renamed(["".join(word.split()) for word in words.symbols.names])
    cells = spelled.cells()
    sizes = spelled.recode([len(word) for word in spelled.names])
    tags = words.labels.cells() if tagged and words.labels else [None] * len(cells)
    labels = list(chain.from_iterable(map(character_labels, sizes.tolist(), tags)))
    offsets = np.append(0, sizes.cumsum())
    lengths = np.diff(offsets[words.lengths.cumsum()], prepend=0)
    origin = replace(words.origin, steps=offsets[words.origin.steps])
    return Batch(words.names, lengths, Column.of("".join(cells)), Column.of(labels), origin)
