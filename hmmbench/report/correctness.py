"""What the checks say: the verdict, and how often each backend is right."""

import pandas as pd

from hmmbench.backends.backend import REFERENCE
from hmmbench.display.document import Block, Cell, Heading, Marked, Table, Tone, counted, enumerated
from hmmbench.report.failures import IMPRECISE
from hmmbench.report.frames import by_family, groups, operations_in, records, short
from hmmbench.report.study import Study
from hmmbench.results.status import FAULTS, RAN, Status
from hmmbench.results.tables import Run, failing


def check_verdict(check: Run) -> list[Marked]:
    """Return whether the run passed, and how many checks failed even so."""
    table = check.table
    ran = table["status"].isin(RAN)
    scope = f"{counted(ran.sum(), 'check')} on {counted(table['case'][ran].nunique(), 'case')}"
    if lines := failure_verdict(check, table, f"in {scope}"):
        return lines
    known = table["known"][table["status"].isin(FAULTS)]
    if known.empty:
        return [Marked(f"Passed: no failure in {scope}.", "good")]
    text = (
        f"No new failure. Of {scope}, {len(known):,} failed, from "
        f"{counted(known.nunique(), 'known cause')}."
    )
    return [Marked(text, "known")]


def failure_verdict(run: Run, rows: pd.DataFrame, where: str) -> list[Marked]:
    """Return why a run failed, with a line for each backend at fault. If it passed, nothing."""
    failed, lines = rows[failing(rows)], []
    for backend, own in groups(failed, "backend"):
        tally = ", ".join(f"{len(some):,} {status}" for status, some in groups(own, "status"))
        lines.append(f"{backend} fails: {tally}, in {enumerated(operations_in(own), 1)}.")
    lines += run.details.get("problems", ())
    if len(failed):
        lines.insert(0, f"FAILED: {counted(len(failed), 'new failure')} {where}.")
    elif lines:
        lines.insert(0, "FAILED: a backend that was asked for got nothing right.")
    return [Marked(line, "bad") for line in lines]


def replay_verdict(check: Run) -> list[Marked]:
    """Return whether the faults of stored counterexamples happened again."""
    table, lines = check.table, []
    # The engine runs beside every backend, and is the subject only if it is alone or at fault.
    subjects = table["backend"].ne(REFERENCE) | table["status"].isin(FAULTS)
    for (backend, case), rows in groups(
        table[subjects] if subjects.any() else table, ["backend", "case"]
    ):
        # A new failure, or else the worst status.
        worst = min(
            records(rows),
            key=lambda r: (r.status not in FAULTS, r.known, list(Status).index(r.status)),
        )
        who = f"{backend} {worst.version}".strip()
        if worst.known:
            lines.append(Marked(f"Reproduced: {who} has the known finding {worst.known}.", "known"))
        elif worst.status in FAULTS:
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


def grids(study: Study, check: Run) -> list[Block]:
    """Return a backend-by-operation table for each family, then the checks that were skipped."""
    blocks: list[Block] = [
        "How many checks each backend got right, and the findings that explain the rest. An "
        "operation that a backend does not offer is left empty."
    ]
    tally = study.tally[study.tally["status"].isin([*RAN, Status.SKIPPED])]
    cells = {key: _cell(study, own) for key, own in groups(tally, ["backend", "operation"])}
    for family, rows in by_family(tally[~tally["timed"]]):
        operations = operations_in(rows)
        body = [
            [entrant.label, *(cells.get((entrant.name, name), []) for name in operations)]
            for entrant in study.among(rows)
        ]
        blocks += [
            Heading(f"Checks of {family.title}"),
            Table(["Backend", *map(short, operations)], body),
        ]
    skipped: list[list[Cell]] = [
        [why, ", ".join(f"{name} ({len(own):,})" for name, own in groups(rows, "backend"))]
        for why, rows in groups(check.table[check.table["status"] == Status.SKIPPED], "message")
    ]
    if skipped:
        blocks += [Heading("Skipped checks"), Table(["Why", "Checks"], skipped, prose=True)]
    for key, more in (("timeout", ""), ("base_timeout", ", and more for a large input")):
        if key in check.details:
            limit = f"{check.details[key]:g} seconds{more}"
            blocks.append(f"A call was allowed {limit}. One that took longer counts as a failure.")
    return blocks


def _cell(study: Study, rows: pd.DataFrame) -> list[Marked]:
    """Return the checks of one backend and operation, then any timed answers that were off."""
    outcomes = records(rows)

    def count(*statuses: Status, timed: bool = False) -> int:
        return sum(row.n for row in outcomes if row.status in statuses and row.timed == timed)

    n_new, n_ran = sum(row.n for row in outcomes if row.new), count(*RAN)
    off = any(row.status not in (Status.OK, Status.SKIPPED) for row in outcomes)
    tone: Tone = "bad" if n_new else "known" if off else "good"
    score = (
        f"{count(*FAULTS):,} of {n_ran:,} fail" if count(*FAULTS) else f"{count(Status.OK):,} right"
    )
    lines = [Marked(score, tone)] * bool(n_ran)
    if not count(*FAULTS) and (n_timed := count(*FAULTS, timed=True)):
        lines.append(Marked(f"{n_timed:,} failed while timed", tone))
    if n_new:
        lines.append(Marked(f"{n_new:,} new", "bad", "New failures"))
    library = study.entrants[outcomes[0].backend].library
    for name in dict.fromkeys(row.known for row in outcomes if row.known):
        finding = study.findings.get(name, {})
        text = name.removeprefix(f"{finding.get('library')}-").removeprefix(f"{library}-")
        lines.append(Marked(text, "quiet", name if finding else ""))
    rest = [
        (count(Status.IMPRECISE), "imprecise", IMPRECISE),
        (count(Status.IMPRECISE, timed=True), "imprecise while timed", IMPRECISE),
        (count(Status.SKIPPED), "skipped", ""),
    ]
    return lines + [Marked(f"{n:,} {words}", "quiet", link) for n, words, link in rest if n]
