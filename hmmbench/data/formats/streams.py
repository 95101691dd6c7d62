"""Text in and out of files, gzipped or not."""

import codecs
import gzip
import io
import os
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import TextIO, TypeAlias

from hmmbench.core.errors import FormatError
from hmmbench.core.files import atomic_path

FilePath: TypeAlias = str | os.PathLike[str]
Lines: TypeAlias = Iterator[str]

_GZIP_MAGIC = b"\x1f\x8b"
_BOM = "\ufeff"
_BLOCK_CHARACTERS = 2**16
# Bytes that do not decode become NUL, which no text holds, so that their line can be named.
_AS_NUL = "hmmbench-nul"
codecs.register_error(_AS_NUL, lambda error: ("\0", error.end))


def text_lines(path: FilePath, name: str, encoding: str = "utf-8") -> Lines:
    """Return a file's lines, whatever their endings were; ``name`` is what messages call it."""
    return chain.from_iterable(_blocks(path, name, encoding))


def _blocks(path: FilePath, name: str, encoding: str) -> Iterator[list[str]]:
    with Path(path).open("rb") as raw:
        data = gzip.GzipFile(fileobj=raw) if raw.peek(2).startswith(_GZIP_MAGIC) else raw
        number = 1
        try:
            with io.TextIOWrapper(data, encoding, _AS_NUL) as file:
                while block := file.readlines(_BLOCK_CHARACTERS):
                    text = "".join(block)
                    if "\0" in text:
                        number += text.count("\n", 0, text.index("\0"))
                        raise UnicodeError
                    yield [line.removeprefix(_BOM) for line in block] if _BOM in text else block
                    number += len(block)
        except UnicodeError:
            cause = (
                f"this is not {encoding} text. Save it as UTF-8 or, for a data file, "
                "name its encoding with --encoding (such as gb18030, utf-16 or cp1252)."
            )
            raise fault(name, number, cause) from None
        except LookupError:
            raise FormatError(f"Unknown encoding {encoding!r}.") from None
        except (EOFError, zlib.error, gzip.BadGzipFile):
            raise fault(name, number, "the gzip data is cut off or damaged after here.") from None


def fault(name: str, line: int, cause: str) -> FormatError:
    """Return the error for something wrong on one line of a file."""
    return FormatError(f"{name}, line {line}: {cause}")


@contextmanager
def open_output(path: FilePath, encoding: str = "utf-8") -> Iterator[TextIO]:
    """Open a file that replaces ``path`` only when whole; a ``.gz`` name is compressed."""
    opener = gzip.open if Path(path).suffix.lower() == ".gz" else open
    with atomic_path(path) as scratch, opener(scratch, "wt", encoding=encoding, newline="") as text:
        yield text
