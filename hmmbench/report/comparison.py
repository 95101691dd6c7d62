"""What is shown of a comparison of two runs."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import pandas as pd

from hmmbench.display.document import (
    Block,
    Cell,
    Chart,
    Charts,
    Document,
    Marked,
    Section,
    Series,
    Table,
    counted,
    duration,
    enumerated,
    factor,
)
from hmmbench.report.frames import groups, in_turn, job_name, operations_in, records
from hmmbench.report.glossary import circumstances
from hmmbench.report.pages import write_pages
from hmmbench.results.folder import Results

_TITLE = "Did anything get worse?"
_INTRODUCTION = (
    "hmmbench set a new run beside an old one. A regression is an answer that was right and no "
    "longer is (broke), one that is no longer asked for (vanished), or a call that takes longer by "
    "more than both the threshold and the noise (slower)."
)
_ROWS_IN_BRIEF, _ROWS_IN_FULL = 5, 500
# A change in the machine's speed that is not worth a line.
_NEGLIGIBLE = 0.02


def brief_comparison(changes: pd.DataFrame, notes: Sequence[str]) -> Document:
    """Return the verdict, which names every backend that got worse, and a few of the rows."""
    regressions = _worst_first(changes[changes["regression"]])
    blocks: list[Block] = [
        f"{row.backend}, {job_name(row)} on {row.case}, {row.change}: {_reason(row)}"
        for row in records(regressions.head(_ROWS_IN_BRIEF))
    ]
    if len(regressions) > len(blocks):
        blocks.append(f"And {len(regressions) - len(blocks):,} more.")
    return Document(_TITLE, _verdict(changes, notes), [Section("", blocks)] if blocks else [])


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
        for name, pair in (("check", (old.check, new.check)), ("bench", (old.bench, new.bench)))
        for side, part in zip(("old", "new"), pair, strict=True)
        if part
    }
    timed = changes.dropna(subset="ratio")
    sections = [*_changed(changes), *_all_times(timed), Section("The runs", circumstances(parts))]
    document = Document(_TITLE, _verdict(changes, notes), sections, _INTRODUCTION)
    Path(out).mkdir(parents=True, exist_ok=True)
    write_pages(Path(out, "compare"), document)


def _verdict(changes: pd.DataFrame, notes: Sequence[str]) -> list[Marked]:
    regressions = changes[changes["regression"]]
    if len(regressions):
        headline = f"FAILED: {counted(len(regressions), 'regression')} ({_kinds(regressions)})."
        lines = [Marked(headline, "bad")]
    else:
        lines = [Marked("Passed: no regression.", "good")]
    lines += [
        Marked(f"{backend}: {_kinds(rows)}, in {enumerated(operations_in(rows), 2)}.", "bad")
        for backend, rows in groups(regressions, "backend")
    ]
    totals = [f"{name.capitalize()}: {_kinds(rows)}." for name, rows in groups(changes, "table")]
    lines.append(Marked(" ".join(totals)))
    drift = changes["machine"].dropna().median() - 1
    if abs(drift) >= _NEGLIGIBLE:
        text = (
            f"A fixed workload took {abs(drift):.0%} {'more' if drift > 0 else 'less'} time in "
            "the new run. That is the machine's doing, and the ratios allow for it."
        )
        lines.append(Marked(text, "quiet"))
    return [*lines, *(Marked(note, "quiet") for note in notes)]


def _kinds(changes: pd.DataFrame) -> str:
    return ", ".join(f"{n:,} {kind}" for kind, n in changes["change"].value_counts().items())


def _worst_first(changes: pd.DataFrame) -> pd.DataFrame:
    ordered = changes.sort_values(["change", "ratio"], ascending=[True, False])
    return in_turn(ordered, ["backend", "change"])


def _changed(changes: pd.DataFrame) -> list[Section]:
    kinds = {
        "Regressions": changes["regression"],
        "Longer, but perhaps by chance": changes["change"] == "unsure",
        "Improvements": changes["change"].isin(["faster", "fixed"]),
    }
    sections = []
    for title, chosen in kinds.items():
        rows = _worst_first(changes[chosen])
        blocks: list[Block] = [_table(rows.head(_ROWS_IN_FULL))]
        if len(rows) > _ROWS_IN_FULL:
            blocks.append(f"And {len(rows) - _ROWS_IN_FULL:,} more.")
        if len(rows):
            sections.append(Section(title, blocks))
    return sections


def _table(changes: pd.DataFrame, folded: str = "") -> Table:
    rows: list[list[Cell]] = []
    for row in records(changes):
        improved = row.change in ("faster", "fixed")
        rows.append(
            [
                *(row.backend, row.case, job_name(row)),
                Marked(row.change, "bad" if row.regression else "good" if improved else "plain"),
                duration(row.old_seconds) or row.old,
                duration(row.new_seconds) or row.new or "absent",
                _reason(row),
            ]
        )
    header = ["Backend", "Case", "Operation", "Change", "Old", "New", "What happened"]
    return Table(header, rows, 3, folded, prose=True)


def _reason(row: Any) -> str:
    if factor(row.ratio):
        return f"It takes {factor(row.ratio)} the time."
    if not row.new:
        return "The new run does not have it."
    return str(row.message) or f"Its status was {row.old} and is now {row.new}."


def _all_times(timed: pd.DataFrame) -> list[Section]:
    panels = []
    for operation in operations_in(timed):
        rows = timed[timed["operation"] == operation]
        cases = [case for case in timed["case"].unique() if case in set(rows["case"])]
        series = [
            Series(backend, list(own["ratio"]), list(map(cases.index, own["case"])))
            for backend, own in groups(rows, "backend")
        ]
        panels.append(Chart(operation, "new time over old", "", series, rows=cases, baseline=1))
    caption = "With the machine's own change taken out. Right of the line is slower."
    blocks: list[Block] = [Charts(caption, panels), _table(timed, "Every time, old and new")]
    return [Section("Times", blocks)] if panels else []
