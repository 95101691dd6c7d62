"""A data file: which format it is in, and the reader for that."""

import os
import shutil
import sys
import tempfile
from collections.abc import Container, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from typing import Any, Literal, Self, TypeAlias, get_args

from hmmbench.core.errors import FormatError
from hmmbench.core.task import Residues, Tagset, Task, Unit
from hmmbench.data.formats.batch import Batch
from hmmbench.data.formats.columns import Columns
from hmmbench.data.formats.conllu import looks_like_conllu, read_conllu
from hmmbench.data.formats.fasta import looks_like_fasta, read_fasta
from hmmbench.data.formats.lines import read_tagged, read_text
from hmmbench.data.formats.streams import FilePath, Lines, text_lines
from hmmbench.data.formats.table import find_header, looks_like_table, read_table

Format: TypeAlias = Literal["conllu", "tagged", "text", "fasta", "csv", "tsv"]

_SUFFIXES: dict[str, Format] = {
    ".conllu": "conllu",
    ".csv": "csv",
    ".tsv": "tsv",
    **dict.fromkeys((".fa", ".faa", ".fas", ".fasta", ".ffn", ".fna"), "fasta"),
}
# Read as words, these would give a plausible wrong answer.
_FOREIGN = (".fastq", ".fq", ".json", ".jsonl", ".parquet", ".xls", ".xlsx")
# The format, a table's header and a FASTA file's alphabet are found in this many lines.
_HEAD_LINES = 200


@dataclass(frozen=True)
class Reading:
    """How to read a data file. What is None comes from the model, or from the file itself."""

    format: Format | None = None
    encoding: str = "utf-8"
    unit: Unit | None = None
    tags: Tagset | None = None
    alphabet: Residues | None = None
    kmer: int | None = None
    sequence_column: str = "sequence"
    symbol_column: str = "symbol"
    state_column: str | None = None

    def __post_init__(self) -> None:
        if self.format not in (None, *get_args(Format)):
            raise FormatError(f"format is {self.format!r}, expected one of {get_args(Format)}.")
        Task(None, self.unit, self.tags, self.alphabet, self.kmer)  # It checks these four.

    @property
    def columns(self) -> Columns:
        """The names to look for in a table's header."""
        return Columns(self.sequence_column, self.symbol_column, self.state_column)


@dataclass(frozen=True)
class CorpusFile:
    """A file that can be read any number of times.

    Attributes:
        name: What messages call it.
        head: Its first lines that are not blank, by number.
        known_tags: If given, word/TAG lines may mix these tags with untagged words.
    """

    path: Path
    name: str
    head: dict[int, str]
    reading: Reading
    known_tags: Container[str] | None = None

    def read_as(self, **choices: Any) -> Self:
        """Settle some of how the file is read."""
        return replace(self, reading=replace(self.reading, **choices))

    def batches(self) -> Iterator[Batch]:
        """Yield all the file's sequences, a few at a time."""
        empty = True
        for batch in self._batches():
            empty = False
            yield batch
        if empty:
            raise FormatError(f"{self.name} holds no sequences.")

    def _lines(self) -> Lines:
        return text_lines(self.path, self.name, self.reading.encoding)

    def _batches(self) -> Iterator[Batch]:
        how = self.reading
        match how.format:
            case "conllu":
                return read_conllu(self._lines(), self.name, how.tags or "upos")
            case "tagged":
                return read_tagged(self._lines(), self.name, self.known_tags)
            case "fasta":
                return read_fasta(self._lines(), self.name, how.alphabet or "dna", how.kmer or 1)
            case "csv" | "tsv":
                header = find_header(self.head, self.name, how.columns)
                return read_table(self._lines, self.name, header)
            case _:
                return read_text(self._lines(), self.name, how.unit or "words")


def format_by_suffix(path: FilePath) -> Format | None:
    """Return the format that a file's name promises, if any."""
    return _SUFFIXES.get(_suffix(path))


def _suffix(path: FilePath) -> str:
    return Path(os.fspath(path).lower().removesuffix(".gz")).suffix


@contextmanager
def open_corpus(path: FilePath, reading: Reading) -> Iterator[CorpusFile]:
    """Open a file, or "-" for standard input. The format is left None for lines of text."""
    name = "standard input" if path == "-" else os.fspath(path)
    if reading.format is None and _suffix(path) in _FOREIGN:
        raise FormatError(
            f"{name}: {_suffix(path)} is no format for data here. "
            "Give CoNLL-U, text, FASTA, CSV or TSV, or name one of them with --format."
        )
    with _rereadable(path) as file:
        if not (head := _head(text_lines(file, name, reading.encoding))):
            raise FormatError(f"{name} is empty.")
        found = reading.format or format_by_suffix(path) or _by_content([*head.values()], reading)
        yield CorpusFile(file, name, head, replace(reading, format=found))


def _head(lines: Lines) -> dict[int, str]:
    filled = ((number, line) for number, line in enumerate(lines, 1) if line.strip())
    return dict(islice(filled, _HEAD_LINES))


def _by_content(head: list[str], reading: Reading) -> Format | None:
    if looks_like_conllu(head):
        return "conllu"
    if looks_like_fasta(head) or (reading.alphabet or reading.kmer):
        return "fasta"
    if reading.columns != Columns() or looks_like_table(head, reading.columns):
        return "csv"
    return None


@contextmanager
def _rereadable(path: FilePath) -> Iterator[Path]:
    """A pipe is copied to a temporary file, because detection and tables read it twice."""
    if path != "-" and Path(path).is_file():
        yield Path(path).absolute()
        return
    with tempfile.TemporaryDirectory(prefix="hmmbench-") as folder:
        copy = Path(folder, "input")
        source = nullcontext(sys.stdin.buffer) if path == "-" else Path(path).open("rb")  # noqa: SIM115
        with source as pipe, copy.open("wb") as target:
            shutil.copyfileobj(pipe, target)
        yield copy
