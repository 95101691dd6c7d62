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

    def say(marked: Marked, indent: int = 0) -> None:
        text = _text(marked)
        # In a pipe a sentence stays on one line, where it can be searched for.
        for line in text.wrap(console, console.width - indent) if console.is_terminal else [text]:
            line.rstrip()
            console.print(" " * indent, line, sep="", soft_wrap=True)

    for line in document.verdict:
        say(line)
    for section in document.sections:
        console.print()
        if section.title:
            console.print(Text(printable(section.title), "bold"), soft_wrap=True)
        for block in section.blocks:
            if isinstance(block, str | Marked):
                say(Marked(block) if isinstance(block, str) else block)
            elif isinstance(block, Table):
                for piece in _fitted(block, console.width):
                    console.print(piece)
            elif isinstance(block, Card):
                say(block.title)
                for label, fact in block.facts:
                    if fact:
                        say(Marked(f"{label}: {fact}"), 2)
                # A command stays on one line, ready to paste.
                for fixed in (*block.listing, *(": ".join(each) for each in block.commands)):
                    console.print(_text(Marked(f"  {fixed}")), soft_wrap=True)


def _text(marked: Marked) -> Text:
    return Text(printable(marked.text), _STYLES[marked.tone])


def _fitted(table: Table, width: int) -> Iterator[rich.table.Table]:
    """Cut a wide table of figures into tables that fit, each of which repeats the key columns."""
    header = [[Marked(name)] for name in table.header]
    rows = [[Text(" ").join(map(_text, cell)) for cell in row] for row in [header, *table.cells]]
    widths = [
        max(cell_len(cell.plain) for cell in column) + 2 for column in zip(*rows, strict=True)
    ]
    keys = list(range(table.keys))
    pieces: list[list[int]] = []
    for column in range(table.keys, len(widths)):
        if not pieces or (
            not table.prose and sum(widths[shown] for shown in pieces[-1]) + widths[column] > width
        ):
            pieces.append(keys.copy())
        pieces[-1].append(column)
    for columns in pieces:
        box, gap = (None, 2) if table.prose else (rich.box.SIMPLE_HEAD, 1)
        piece = rich.table.Table(
            box=box, show_edge=False, pad_edge=not table.prose, padding=(0, gap, 0, 0)
        )
        for column in columns:
            piece.add_column(rows[0][column], overflow="fold")
        for row in rows[1:]:
            piece.add_row(*(row[column] for column in columns))
        yield piece
