"""What is shown of a comparison of two runs."""

import os
from collections.abc import Sequence
from pathlib import Path

import pandas as pd

from hmmbench.display.document import (
    Block,
    Chart,
    Charts,
    Document,
    Marked,
    Section,
    Series,
    Table,
    counted,
    duration,
    factor,
)
from hmmbench.report.correctness import job_name
from hmmbench.report.frames import groups, records
from hmmbench.report.pages import write_pages
from hmmbench.report.summary import run_section
from hmmbench.results.folder import Results

_TITLE = "hmmbench comparison"
_ROWS_IN_BRIEF, _ROWS_IN_FULL = 30, 500


def brief_comparison(changes: pd.DataFrame, notes: Sequence[str]) -> Document:
    """Return the verdict and the regressions, short enough for a terminal."""
    return Document(_TITLE, _verdict(changes, notes), _changed(changes, _ROWS_IN_BRIEF))


def write_comparison(
    out: str | os.PathLike[str],
    changes: pd.DataFrame,
    notes: Sequence[str],
    old: Results,
    new: Results,
) -> None:
    """Write the comparison as Markdown and as a page."""
    parts = {
        f"{side} {name}": part
        for side, results in (("old", old), ("new", new))
        for name, part in (("check", results.check), ("bench", results.bench))
        if part
    }
    timed = changes.dropna(subset="ratio")
    sections = [*_changed(changes, _ROWS_IN_FULL), *_all_times(timed), run_section(parts)]
    document = Document(_TITLE, _verdict(changes, notes), sections)
    Path(out).mkdir(parents=True, exist_ok=True)
    write_pages(Path(out, "compare"), document)


def _verdict(changes: pd.DataFrame, notes: Sequence[str]) -> list[Marked]:
    regressions = changes[changes["regression"]]
    if len(regressions):
        kinds = ", ".join(f"{len(rows):,} {kind}" for kind, rows in groups(regressions, "change"))
        lines = [Marked(f"FAILED: {counted(len(regressions), 'regression')} ({kinds}).", "bad")]
    else:
        lines = [Marked("Passed: no regression.", "good")]
    for table, rows in groups(changes, "table"):
        kinds = ", ".join(f"{n:,} {kind}" for kind, n in rows["change"].value_counts().items())
        lines.append(Marked(f"{table.capitalize()}: {kinds}."))
    if changes["machine"].notna().any():
        machine = factor(changes["machine"].median())
        lines.append(Marked(f"The machine alone could make times {machine}; ratios allow for it."))
    return [*lines, *(Marked(note, "quiet") for note in notes)]


def _changed(changes: pd.DataFrame, limit: int) -> list[Section]:
    kinds = {
        "Regressions": changes["regression"],
        "Longer, but within the noise": changes["change"] == "unsure",
        "Improvements": changes["change"].isin(["faster", "fixed"]),
    }
    sections = []
    for title, chosen in kinds.items():
        rows = changes[chosen].sort_values(["change", "ratio"], ascending=[True, False])
        blocks: list[Block] = [_table(rows.head(limit))]
        if len(rows) > limit:
            blocks.append(f"And {len(rows) - limit:,} more.")
        if len(rows):
            sections.append(Section(title, blocks))
    return sections


def _table(changes: pd.DataFrame, folded: str = "") -> Table:
    rows: list[list[str | Marked]] = []
    for row in records(changes):
        improved = row.change in ("faster", "fixed")
        rows.append(
            [
                *(row.backend, row.case, job_name(row)),
                Marked(row.change, "bad" if row.regression else "good" if improved else "plain"),
                duration(row.old_seconds) or row.old,
                duration(row.new_seconds) or row.new,
                factor(row.ratio) or row.message,
            ]
        )
    header = ["backend", "case", "operation", "change", "old", "new", "ratio or reason"]
    return Table(header, rows, 3, folded)


def _all_times(timed: pd.DataFrame) -> list[Section]:
    panels = []
    for operation, rows in groups(timed, "operation"):
        cases = list(rows["case"].unique())
        series = [
            Series(backend, list(own["ratio"]), list(map(cases.index, own["case"])))
            for backend, own in groups(rows, "backend")
        ]
        panels.append(Chart(operation, "new time over old", "", series, rows=cases, baseline=1))
    caption = "With the machine's own change taken out. Right of the line is slower."
    blocks: list[Block] = [Charts(caption, panels), _table(timed, "Every cell")]
    return [Section("Times", blocks)] if panels else []
