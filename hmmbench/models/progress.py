"""Showing how far a fit has come."""

from typing import Self


class ProgressBar:
    """A bar on standard error, or nothing at all unless ``is_shown``."""

    def __init__(self, total: int | None, is_shown: bool, text: str = "Fitting") -> None:
        self._bar = None
        if is_shown:
            from rich.console import Console
            from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

            columns = "{task.description}", BarColumn(), MofNCompleteColumn(), TimeElapsedColumn()
            self._bar = Progress(*columns, console=Console(stderr=True), redirect_stdout=False)
            self._task = self._bar.add_task(text, total=total)

    def show(self, completed: int, text: str) -> None:
        if self._bar is not None:
            self._bar.update(self._task, completed=completed, description=text)

    def __enter__(self) -> Self:
        if self._bar is not None:
            self._bar.start()
        return self

    def __exit__(self, *error: object) -> None:
        if self._bar is not None:
            self._bar.stop()
