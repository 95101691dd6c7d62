"""Text in and out of files, gzipped or not."""

import gzip
import io
import os
import zlib
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO, TypeAlias

from hmmbench.core.errors import FormatError
from hmmbench.core.files import atomic_path

FilePath: TypeAlias = str | os.PathLike[str]
Lines: TypeAlias = Iterator[tuple[int, str]]

_GZIP_MAGIC = b"\x1f\x8b"


def numbered_lines(
    path: FilePath, name: str, encoding: str = "utf-8"
) -> Generator[tuple[int, str], None, None]:
    """Yield each line with its number from 1, whatever its line ending was.

    ``name`` is what messages call the file.
    """
    with Path(path).open("rb") as raw:
        zipped = raw.peek(2).startswith(_GZIP_MAGIC)
        number = 0
        try:
            with io.TextIOWrapper(gzip.GzipFile(fileobj=raw) if zipped else raw, encoding) as text:
                for number, line in enumerate(text, 1):
                    if "\0" in line:
                        raise _not_text(name, number, encoding)
                    yield number, line.removeprefix("\ufeff")
        except UnicodeDecodeError as error:
            number += error.object.count(b"\n", 0, error.start)
            raise _not_text(name, number + 1, encoding) from None
        except UnicodeError:
            raise _not_text(name, number + 1, encoding) from None
        except LookupError:
            raise FormatError(f"Unknown encoding {encoding!r}.") from None
        except (EOFError, zlib.error, gzip.BadGzipFile):
            raise fault(name, number + 1, "the gzip data is cut off or damaged.") from None


def fault(name: str, line: int, cause: str) -> FormatError:
    """Return the error for something wrong on one line of a file."""
    return FormatError(f"{name}, line {line}: {cause}")


def _not_text(name: str, line: int, encoding: str) -> FormatError:
    return fault(
        name,
        line,
        f"this is not {encoding} text. Save it as UTF-8 or, for a data file, "
        "name its encoding with --encoding (such as gb18030, utf-16 or cp1252).",
    )


@contextmanager
def open_output(path: FilePath, encoding: str = "utf-8") -> Iterator[TextIO]:
    """Open a file that replaces ``path`` only when whole; a ``.gz`` name is compressed."""
    opener = gzip.open if Path(path).suffix.lower() == ".gz" else open
    with atomic_path(path) as scratch, opener(scratch, "wt", encoding=encoding, newline="") as text:
        yield text
