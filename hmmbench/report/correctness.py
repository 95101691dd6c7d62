"""What the checks say: who is right, and each disagreement with the truth."""

import math
from typing import Any

import pandas as pd

from hmmbench.report.document import (
    Block,
    Card,
    Marked,
    Section,
    Table,
    counted,
    groups,
    records,
)
from hmmbench.report.folder import Part, failing

FAULTS = ("wrong", "error", "timeout")


def check_verdict(check: Part) -> list[Marked]:
    """Return the headline, then a line for each kind of backend."""
    table = check.table
    failed = failing(table)
    problems = [Marked(problem, "bad") for problem in check.details.get("problems", ())]
    right, known, lines = right_backends(table), [], []
    for backend, rows in groups(table, "backend"):
        bad, faults = rows[failed[rows.index]], rows[rows["status"].isin(FAULTS)]
        if len(bad):
            where = ", ".join(bad["operation"].unique())
            lines.append(Marked(f"{backend} fails: {_tally(bad)}, in {where}.", "bad"))
        elif len(faults):
            known.append(f"{backend} ({counted(faults['known'].nunique(), 'finding')})")
    if right:
        lines.append(Marked(f"Right on every check that ran: {', '.join(right)}.", "good"))
    if known:
        lines.append(Marked(f"Wrong only in known ways: {', '.join(known)}.", "known"))
    compared = table[table["status"].isin(["ok", *FAULTS])]
    scope = f"{counted(len(compared), 'check')} on {counted(compared['case'].nunique(), 'case')}"
    if failed.any() or problems:
        headline = Marked(f"FAILED: {counted(failed.sum(), 'new failure')} in {scope}.", "bad")
    else:
        headline = Marked(f"Passed: no new failure in {scope}.", "good")
    return [headline, *problems, *lines]


def right_backends(table: pd.DataFrame) -> list[str]:
    """Return the backends that answered, and were never at fault."""
    faulty = set(table["backend"][table["status"].isin(FAULTS)])
    return [
        name for name in table["backend"][table["status"] == "ok"].unique() if name not in faulty
    ]


def grid(table: pd.DataFrame) -> Section:
    """Return the backend-by-operation table."""
    operations = list(table["operation"].unique())
    table = table.assign(failed=failing(table))
    cells = {key: _grid_cell(rows) for key, rows in groups(table, ["backend", "operation"])}
    rows = [
        [backend, *(cells.get((backend, operation), "") for operation in operations)]
        for backend in table["backend"].unique()
    ]
    legend = "Cells count checks against the exact answer. A known fault does not fail the run."
    return Section("Backends by operation", [Table(["backend", *operations], rows), legend])


def new_failures(check: Part, limit: int) -> Section:
    """Return the failures that no known finding explains, and their smallest inputs."""
    failed = check.table[failing(check.table)]
    # Each backend and operation is heard before any is heard twice.
    turn = failed.groupby(["backend", "operation"]).cumcount()
    shown = failed.loc[turn.sort_values(kind="stable").index[:limit]].sort_index()
    blocks: list[Block] = [
        Card(
            Marked(f"{row.backend}: {_job(row)} on {row.case}: {row.status}", "bad"),
            [("returned", _values(row)), ("at", row.first_difference), ("why", row.message)],
        )
        for row in records(shown)
    ]
    if len(failed) > limit:
        blocks.append(f"checks.csv has the other {len(failed) - limit:,}.")
    return Section("New failures", blocks)


def counterexamples(check: Part, *, known: bool) -> Section:
    """Return the shrunk inputs; ``known`` includes those that a finding explains."""
    cards = [
        Card(
            Marked(
                f"{example['backend']}: {example['operation']}, from {example['case']}",
                "known" if example.get("known") else "bad",
            ),
            [
                ("known as", example.get("known", "")),
                *_smallest_input(example),
                ("why", example.get("message", "")),
                ("script", example.get("script", "")),
            ],
            [example["command"]] if example.get("command") else [],
        )
        for example in check.details.get("counterexamples", ())
        if known or not example.get("known")
    ]
    return Section("Smallest failing inputs", cards)


def findings_in_brief(check: Part) -> Section:
    """Return one disagreement for each known finding that the run met."""
    rows = []
    for name, met in groups(_known_rows(check.table), "known"):
        example = records(met.sort_values("length", kind="stable"))[0]
        rows.append(
            [
                Marked(name, "known"),
                f"{len(met):,}",
                f"{example.backend}, {example.case}",
                _values(example) or example.status,
            ]
        )
    blocks: list[Block] = [Table(["finding", "rows", "example", "returned"], rows)] if rows else []
    blocks += [
        f"{finding['name']} no longer reproduces: it is fixed."
        for finding in check.details.get("findings", ())
        if finding.get("state") == "fixed"
    ]
    return Section("Known findings", blocks)


def findings(check: Part) -> Section:
    """Return each known finding with its smallest input, then every row that they explain."""
    met = _known_rows(check.table)
    blocks: list[Block] = []
    for finding in check.details.get("findings", ()):
        rows = met[met["known"] == finding["name"]]
        if finding.get("state") == "fixed":
            title = Marked(f"{finding['name']}: fixed", "good")
        elif len(rows):
            title = Marked(finding["name"], "known")
        else:
            continue
        seen = ", ".join(
            f"{name} ({counted(len(r), 'row')})" for name, r in groups(rows, "backend")
        )
        facts = [
            ("library", f"{finding.get('library', '')} {finding.get('versions', '')}"),
            ("cause", finding.get("cause", "")),
            ("operation", finding.get("operation", "")),
            *_smallest_input(finding),
            ("seen in", seen),
        ]
        blocks.append(Card(title, facts))
    if len(met):
        header = ["backend", "case", "quantity", "status", "returned", "right", "finding"]
        cells = [
            [r.backend, r.case, _job(r), r.status, _number(r.value), _number(r.expected), r.known]
            for r in records(met)
        ]
        blocks.append(Table(header, cells, 3, f"All {counted(len(met), 'known disagreement')}"))
    return Section("Known findings", blocks)


def _known_rows(table: pd.DataFrame) -> pd.DataFrame:
    return table[table["status"].isin(FAULTS) & table["known"].ne("")]


def _grid_cell(rows: pd.DataFrame) -> Marked:
    n_faults, n_right = rows["status"].isin(FAULTS).sum(), rows["status"].eq("ok").sum()
    if rows["failed"].any():
        return Marked(_tally(rows[rows["failed"]]), "bad")
    if n_faults:
        return Marked(f"{n_faults} known", "known")
    if n_right:
        return Marked(f"{n_right} ok", "good")
    return Marked(rows["status"].iloc[0], "quiet")


def _tally(rows: pd.DataFrame) -> str:
    return ", ".join(f"{len(some)} {status}" for status, some in groups(rows, "status"))


def _job(row: Any) -> str:
    quantity = "" if row.quantity in ("", row.operation) else f" {row.quantity}"
    update = "" if pd.isna(row.update) else f" after {counted(row.update, 'update')}"
    return f"{row.operation}{quantity}{update}"


def _number(value: float) -> str:
    return "" if math.isnan(value) else f"{value:.12g}"


def _values(row: Any) -> str:
    if math.isnan(row.expected) or row.status != "wrong":
        return ""
    # Show as many digits as it takes to tell the two apart.
    digits = next(
        (n for n in (6, 10) if f"{row.value:.{n - 2}g}" != f"{row.expected:.{n - 2}g}"), 16
    )
    return f"{row.value:.{digits}g}, right {row.expected:.{digits}g}"


def _smallest_input(entry: dict[str, Any]) -> list[tuple[str, str]]:
    labels = {"input": "smallest input", "value": "returned", "expected": "right"}
    return [(label, str(entry.get(key, ""))) for key, label in labels.items()]
