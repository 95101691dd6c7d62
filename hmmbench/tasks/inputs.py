"""Opening a file or DataFrame, and getting from its batches what a task needs."""

import os
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import dataclass, replace
from itertools import chain
from typing import TYPE_CHECKING, TypeAlias

import numpy as np

from hmmbench.core.errors import DataError, FormatError, StepError
from hmmbench.core.task import Kind
from hmmbench.data.formats.batch import Batch, Column
from hmmbench.data.formats.corpus import CorpusFile, Reading, open_corpus
from hmmbench.data.formats.fasta import guess_alphabet
from hmmbench.data.formats.frames import read_frame
from hmmbench.data.formats.lines import tagged_share
from hmmbench.data.formats.streams import FilePath
from hmmbench.tasks.text.segmentation import character_labels

if TYPE_CHECKING:
    import pandas as pd

DataSource: TypeAlias = "FilePath | pd.DataFrame"


@dataclass(frozen=True)
class OpenFrame:
    """A DataFrame, behind the face of a file."""

    frame: "pd.DataFrame"
    reading: Reading
    name: str = "The DataFrame"

    def batches(self) -> Iterator[Batch]:
        """Yield all its sequences."""
        yield read_frame(self.frame, self.reading.columns)


Input: TypeAlias = CorpusFile | OpenFrame


@contextmanager
def open_source(
    source: DataSource,
    reading: Reading,
    kind: Kind | None,
    settle: Callable[[CorpusFile], CorpusFile],
) -> Iterator[Input]:
    """Open data for a ``kind`` of task; ``settle`` decides what ``reading`` leaves open."""
    with ExitStack() as stack:
        opened: Input
        if isinstance(source, str | os.PathLike):
            opened = settle(stack.enter_context(open_corpus(source, reading)))
        elif hasattr(source, "columns"):
            opened = OpenFrame(source, replace(reading, format="csv"))
        else:
            raise DataError(f"Expected a file's path or a DataFrame, not {source!r:.60}.")
        _check_fit(opened, reading, kind)
        yield opened


def _check_fit(opened: Input, asked: Reading, kind: Kind | None) -> None:
    """Refuse a task or an option that would be lost on the data's format."""
    found = opened.reading.format
    refusals = {
        "segmentation is for text, word/TAG and CoNLL-U": (
            kind == "segment" and found not in ("text", "tagged", "conllu")
        ),
        "--kmer is for FASTA": asked.kmer and found != "fasta",
        "--alphabet is for FASTA": asked.alphabet and found != "fasta",
        "--unit is for plain text": asked.unit and found != "text",
        "a segmenter takes no --unit": asked.unit and kind == "segment",
        "--tags is for CoNLL-U": asked.tags and found != "conllu",
    }
    for cause, applies in refusals.items():
        if applies:
            raise FormatError(
                f"{opened.name} reads as {found}, but {cause}. --format names another format."
            )


def open_alone(
    source: DataSource, reading: Reading, kind: Kind | None = None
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

    return open_source(source, reading, kind, settle)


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


def check_spaced(opened: Input) -> None:
    """Refuse raw text where segmented text is needed: each line would count as one word."""
    lines = opened.reading.format == "text"
    if lines and all(batch.lengths.max() == 1 for batch in opened.batches()):
        raise DataError(f"{opened.name} has no spaces, so it does not say where its words end.")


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
