"""Closer views of the checks: agreement, error against length, Baum-Welch curves and paths."""

from typing import Any

import numpy as np
import pandas as pd

from hmmbench.display.document import Block, Card, Chart, Charts, Marked, Section, Series, Table
from hmmbench.problems.catalogue import OPERATIONS
from hmmbench.report.frames import groups
from hmmbench.results.status import ANSWERED, Status
from hmmbench.results.tables import Run

_ERROR_RANGE = (1e-17, 1e3)
_STEPS_SHOWN = 32
_CHARTED = [n for n, o in OPERATIONS.items() if o.headline and o.answer.kind in ("scores", "rows")]
_PATHS = [name for name, operation in OPERATIONS.items() if operation.answer.kind == "path"]


def agreement(table: pd.DataFrame) -> Section:
    """Return, for each pair of backends, on how many shared questions they answer alike."""
    answered = table[table["status"].isin(ANSWERED)]
    question = ["case", "operation", "update", "quantity"]
    answered = answered.assign(question=answered.groupby(question, dropna=False).ngroup())
    allies = {
        backend: dict(zip(rows["question"], rows["agrees_with"].str.split(";"), strict=True))
        for backend, rows in groups(answered, "backend")
    }
    if len(allies) < 2:
        return Section("Who agrees with whom", [])

    def cell(one: str, other: str) -> str:
        shared = allies[one].keys() & allies[other].keys()
        if one == other or not shared:
            return ""
        return f"{sum(other in allies[one][asked] for asked in shared)} of {len(shared)}"

    rows = [[one, *(cell(one, other) for other in allies)] for one in allies]
    note = (
        "Answers that match within tolerance, of the questions that both answered. "
        "Agreement is not truth: two backends can share a fault."
    )
    return Section("Who agrees with whom", [note, Table(["backend", *allies], rows)])


def error_growth(table: pd.DataFrame) -> Section:
    panels = []
    for operation in _CHARTED:
        asked = table["operation"].eq(operation) & table["quantity"].eq(operation)
        rows = table[asked & table["status"].isin(ANSWERED)]
        # An answer with no finite error, such as NaN, is as wrong as the chart goes.
        error = rows["error"].mask(rows["error"].isna() & rows["status"].eq(Status.WRONG), np.inf)
        rows = rows.assign(error=error.clip(*_ERROR_RANGE)).dropna(subset=["error", "length"])
        series = []
        for backend, own in groups(rows, "backend"):
            worst = own.groupby("length")["error"].max()
            series.append(Series(backend, list(worst.index), list(worst)))
        if rows["length"].nunique() > 1:
            panels.append(Chart(operation, "sequence length", "error", series, joined=False))
    caption = (
        "The largest error at each length. Exact answers lie at "
        f"{_ERROR_RANGE[0]:g}; errors past {_ERROR_RANGE[1]:g}, and NaN, lie at the top."
    )
    return Section("Error against length", [Charts(caption, panels)] if panels else [])


def baum_welch_curves(table: pd.DataFrame) -> Section:
    rows = table[
        table["update"].notna()
        & table["quantity"].eq("log_likelihood")
        & np.isfinite(table["value"] + table["expected"])
    ].sort_values("update", kind="stable")
    cases = (
        rows.assign(gap=(rows["value"] - rows["expected"]).abs())
        .groupby("case", sort=False)
        .agg(points=("update", "nunique"), backends=("backend", "nunique"), gap=("gap", "max"))
        .query("points > 1")
    )
    fullest = cases.sort_values(["points", "backends"], ascending=False).index[:2]
    panels = []
    for case in dict.fromkeys([*fullest, *cases.nlargest(1, "gap").index]):
        own = rows[rows["case"] == case]
        truth = own.drop_duplicates("update")
        series = [Series(b, list(r["update"]), list(r["value"])) for b, r in groups(own, "backend")]
        series.append(Series("exact", list(truth["update"]), list(truth["expected"])))
        panels.append(Chart(case, "updates", "log-likelihood", series, scale="linear"))
    caption = (
        "The log-likelihood of each backend's fitted model, from the same start. "
        "Right backends lie on the exact curve."
    )
    return Section("Baum-Welch curves", [Charts(caption, panels)] if panels else [])


def path_differences(check: Run) -> Section:
    blocks: list[Block] = [_path_card(entry) for entry in check.details.get("paths", ())]
    if blocks:
        blocks.insert(0, "State codes around the first difference. Any best path is right.")
    else:
        decoded = check.table["status"][check.table["operation"].isin(_PATHS)]
        if decoded.eq(Status.OK).any() and not decoded.eq(Status.WRONG).any():
            blocks.append("Every path that was returned is a best one. Only ties can differ.")
    return Section("Where decoded paths differ", blocks)


def _path_card(entry: dict[str, Any]) -> Card:
    steps = list(zip(entry["best"], entry["path"], strict=False))
    first = next((step for step, (best, given) in enumerate(steps) if best != given), 0)
    skipped = max(first - 4, 0)
    steps = steps[skipped : skipped + _STEPS_SHOWN]
    width = max((len(str(state)) for step in steps for state in step), default=1)
    lines = {
        "best": [best for best, _ in steps],
        "returned": [given for _, given in steps],
        "differs": ["^" if best != given else "" for best, given in steps],
    }
    tie = entry.get("status") == Status.OK
    return Card(
        Marked(
            f"{entry['backend']} on {entry['case']}, sequence {entry['sequence']}, from position "
            f"{entry['first_step'] + skipped}: {'a tie' if tie else 'a worse path'}",
            "good" if tie else "bad",
        ),
        listing=[
            f"{label:9}{' '.join(f'{state!s:>{width}}' for state in states)}".rstrip()
            for label, states in lines.items()
        ],
    )
