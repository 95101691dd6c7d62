"""What a run says on standard output."""

from pathlib import Path

from hmmbench.core.escaping import printable
from hmmbench.display.terminal import print_document
from hmmbench.report.summary import brief_report
from hmmbench.results.folder import Results
from hmmbench.results.tables import SCHEMAS, Command


def print_summary(results: Results, part: Command) -> None:
    """Print what one command found, verdict first."""
    print_document(brief_report(results, part))
    print_written(results.path, SCHEMAS[part][0], "report.md", "report.html")


def print_written(folder: Path, *files: str) -> None:
    print(f"\nWritten to {printable(folder)}: {', '.join(files)}")
