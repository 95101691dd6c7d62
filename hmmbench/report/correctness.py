"""What the checks say: the verdict, and how often each backend is right."""

import pandas as pd

from hmmbench.backends.backend import REFERENCE
from hmmbench.display.document import Block, Cell, Heading, Marked, Table, counted, enumerated
from hmmbench.report.frames import by_family, groups, operations_in, records, short
from hmmbench.report.study import Study
from hmmbench.results.status import FAULTS, RAN, Status
from hmmbench.results.tables import Run, failing


def check_verdict(check: Run) -> list[Marked]:
    """Return whether the run passed and, if it did not, a line for each backend at fault."""
    table = check.table
    failed, ran = table[failing(table)], table["status"].isin(RAN)
    scope = f"{counted(ran.sum(), 'check')} on {counted(table['case'][ran].nunique(), 'case')}"
    lines = [Marked(problem, "bad") for problem in check.details.get("problems", ())]
    if len(failed):
        headline = Marked(f"FAILED: {counted(len(failed), 'new failure')} in {scope}.", "bad")
        return [headline, *failing_backends(failed), *lines]
    if lines:
        return [Marked("FAILED: a backend that was asked for got nothing right.", "bad"), *lines]
    known = table["known"][table["status"].isin(FAULTS)]
    if known.empty:
        return [Marked(f"Passed: no failure in {scope}.", "good")]
    text = (
        f"No new failure. Of {scope}, {len(known):,} failed, from "
        f"{counted(known.nunique(), 'known cause')}."
    )
    return [Marked(text, "known")]


def failing_backends(failed: pd.DataFrame) -> list[Marked]:
    lines = []
    for backend, rows in groups(failed, "backend"):
        tally = ", ".join(f"{len(some):,} {status}" for status, some in groups(rows, "status"))
        lines.append(
            Marked(f"{backend} fails: {tally}, in {enumerated(operations_in(rows), 1)}.", "bad")
        )
    return lines


def replay_verdict(check: Run) -> list[Marked]:
    """Return whether the faults of stored counterexamples happened again."""
    table, lines = check.table, []
    # The engine runs beside every backend, and is the subject only if it is alone or at fault.
    subjects = table["backend"].ne(REFERENCE) | table["status"].isin(FAULTS)
    for (backend, case), rows in groups(
        table[subjects] if subjects.any() else table, ["backend", "case"]
    ):
        faults = records(rows[rows["status"].isin(FAULTS)].sort_values("known", kind="stable"))
        worst = faults[0] if faults else records(rows.sort_values("status", key=_rank))[0]
        who = f"{backend} {worst.version}".strip()
        if worst.known:
            lines.append(Marked(f"Reproduced: {who} has the known finding {worst.known}.", "known"))
        elif faults:
            lines.append(Marked(f"Reproduced: {who} fails on {case}.", "bad"))
        elif worst.status == Status.OK:
            lines.append(Marked(f"Not reproduced: {who} is right on {case}.", "good"))
        elif worst.status == Status.IMPRECISE:
            lines.append(Marked(f"Not reproduced: {who} is only imprecise on {case}.", "known"))
        else:
            lines.append(Marked(f"Could not replay {case} on {who}: {worst.status}.", "bad"))
        lines += [Marked(worst.message)] * bool(worst.message)
    if table["known"].ne("").any() and not (failing(table).any() or check.details["problems"]):
        lines.append(Marked("A known finding does not fail a run, so the exit status is 0."))
    return lines


def _rank(statuses: "pd.Series[str]") -> "pd.Series[int]":
    return statuses.map(list(Status).index)


def unjudged(check: Run) -> dict[str, dict[str, int]]:
    """Return, by reason, each backend's number of checks that are neither right nor wrong."""
    table = check.table
    imprecise, skipped = (table[table["status"] == s] for s in (Status.IMPRECISE, Status.SKIPPED))
    reasons = {"Imprecise: far off, though by no more than its precision can lose.": imprecise}
    reasons |= {f"Skipped: {why}": rows for why, rows in groups(skipped, "message")}
    return {
        reason: {name: len(own) for name, own in groups(rows, "backend")}
        for reason, rows in reasons.items()
        if len(rows)
    }


def grids(study: Study, check: Run) -> list[Block]:
    """Return a backend-by-operation table for each family, then what was not judged."""
    blocks: list[Block] = [
        "How many checks each backend got right, and the findings that explain the rest. An "
        "operation that a backend does not offer is left empty."
    ]
    tally = study.tally[~study.tally["timed"] & study.tally["status"].isin([*RAN, Status.SKIPPED])]
    for family, rows in by_family(tally):
        operations = operations_in(rows)
        cells = {key: _cell(study, own) for key, own in groups(rows, ["backend", "operation"])}
        body = [
            [entrant.label, *(cells.get((entrant.name, name), []) for name in operations)]
            for entrant in study.among(rows)
        ]
        blocks += [
            Heading(f"Checks of {family.title}"),
            Table(["Backend", *map(short, operations)], body),
        ]
    left: list[list[Cell]] = [
        [reason, ", ".join(f"{name} ({count:,})" for name, count in counts.items())]
        for reason, counts in unjudged(check).items()
    ]
    if left:
        blocks += [Heading("Neither right nor wrong"), Table(["Why", "Checks"], left, prose=True)]
    limit = check.details.get("timeout")
    allowed = f"{limit:g} seconds" if limit else "a time that grows with its input"
    return [*blocks, f"Each call was allowed {allowed}. One that took longer counts as a failure."]


def _cell(study: Study, rows: pd.DataFrame) -> list[Marked]:
    outcomes = records(rows)

    def count(*statuses: Status) -> int:
        return sum(row.n for row in outcomes if row.status in statuses)

    n_new, n_ran = sum(row.n for row in outcomes if row.new), count(*RAN)
    if n_new:
        lines = [Marked(f"{count(*FAULTS):,} of {n_ran:,} fail", "bad")]
        lines.append(Marked(f"{n_new:,} new", "bad", "New failures"))
    elif count(*FAULTS):
        lines = [Marked(f"{count(*FAULTS):,} of {n_ran:,} fail", "known")]
    else:
        right = count(Status.OK)
        lines = [Marked(f"{right:,} right", "good" if right == n_ran else "known")] * bool(n_ran)
    for name in dict.fromkeys(row.known for row in outcomes if row.known):
        finding = study.findings.get(name, {})
        text = name.removeprefix(f"{finding.get('library')}-")
        lines.append(Marked(text, "quiet", name if finding else ""))
    neither = (Status.IMPRECISE, Status.SKIPPED)
    return lines + [Marked(f"{count(each):,} {each}", "quiet") for each in neither if count(each)]
