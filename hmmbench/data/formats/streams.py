"""Text in and out of files, gzipped or not."""

import codecs
import gzip
import io
import math
import os
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import TextIO, TypeAlias

import numpy as np

from hmmbench.core.errors import FormatError
from hmmbench.core.files import atomic_path

FilePath: TypeAlias = str | os.PathLike[str]
Lines: TypeAlias = Iterator[str]
# A file's first lines that are not blank, by number.
Head: TypeAlias = dict[int, str]

# Limits, in characters. A row is a line of any layout that has columns.
MAX_LINE = 100_000_000
MAX_ROW = 4_000_000
_HEAD_LINES = 200
_HEAD_CHARACTERS = 1_000_000
_GZIP_MAGIC = b"\x1f\x8b"
BOM = "\ufeff"
_BLOCK_CHARACTERS = 2**16
# Bytes that do not decode become NUL, which no text holds, so that their line can be named.
_AS_NUL = "hmmbench-nul"
codecs.register_error(_AS_NUL, lambda error: ("\0", error.end))


@dataclass(frozen=True)
class TextFile:
    """A file that can be read any number of times; ``name`` is what messages call it."""

    path: Path
    name: str
    encoding: str = "utf-8"

    def pieces(self, limit: float = math.inf, cut_off: bool = False) -> Iterator[str]:
        """Yield the text, cut anywhere, with every line ending as a line feed.

        A line of over ``limit`` characters is refused or, if ``cut_off``, is cut and is the last.
        """
        with self.path.open("rb") as raw:
            data = gzip.GzipFile(fileobj=raw) if raw.peek(2).startswith(_GZIP_MAGIC) else raw
            number, size = 1, 0
            try:
                with io.TextIOWrapper(data, self.encoding, _AS_NUL) as file:
                    while text := file.read(_BLOCK_CHARACTERS):
                        if "\0" in text:
                            number += text.count("\n", 0, text.index("\0"))
                            raise UnicodeError
                        end = text.find("\n")
                        if (size := size + (len(text) if end < 0 else end)) > limit:
                            if not cut_off:
                                cause = f"it is over the limit of {limit:,} characters."
                                raise fault(self.name, number, cause)
                            yield text if end < 0 else text[: end + 1]
                            return
                        yield text
                        if end >= 0:
                            number += count_lines(text)
                            size = len(text) - text.rfind("\n") - 1
            except UnicodeError:
                cause = (
                    f"this is not {self.encoding} text. Save it as UTF-8 or, for a data file, "
                    "name its encoding with `--encoding` (such as gb18030, utf-16 or cp1252)."
                )
                raise fault(self.name, number, cause) from None
            except LookupError:
                raise FormatError(f"Unknown encoding {self.encoding!r}.") from None
            except (EOFError, zlib.error, gzip.BadGzipFile):
                cause = "the gzip data is cut off or damaged after here."
                raise fault(self.name, number, cause) from None

    def passages(self, limit: int, cut_off: bool = False) -> Iterator[str]:
        """Yield the text, cut after line feeds. The arguments are those of `pieces`."""
        unfinished: list[str] = []
        for text in self.pieces(limit, cut_off):
            whole, newline, rest = text.rpartition("\n")
            if newline:
                passage, unfinished = "".join([*unfinished, whole, newline]), []
                if BOM in passage:  # Files that were joined end to end have one each.
                    passage = passage.removeprefix(BOM).replace("\n" + BOM, "\n")
                yield passage
            unfinished.append(rest)
        if last := "".join(unfinished).removeprefix(BOM):
            yield last

    def blocks(self, limit: int, cut_off: bool = False) -> Iterator[list[str]]:
        """Yield whole lines, many at a time."""
        for passage in self.passages(limit, cut_off):
            end = passage.find("\n") + 1 or len(passage)  # Only the first line can be long.
            yield [passage[:end], *split_lines(passage[end:])]

    def lines(self, limit: int) -> Lines:
        """Return the lines, none of which may be longer than ``limit``."""
        return chain.from_iterable(self.blocks(limit))

    def head(self) -> Head:
        """Return the lines from which the file's layout is told."""
        head, size = {}, 0
        lines = chain.from_iterable(self.blocks(_HEAD_CHARACTERS, cut_off=True))
        for number, line in enumerate(lines, 1):
            if line.strip():
                head[number] = line
                size += len(line)
                if len(head) == _HEAD_LINES or size >= _HEAD_CHARACTERS:
                    break
        return head


def count_lines(text: str) -> int:
    """Count the line feeds, several times faster than `str.count` does."""
    return int(np.count_nonzero(np.frombuffer(text.encode(errors="replace"), np.uint8) == 10))


def split_lines(text: str) -> list[str]:
    """Cut after line feeds alone, where `str.splitlines` would cut at form feeds too."""
    return io.StringIO(text, newline="\n").readlines()


def fault(name: str, line: int, cause: str) -> FormatError:
    """Return the error for something wrong on one line of a file."""
    return FormatError(f"{name}, line {line}: {cause}")


@contextmanager
def blaming(name: str, line: int) -> Iterator[None]:
    """Put a file's name and line on an error that has no place yet."""
    try:
        yield
    except FormatError as error:
        raise fault(name, line, error.template) from None


@contextmanager
def open_output(path: FilePath, encoding: str = "utf-8") -> Iterator[TextIO]:
    """Open a file that replaces ``path`` only when whole; a ``.gz`` name is compressed."""
    opener = gzip.open if Path(path).suffix.lower() == ".gz" else open
    with atomic_path(path) as scratch, opener(scratch, "wt", encoding=encoding, newline="") as text:
        yield text
