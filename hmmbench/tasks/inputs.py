"""Opening a file or data in memory, and getting from its batches what a task needs."""

import logging
import os
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeAlias

from hmmbench.core.errors import DataError, FormatError, StepError
from hmmbench.core.frames import is_frame
from hmmbench.core.task import Format, Task
from hmmbench.data.formats.batch import Batch, Column
from hmmbench.data.formats.corpus import CorpusFile, open_corpus
from hmmbench.data.formats.frames import read_frame, read_pairs, tagged_sentences
from hmmbench.data.formats.reading import Expected, Reading
from hmmbench.data.formats.streams import FilePath

if TYPE_CHECKING:
    import pandas as pd

DataSource: TypeAlias = "FilePath | pd.DataFrame | Sequence[Sequence[tuple[Any, Any]]]"

_LOG = logging.getLogger("hmmbench.reading")


@dataclass(frozen=True)
class Held:
    """Data in memory, behind the face of a file."""

    name: str
    format: Format
    batch: Batch
    description: str

    def describe(self) -> str:
        return self.description

    def batches(self) -> Iterator[Batch]:
        yield self.batch


Input: TypeAlias = CorpusFile | Held


def is_source(source: object) -> bool:
    """Whether this is one source of data, as against a list of them."""
    named = isinstance(source, str | os.PathLike)
    return named or is_frame(source) or tagged_sentences(source) is not None


@contextmanager
def open_source(source: DataSource, reading: Reading, expected: Expected) -> Iterator[Input]:
    """Open data. What ``reading`` leaves open is settled by what is expected, and by the data."""
    with ExitStack() as stack:
        opened: Input
        if isinstance(source, str | os.PathLike):
            opened = stack.enter_context(open_corpus(source, reading, expected))
        elif (sentences := tagged_sentences(source)) is not None:
            opened = Held("The list", "tagged", read_pairs(sentences), "(word, tag) pairs")
        elif is_frame(source):
            wide = reading.format == "wide"
            read = read_frame(source, reading.columns(expected), wide)
            opened = Held("The DataFrame", "wide" if wide else "csv", *read)
        else:
            raise DataError(
                "Expected a file's path, a DataFrame or sentences of (word, tag) pairs, "
                f"not {source!r:.60}."
            )
        _check_fit(opened, reading, expected.task)
        yield opened


def _check_fit(opened: Input, asked: Reading, task: Task) -> None:
    """Refuse a task or an option that would be lost on the data's format."""
    found, kind = opened.format, task.kind
    uses: dict[str, tuple[object, tuple[Format, ...]]] = {
        "segmentation is for text": (kind == "segment", ("text", "tagged", "conllu", "columns")),
        "`--kmer` is for FASTA": (asked.kmer, ("fasta",)),
        "`--alphabet` is for FASTA": (asked.alphabet, ("fasta",)),
        "`--unit` is for plain text": (asked.unit, ("text",)),
        "a segmenter takes no `--unit`": (asked.unit and kind == "segment", ()),
        "`--tags` is for CoNLL-U": (asked.tags, ("conllu",)),
        "`--sequence-column` is for tables": (asked.sequence_column, ("csv", "wide")),
        "`--symbol-column` is for columns": (
            asked.symbol_column,
            ("csv", "wide", "columns", "chromhmm"),
        ),
        "channels are for tables with a step a row": (
            len(asked.symbol_column or task.symbol_columns or ()) > 1,
            ("csv", "chromhmm"),
        ),
        "`--bin-size` is for ChromHMM's files": (asked.bin_size, ("chromhmm",)),
        "`--labels` is for FASTA": (asked.labels, ("fasta",)),
        "`--state-column` is for columns of steps": (asked.state_column, ("csv", "columns")),
        "`--order-by` is for tables with a step a row": (asked.order_by, ("csv",)),
    }
    for cause, (given, formats) in uses.items():
        if given and found not in formats:
            raise FormatError(
                f"{opened.name} reads as {found}, but {cause}. `--format` names another format."
            )


def announce(inputs: Sequence[Input], n_sequences: int, n_steps: int, n_symbols: int) -> None:
    """Log one line that says how the data were read. The commands print it."""
    name = inputs[0].name + f" and {len(inputs) - 1:,} more" * (len(inputs) > 1)
    layouts = " and ".join(dict.fromkeys(opened.describe() for opened in inputs))
    counts = {"sequence": n_sequences, "step": n_steps, "distinct symbol": n_symbols}
    figures = ", ".join(f"{n:,} {noun}{'s' * (n != 1)}" for noun, n in counts.items())
    _LOG.info("Read %s as %s: %s.", name, layouts, figures)


def announced(opened: Input) -> Iterator[Batch]:
    """Yield the batches, and then `announce` them."""
    n_sequences, n_steps, symbols = 0, 0, defaultdict[int, set[Any]](set)
    for batch in opened.batches():
        n_sequences += len(batch.lengths)
        n_steps += len(batch.symbols.codes)
        for channel, part in enumerate(batch.parts()):
            symbols[channel].update(part.names)
        yield batch
    announce([opened], n_sequences, n_steps, sum(map(len, symbols.values())))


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
            f"{batch.origin.file} has no labels. They come from CoNLL-U, word/TAG, a token a "
            "line, a table's state column (`--state-column` names another) or, for FASTA, "
            "`--labels BED`."
        )
    return batch.labels


def full_labels(batch: Batch, remedy: str = "") -> Column:
    """Return the labels, and refuse a step that has none."""
    labels = some_labels(batch)
    if (step := labels.first_gap()) is not None:
        raise DataError(f"{batch.origin.describe(step)}: the label is missing. {remedy}".strip())
    return labels
