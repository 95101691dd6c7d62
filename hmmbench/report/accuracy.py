"""Closer views of the checks: agreement, error against length, Baum-Welch curves and paths."""

from collections import Counter
from typing import Any

import numpy as np
import pandas as pd

from hmmbench.display.document import (
    Block,
    Card,
    Chart,
    Charts,
    Heading,
    Marked,
    Series,
    Table,
    enumerated,
)
from hmmbench.problems.catalogue import OPERATIONS
from hmmbench.report.frames import by_family, groups, heading, records
from hmmbench.results.status import ANSWERED, Status
from hmmbench.results.tables import Run

_NO_ERROR = 1e-17
_STEPS_SHOWN = 16
_CHARTED = [n for n, o in OPERATIONS.items() if o.headline and o.answer.kind in ("scores", "rows")]
_PATHS = [name for name, operation in OPERATIONS.items() if operation.answer.kind == "path"]


def agreement(table: pd.DataFrame) -> list[Block]:
    """Return, for each pair of backends, on how many shared questions they answer alike."""
    tables = [
        _agreement(rows, heading(family))
        for family, rows in by_family(table[table["status"].isin(ANSWERED)])
        if rows["backend"].nunique() > 1
    ]
    note = (
        "Of the checks that two backends both answered, these are the ones in which they match. "
        "Agreement is not truth: two backends can share a fault."
    )
    return [Heading("Who agrees with whom"), note, *tables] if tables else []


def _agreement(answered: pd.DataFrame, title: str) -> Table:
    question = answered.groupby(["case", "operation", "update", "quantity"], dropna=False).ngroup()
    names = list(answered["backend"].unique())
    asked = pd.get_dummies(answered["backend"])[names].groupby(question).max().astype(float)
    shared = asked.T @ asked
    alike: Counter[tuple[str, str]] = Counter()
    for one, allies, n in records(
        answered.groupby(["backend", "agrees_with"]).size().reset_index()
    ):
        alike.update({(one, other): n for other in allies.split(";")})

    def cell(one: str, other: str) -> str:
        both = shared[one][other]
        return f"{alike[one, other]:,} of {both:,.0f}" if both and one != other else ""

    cells = [[one, *(cell(one, other) for other in names)] for one in names]
    return Table(["Backend", *names], cells, folded=title)


def error_growth(table: pd.DataFrame) -> list[Block]:
    """Plot right answers by their error, and wrong ones apart, where none hides another."""
    table = table[table["length"] > 0]
    # A point for each doubling of the length.
    table = table.assign(length=2 ** np.log2(table["length"].astype(float)).round())
    right, wrong = [], []
    for operation in _CHARTED:
        rows = table[table["operation"].eq(operation) & table["quantity"].eq(operation)]
        series = []
        for backend, own in groups(
            rows[rows["status"].eq(Status.OK) & rows["error"].notna()], "backend"
        ):
            worst = own.groupby("length")["error"].max().cummax().clip(_NO_ERROR)
            series.append(Series(backend, list(worst.index), list(worst)))
        if any(len(each.x) > 1 for each in series):
            right.append(Chart(operation, "sequence length", "error", series))
    for family, rows in by_family(table[table["status"].isin([Status.WRONG, Status.IMPRECISE])]):
        lengths = {backend: own["length"].unique() for backend, own in groups(rows, "backend")}
        series = [Series(b, list(x), [at] * len(x)) for at, (b, x) in enumerate(lengths.items())]
        wrong.append(Chart(heading(family), "sequence length", "", series, rows=list(lengths)))
    captions = {
        "The largest error among right answers up to each length, which is rounded to a power of "
        f"two. No error at all is drawn as {_NO_ERROR:g}. A backend that skips checks meets "
        "fewer hard cases, and so can look better.": right,
        "The lengths at which some answer is wrong or imprecise.": wrong,
    }
    charts = [Charts(caption, panels) for caption, panels in captions.items() if panels]
    return [Heading("Error against length"), *charts] if charts else []


def baum_welch_curves(table: pd.DataFrame) -> list[Block]:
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
        series.append(
            Series("the oracle", list(truth["update"]), list(truth["expected"]), exact=True)
        )
        panels.append(Chart(case, "updates", "log-likelihood", series, scale="linear"))
    caption = (
        "The log-likelihood of each backend's fitted model, from the same start. "
        "Right backends lie on the oracle's grey curve."
    )
    return [Heading("Baum-Welch curves"), Charts(caption, panels)] if panels else []


def path_differences(check: Run) -> list[Block]:
    # Several backends often go wrong in one way, which is shown once.
    alike: dict[str, list[dict[str, Any]]] = {}
    for entry in check.details.get("paths", ()):
        alike.setdefault(repr(entry | {"backend": ""}), []).append(entry)
    blocks: list[Block] = [
        _path_card(entries[0] | {"backend": enumerated(each["backend"] for each in entries)})
        for entries in alike.values()
    ]
    if blocks:
        blocks.insert(0, "State codes around the first difference. Any best path is right.")
    else:
        decoded = check.table["status"][check.table["operation"].isin(_PATHS)]
        if decoded.eq(Status.OK).any() and not decoded.eq(Status.WRONG).any():
            blocks.append("Every path that was returned is a best one. Only ties can differ.")
    return [Heading("Where decoded paths differ"), *blocks] if blocks else []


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
            "good" if tie else "known",
        ),
        listing=[
            f"{label:9}{' '.join(f'{state!s:>{width}}' for state in states)}".rstrip()
            for label, states in lines.items()
        ],
    )
