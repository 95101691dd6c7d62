"""Results to standard output or a file."""

import json
import math
import os
import re
import sys
import tempfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from hmmbench.core.errors import HMMError
from hmmbench.core.escaping import printable
from hmmbench.data.formats.batch import Column
from hmmbench.data.formats.delimited import table_text
from hmmbench.data.formats.recognition import format_by_suffix
from hmmbench.data.formats.streams import open_output

_CELL = re.compile(r"[^\t\n]+")


def check_output(path: Path | None, *inputs: str | Path | None) -> None:
    """Refuse now an output that would fail after the work is done, or would destroy an input."""
    if path is None or str(path) == "-":
        return
    if path.is_dir():
        raise HMMError(f"{path} is a folder; name a file to write.")
    files = (file for file in inputs if file is not None and str(file) != "-")
    if path.is_file() and any(map(path.samefile, files)):
        raise HMMError(f"{path} is an input of this command; write to another name.")
    if path.exists() and not os.access(path, os.W_OK):
        raise HMMError(f"{path} cannot be written: it is read-only.")
    if path.is_file() or not path.exists():
        try:
            tempfile.TemporaryFile(dir=path.resolve().parent).close()
        except OSError as error:
            raise HMMError(f"{path} cannot be written: {error.strerror}.") from None


def write(pieces: Iterable[str], path: Path | None = None) -> None:
    """Write UTF-8 as it comes. A file appears only when whole, and a terminal gets no controls."""
    if path is not None and str(path) != "-":
        # Without the byte-order mark, Excel reads a table in the local code page.
        table = format_by_suffix(path.name) in ("csv", "tsv")
        with open_output(path, "utf-8-sig" if table else "utf-8") as file:
            file.writelines(pieces)
        return
    if sys.stdout.isatty():
        pieces = (_CELL.sub(lambda cell: printable(cell[0]), piece) for piece in pieces)
    sys.stdout.writelines(pieces)
    sys.stdout.flush()


def table_pieces(
    blocks: Iterable[Mapping[str, Sequence[Any]]], path: Path | None = None
) -> Iterator[str]:
    """Write blocks of named columns as one table: CSV, unless the file's name says TSV."""
    delimiter = "\t" if path and format_by_suffix(path.name) == "tsv" else ","
    for index, columns in enumerate(blocks):
        header = None if index else list(columns)
        yield table_text(header, map(Column.of, columns.values()), delimiter)


def json_list(key: str, records: Iterable[Mapping[str, Any]]) -> Iterator[str]:
    """Write one object that holds a list, with a record on each line. There must be one."""
    lead = f'{{"{key}": [\n'
    for record in records:
        yield lead + json.dumps(record, ensure_ascii=False)
        lead = ",\n"
    yield "\n]}\n"


def write_figures(figures: Mapping[str, Any], as_json: bool) -> None:
    """Print named numbers as one JSON object, or one to a line."""
    if as_json:
        # JSON has no infinity.
        finite = {name: None if value == -math.inf else value for name, value in figures.items()}
        write([json.dumps(finite), "\n"])
        return
    width = max(map(len, figures))
    write(f"{name:{width}}  {_shown(name, value)}\n" for name, value in figures.items())


def _shown(name: str, value: Any) -> str:
    if isinstance(value, float):
        return f"{value:.12g}" if name == "log_likelihood" else f"{value:.4f}"
    return "n/a" if value is None else str(value)


def say(message: str) -> None:
    """Tell the user something that is not the result."""
    print(printable(message), file=sys.stderr)
