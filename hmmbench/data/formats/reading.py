"""What is known of some data before it is opened: the user's options, and what a model expects."""

import unicodedata
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Literal, get_args

from hmmbench.core.errors import FormatError
from hmmbench.core.task import Format, Residues, Tagset, Task, Unit
from hmmbench.data.formats.batch import composed
from hmmbench.data.formats.columns import Columns, folded
from hmmbench.data.formats.streams import FilePath


@dataclass(frozen=True)
class Reading:
    """How to read data. What is None comes from the model, or from the data itself.

    Attributes:
        symbol_column: Given as one name or several, and kept as a tuple.
        labels: A BED file that labels FASTA's letters.
    """

    format: Format | None = None
    encoding: str = "utf-8"
    unit: Unit | None = None
    tags: Tagset | None = None
    alphabet: Residues | None = None
    kmer: int | None = None
    sequence_column: str | None = None
    symbol_column: tuple[str, ...] | None = None
    state_column: str | None = None
    order_by: str | None = None
    bin_size: int | None = None
    labels: FilePath | None = None

    def __post_init__(self) -> None:
        if self.format not in (None, *get_args(Format)):
            raise FormatError(f"format is {self.format!r}, expected one of {get_args(Format)}.")
        Task(
            None, self.unit, self.tags, self.alphabet, self.kmer, bin_size=self.bin_size
        )  # It checks them.
        for name in ("sequence_column", "state_column", "order_by"):
            if (value := getattr(self, name)) is not None:
                object.__setattr__(self, name, str(value))
        if (given := self.symbol_column) is not None:
            names = tuple(map(str, given if isinstance(given, list | tuple) else [given]))
            if len(set(map(folded, names))) < len(names):
                raise FormatError(
                    f"`--symbol-column` names a column twice: {', '.join(names):.200}."
                )
            if len(names) > 1 and self.format not in (None, "csv", "tsv", "chromhmm"):
                raise FormatError(f"Channels need a step a row, not `--format {self.format}`.")
            object.__setattr__(self, "symbol_column", names or None)

    def columns(self, expected: "Expected") -> Columns:
        """The columns to look for."""
        named = self.sequence_column, self.symbol_column or (), self.state_column, self.order_by
        return Columns(*named, expected.task, expected.other_columns)


@dataclass(frozen=True)
class Expected:
    """What a model of any kind, or a task that has no model yet, expects of its data.

    Attributes:
        symbols: The model's symbols as text; empty if there is no model.
        labels: The same for its labels.
        labelled: How many of the steps should come with a label.
        other_columns: Whether batches are to carry the columns that have no role.
    """

    task: Task = field(default_factory=Task)
    symbols: Collection[str] = ()
    labels: Collection[str] = ()
    labelled: Literal["all", "some", "none"] = "none"
    other_columns: bool = False

    @property
    def composes(self) -> bool:
        """Whether to join letters and their accents.

        A segmenter gives its text back unchanged, and a model may have only accents that are apart.
        """
        if self.task.kind == "segment" or self.task.unit not in ("characters", "letters"):
            return self.task.kind != "segment"
        text = " ".join(self.symbols)
        joins = any(
            len(composed(letter + mark)) == 1
            for mark in text
            if unicodedata.combining(mark)
            for letter in text
        )
        return not (joins and unicodedata.is_normalized("NFD", text))
