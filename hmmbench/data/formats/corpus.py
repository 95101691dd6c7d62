"""Opening a data file."""

import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path

from hmmbench.core.errors import FormatError
from hmmbench.core.task import Format
from hmmbench.data.formats.batch import Batch, Layout
from hmmbench.data.formats.reading import Expected, Reading
from hmmbench.data.formats.recognition import check_suffix, recognise
from hmmbench.data.formats.streams import FilePath, TextFile


@dataclass(frozen=True)
class CorpusFile:
    """A file whose layout is known, and which can be read any number of times."""

    file: TextFile
    layout: Layout
    composes: bool

    @property
    def name(self) -> str:
        return self.file.name

    @property
    def format(self) -> Format:
        return self.layout.format

    def describe(self) -> str:
        return self.layout.describe()

    def batches(self) -> Iterator[Batch]:
        """Yield all the file's sequences, a few at a time."""
        empty = True
        for batch in self.layout.batches(self.file):
            empty = False
            yield batch.composed() if self.composes else batch
        if empty:
            raise FormatError(f"{self.name} holds no sequences.")


@contextmanager
def open_corpus(path: FilePath, reading: Reading, expected: Expected) -> Iterator[CorpusFile]:
    """Open a file, or "-" for standard input."""
    name = "standard input" if path == "-" else os.fspath(path)
    if reading.format is None:
        check_suffix(name)
    with _rereadable(path) as copy:
        file = TextFile(copy, name, reading.encoding)
        if not (head := file.head()):
            raise FormatError(f"{name} is empty.")
        yield CorpusFile(file, recognise(name, head, reading, expected), expected.composes)


@contextmanager
def _rereadable(path: FilePath) -> Iterator[Path]:
    """A pipe is copied to a temporary file, because recognition and tables read it twice."""
    if path != "-" and Path(path).is_file():
        yield Path(path).absolute()
        return
    with tempfile.TemporaryDirectory(prefix="hmmbench-") as folder:
        copy = Path(folder, "input")
        source = nullcontext(sys.stdin.buffer) if path == "-" else Path(path).open("rb")  # noqa: SIM115
        with source as pipe, copy.open("wb") as target:
            shutil.copyfileobj(pipe, target)
        yield copy
