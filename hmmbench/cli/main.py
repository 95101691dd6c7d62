"""The ``hmmbench`` command: find the subcommand, run it, and turn bad input into exit 2."""

import io
import sys
from importlib import import_module
from typing import Annotated

import typer

from hmmbench import __version__
from hmmbench.core.errors import HMMError
from hmmbench.core.escaping import printable

COMMANDS = (
    *("check", "bench", "compare", "backends"),
    *("train", "score", "decode", "evaluate", "sample", "show"),
)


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
    """Register only the command that is called, so that no other's imports are paid for."""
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
        app.command(name)(getattr(import_module(f"hmmbench.cli.{name}"), name))
    return app


def main(arguments: list[str] | None = None) -> None:
    """Run the command line; always ends in ``SystemExit``."""
    arguments = sys.argv[1:] if arguments is None else arguments
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Results in a pipe or file are UTF-8 whatever the locale.
        encoding = None if sys.stdout.isatty() else "utf-8"
        sys.stdout.reconfigure(encoding=encoding, errors="backslashreplace")
    try:
        _app(arguments)(arguments, prog_name="hmmbench")
    except KeyboardInterrupt:
        sys.exit(130)
    except (HMMError, OSError) as error:
        print("Error:", *map(printable, _message(error).splitlines()), file=sys.stderr)
        sys.exit(2)


def _message(error: Exception) -> str:
    if isinstance(error, OSError) and error.filename:
        return f"{error.filename}: {error.strerror}."
    return str(error)
