"""Files for the tests of readers and commands."""

import gzip
import os
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parents[1] / "docs" / "examples"

# How Windows, editors and people save any text file.
SAVED_AS = {
    "plain": lambda text: text.encode(),
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "no last newline": lambda text: text.rstrip("\n").encode(),
    "blank lines around": lambda text: f"\n \n{text}\n\n".encode(),
    "trailing spaces": lambda text: text.replace("\n", "  \n").encode(),
    "gzip": lambda text: gzip.compress(text.encode("utf-8-sig")),
}


def saved(folder, name, content):
    path = folder / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def treebank(*sentences):
    """Write sentences of word/TAG as CoNLL-U, with the tag in lower case as XPOS."""
    lines = []
    for sentence in sentences:
        for number, token in enumerate(sentence.split(), 1):
            word, tag = token.rsplit("/", 1)
            lines.append(f"{number}\t{word}\t_\t{tag}\t{tag.lower()}\t_\t0\t_\t_\t_\n")
        lines.append("\n")
    return "".join(lines)


def real_data(name):
    if "HMMBENCH_DATA" not in os.environ:
        pytest.skip("HMMBENCH_DATA names no folder of real corpora")
    return Path(os.environ["HMMBENCH_DATA"], name)
