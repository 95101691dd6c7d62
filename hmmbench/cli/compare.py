"""``hmmbench compare``."""

from pathlib import Path
from typing import Annotated

import typer


def compare(
    old: Annotated[Path, typer.Argument(help="The result folder of the baseline.")],
    new: Annotated[Path, typer.Argument(help="The result folder to judge.")],
    threshold: Annotated[
        float, typer.Option(help="The factor that a slowdown must exceed to count.")
    ] = 1.1,
    out: Annotated[Path, typer.Option(help="The folder for compare.md and compare.html.")] = Path(
        "reports/latest"
    ),
) -> None:
    """Find regressions between two result folders.

    Exits 1 if a right answer is no longer right, a case vanished, or a call became slower,
    and 2 if the folders cannot be compared.
    """
    from hmmbench.display.terminal import print_document
    from hmmbench.report.comparison import brief_comparison
    from hmmbench.report.terminal import print_written
    from hmmbench.runs import compare as comparing

    changes = comparing.compare(old, new, threshold=threshold, out=out)
    print_document(brief_comparison(changes, changes.attrs["notes"]))
    print_written(out / "compare.html")
    if changes["regression"].any():
        raise typer.Exit(1)
