"""The ``hmmbench`` command: find the subcommand, run it, and turn bad input into exit 2."""

import atexit
import gc
import io
import logging
import os
import signal
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from importlib import import_module
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from hmmbench import __version__
from hmmbench.core.errors import HMMError
from hmmbench.core.escaping import printable

_MODEL_COMMANDS = ("train", "score", "decode", "predict", "evaluate", "sample", "show")
COMMANDS = ("check", "bench", "compare", "backends", *_MODEL_COMMANDS)
_OBJECTS_BETWEEN_COLLECTIONS = 200_000


class _Command(TyperCommand):
    """Refuses a repeated option, of which the parser would keep only the last."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        _, _, given = self.make_parser(ctx).parse_args(args.copy())
        for option, count in Counter(given).items():
            if count > 1 and not (option.multiple or getattr(option, "is_flag", False)):
                raise HMMError(f"{option.opts[0]} is given {count} times, but takes one value.")
        return super().parse_args(ctx, args)


class _Notes(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        print(printable(record.getMessage()), file=sys.stderr)


@contextmanager
def _printing_notes() -> Iterator[None]:
    """Show what the library logs, such as how it read a file."""
    logger, handler = logging.getLogger("hmmbench"), _Notes()
    logger.setLevel(logging.INFO)
    logger.addHandler(handler)
    try:
        yield
    finally:
        logger.removeHandler(handler)
        logger.setLevel(logging.NOTSET)


@contextmanager
def _unwinding_on_sigterm() -> Iterator[None]:
    """Take a kill as Ctrl-C, so that scratch files are removed and a fit is saved."""
    previous = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, previous)


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"hmmbench {__version__}")
        raise typer.Exit


def _root(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, help="Print the version and exit."),
    ] = False,
) -> None:
    """Find out whether a hidden Markov model library is right, and how fast it is."""


def _app(arguments: list[str]) -> typer.Typer:
    """Register only the command that is called, so that no other's imports are paid for.

    Each imports NumPy and the engine in its body, so that help and usage errors come at once.
    """
    app = typer.Typer(
        add_completion=False,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_root)
    called = [name for name in arguments[:1] if name in COMMANDS]
    for name in called or ([] if arguments == ["--version"] else COMMANDS):
        app.command(name, cls=_Command)(getattr(import_module(f"hmmbench.cli.{name}"), name))
    return app


def main(arguments: list[str] | None = None) -> None:
    """Run the command line; always ends in ``SystemExit``."""
    if arguments is None:  # The process is ours.
        arguments = sys.argv[1:]
        # Imports and rows of text make many objects and few cycles, and exit frees them all.
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        atexit.register(gc.freeze)
        # A closed stream is None, and `print` would then put the notes among the results.
        for name, mode in {"stdin": "r", "stdout": "w", "stderr": "w"}.items():
            if getattr(sys, name) is None:
                setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8"))  # noqa: SIM115
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Results in a pipe or file are UTF-8 whatever the locale.
        encoding = None if sys.stdout.isatty() else "utf-8"
        sys.stdout.reconfigure(encoding=encoding, errors="backslashreplace")
    on_models = any(name in _MODEL_COMMANDS for name in arguments[:1])
    try:
        with _printing_notes(), _unwinding_on_sigterm() if on_models else nullcontext():
            _app(arguments)(arguments, prog_name="hmmbench")
    except KeyboardInterrupt:
        sys.exit(130)
    except (HMMError, OSError, MemoryError) as error:
        print("Error:", *map(printable, _message(error).splitlines()), file=sys.stderr)
        try:
            sys.stdout.flush()
        except OSError:  # A full disk. Python would try again at exit, and end with status 120.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(2)


def _message(error: Exception) -> str:
    if isinstance(error, OSError) and error.filename:
        return f"{error.filename}: {error.strerror}."
    if isinstance(error, MemoryError):
        return f"There is not enough memory for this input. {error}".strip()
    return error.with_flags() if isinstance(error, HMMError) else str(error)
