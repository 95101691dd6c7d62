"""Progress on standard error, and a document on standard output."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import rich.box
import rich.table
from rich.cells import cell_len
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn
from rich.text import Text

from hmmbench.core.escaping import printable
from hmmbench.display.document import Card, Document, Marked, Table

_STYLES = {"good": "green", "known": "yellow", "bad": "bold red", "quiet": "dim", "plain": ""}
_SECONDS_BETWEEN_LOG_LINES = 10
_PIPE_WIDTH = 200


@contextmanager
def progress(title: str) -> Iterator[Callable[[int, int, str], None]]:
    """Yield a function of (jobs done, jobs in all, what is running).

    A terminal gets a bar and a log gets a line now and then. No thread draws in the
    background, where it would take time from what is being measured.
    """
    console = Console(stderr=True)
    bar = Progress(
        TextColumn(title),
        BarColumn(),
        MofNCompleteColumn(),
        TimeElapsedColumn(),
        TextColumn("{task.description}", markup=False),
        console=console,
        auto_refresh=False,
        transient=True,
        disable=not console.is_terminal,
    )
    task = bar.add_task("", total=None)
    pause = 0.1 if console.is_terminal else _SECONDS_BETWEEN_LOG_LINES
    due = 0.0

    def advance(done: int, total: int, running: str) -> None:
        nonlocal due
        if time.monotonic() < due:
            return
        due = time.monotonic() + pause
        bar.update(task, completed=done, total=total, description=printable(running), refresh=True)
        if not console.is_terminal:
            console.print(_text(Marked(f"{title} {done}/{total}: {running}")), soft_wrap=True)

    with bar:
        yield advance


def print_document(document: Document) -> None:
    console = Console()
    if not console.is_terminal:
        console.width = _PIPE_WIDTH

    def say(text: Text) -> None:
        console.print(text, soft_wrap=True)  # A command stays on one line, ready to paste.

    for line in document.verdict:
        say(_text(line))
    for section in document.sections:
        say(Text(f"\n{printable(section.title)}", "bold"))
        for block in section.blocks:
            if isinstance(block, str):
                say(_text(Marked(block)))
            elif isinstance(block, Table):
                for piece in _fitted(block, console.width):
                    console.print(piece)
            elif isinstance(block, Card):
                say(_text(block.title))
                facts = [f"{label}: {fact}" for label, fact in block.facts if fact]
                for fact in (*facts, *block.listing):
                    say(_text(Marked(f"  {fact}")))


def _text(marked: Marked) -> Text:
    return Text(printable(marked.text), _STYLES[marked.tone])


def _fitted(table: Table, width: int) -> Iterator[rich.table.Table]:
    """Cut a wide table into tables that fit, each of which repeats the key columns."""
    rows = [[_text(cell) for cell in row] for row in [map(Marked, table.header), *table.cells]]
    widths = [
        max(cell_len(cell.plain) for cell in column) + 2 for column in zip(*rows, strict=True)
    ]
    keys = list(range(table.keys))
    pieces: list[list[int]] = []
    for column in range(table.keys, len(widths)):
        if not pieces or sum(widths[shown] for shown in pieces[-1]) + widths[column] > width:
            pieces.append(keys.copy())
        pieces[-1].append(column)
    for columns in pieces:
        piece = rich.table.Table(box=rich.box.SIMPLE_HEAD, show_edge=False, padding=(0, 1, 0, 0))
        for column in columns:
            piece.add_column(rows[0][column], overflow="fold")
        for row in rows[1:]:
            piece.add_row(*(row[column] for column in columns))
        yield piece
