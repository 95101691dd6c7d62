"""Writing a file so that it is either whole or untouched."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


@contextmanager
def atomic_path(path: str | os.PathLike[str]) -> Iterator[Path]:
    """Yield a scratch path that replaces ``path`` once the block ends without an error.

    The scratch name keeps the suffix, for writers that choose a format by it.
    """
    target = Path(path)
    if target.exists() and not target.is_file():
        yield target  # A pipe or device cannot be replaced; a folder fails when opened.
        return
    target = target.resolve()
    scratch = target.with_name(f".{os.urandom(4).hex()}-{target.name[-50:]}")
    try:
        try:
            scratch.touch()
        except OSError as error:
            raise OSError(error.errno, error.strerror, os.fspath(path)) from None
        if target.exists():
            shutil.copymode(target, scratch)
        yield scratch
        scratch.replace(target)
    finally:
        with suppress(OSError):
            scratch.unlink()


def write_text(path: str | os.PathLike[str], text: str) -> None:
    """Write UTF-8 text atomically."""
    with atomic_path(path) as scratch:
        scratch.write_text(text, encoding="utf-8", newline="")
