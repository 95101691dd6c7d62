"""What the checks say: who is right, and each disagreement with the truth."""

from typing import Any

import pandas as pd

from hmmbench.display.document import Block, Card, Marked, Section, Table, counted
from hmmbench.report.frames import by_family, by_operation, groups, records
from hmmbench.results.status import FAULTS, RAN, Status
from hmmbench.results.tables import Run, failing

_FAILURES_IN_BRIEF = 20
_EVIDENCE = {
    "input": "smallest input",
    "value": "returned",
    "expected": "right",
    "message": "in words",
    "script": "script",
}


def check_verdict(check: Run) -> list[Marked]:
    """Return the headline, then a line for each kind of backend."""
    table = check.table
    failed = failing(table)
    problems = [Marked(problem, "bad") for problem in check.details.get("problems", ())]
    right, known, limited, lines = right_backends(table), list[str](), list[str](), []
    limits = deliberate_limits(check)
    for backend, rows in groups(table, "backend"):
        bad, faults = rows[failed[rows.index]], rows[rows["status"].isin(FAULTS)]
        if len(bad):
            where = ", ".join(bad["operation"].unique())
            lines.append(Marked(f"{backend} fails: {_tally(bad)}, in {where}.", "bad"))
        elif len(faults):
            met = set(faults["known"])
            kinds = {"fault": met - limits, "deliberate limit": met & limits}
            tally = ", ".join(counted(len(some), kind) for kind, some in kinds.items() if some)
            wrong = kinds["fault"] or rows["status"].eq(Status.IMPRECISE).any()
            (known if wrong else limited).append(f"{backend} ({tally})")
    if right:
        lines.append(Marked(f"Right on every check that ran: {', '.join(right)}.", "good"))
    if limited:
        lines.append(Marked(f"Right wherever it answers: {', '.join(limited)}.", "good"))
    if known:
        lines.append(Marked(f"Wrong only in known ways: {', '.join(known)}.", "known"))
    lines += _unjudged(table)
    compared = table[table["status"].isin(RAN)]
    scope = f"{counted(len(compared), 'check')} on {counted(compared['case'].nunique(), 'case')}"
    if failed.any() or problems:
        headline = Marked(f"FAILED: {counted(failed.sum(), 'new failure')} in {scope}.", "bad")
    else:
        headline = Marked(f"Passed: no new failure in {scope}.", "good")
    return [headline, *problems, *lines]


def deliberate_limits(check: Run) -> set[str]:
    """Return the findings that are no faults: the library means to refuse such input."""
    return {each["name"] for each in check.details.get("findings", ()) if each.get("deliberate")}


def _unjudged(table: pd.DataFrame) -> list[Marked]:
    """Name the backends with checks that are neither right nor wrong, and say why."""
    imprecise, skipped = (table[table["status"] == s] for s in (Status.IMPRECISE, Status.SKIPPED))
    reasons = {"Imprecise: far off, though by no more than its precision can lose.": imprecise}
    reasons |= {f"Skipped: {why}": rows for why, rows in groups(skipped, "message")}
    lines = []
    for reason, rows in reasons.items():
        who = [f"{name} ({counted(len(own), 'check')})" for name, own in groups(rows, "backend")]
        if who:
            lines.append(Marked(f"{reason} {', '.join(who)}.", "known"))
    return lines


def right_backends(table: pd.DataFrame) -> list[str]:
    """Return the backends that answered, and were never at fault or imprecise."""
    faulty = set(table["backend"][table["status"].isin([*FAULTS, Status.IMPRECISE])])
    return [
        name
        for name in table["backend"][table["status"] == Status.OK].unique()
        if name not in faulty
    ]


def grid(table: pd.DataFrame) -> Section:
    """Return a backend-by-operation table for each family."""
    parts = by_family(table.assign(failed=failing(table)))
    legend = "Cells count checks. A known fault or limit is shown, but does not fail the run."
    return Section(
        "Backends by operation", [*(by_operation(rows, _grid_cell) for _, rows in parts), legend]
    )


def new_failures(check: Run) -> Section:
    """Return the failures that no known finding explains."""
    failed = check.table[failing(check.table)]
    return Section("New failures", [_disagreements(failed, "status")] if len(failed) else [])


def new_failures_in_brief(check: Run) -> Section:
    failed = check.table[failing(check.table)]
    # Each backend and operation is heard before any is heard twice.
    turn = failed.groupby(["backend", "operation"]).cumcount()
    shown = failed.loc[turn.sort_values(kind="stable").index[:_FAILURES_IN_BRIEF]].sort_index()
    blocks: list[Block] = [
        Card(Marked(f"{r.backend}: {job_name(r)} on {r.case}: {r.status}", "bad"), (), [r.message])
        for r in records(shown)
    ]
    if len(failed) > len(shown):
        blocks.append(f"The report has the other {len(failed) - len(shown):,}.")
    return Section("New failures", blocks)


def counterexamples(check: Run) -> Section:
    """Return the shrunk inputs of the new failures."""
    cards = [
        Card(
            Marked(f"{example['backend']}: {example['operation']}, from {example['case']}", "bad"),
            _evidence(example),
            _replay(example),
        )
        for example in check.details.get("counterexamples", ())
        if not example.get("known")
    ]
    return Section("Smallest failing inputs", cards)


def findings_in_brief(check: Run) -> Section:
    """Return one disagreement for each known finding that the run met."""
    blocks: list[Block] = []
    described = {finding["name"]: finding for finding in check.details.get("findings", ())}
    for name, met in groups(_known_rows(check.table), "known"):
        row = records(met.sort_values("length", kind="stable"))[0]
        finding = described.get(name, {})
        remarks = ", ".join(filter(None, [counted(len(met), "row"), _nature(finding)]))
        title = Marked(f"{name}: {remarks}", "quiet" if finding.get("deliberate") else "known")
        blocks.append(Card(title, [(f"{row.backend}, {row.case}", row.message)]))
    blocks += [
        f"{finding['name']} no longer reproduces: it is fixed."
        for finding in check.details.get("findings", ())
        if finding.get("state") == "fixed"
    ]
    return Section("Known findings", blocks)


def findings(check: Run) -> Section:
    """Return each known finding with its smallest input, then every row that they explain."""
    met = _known_rows(check.table)
    examples = check.details.get("counterexamples", ())
    shrunk = {example.get("known"): example for example in reversed(examples)}
    blocks: list[Block] = []
    for finding in check.details.get("findings", ()):
        rows = met[met["known"] == finding["name"]]
        if finding.get("state") == "fixed":
            title = Marked(f"{finding['name']}: fixed", "good")
        elif len(rows):
            title = Marked(finding["name"], "quiet" if finding.get("deliberate") else "known")
        else:
            continue
        seen = ", ".join(
            f"{name} ({counted(len(r), 'row')})" for name, r in groups(rows, "backend")
        )
        # What this run shrank, if anything, stands before the finding's stored example.
        example = finding | shrunk.get(finding["name"], {})
        facts = [
            ("library", f"{finding.get('library', '')} {finding.get('versions', '')}"),
            ("kind", _nature(finding)),
            ("needs", finding.get("setting", "")),
            ("cause", finding.get("cause", "")),
            ("seen in", seen),
            ("operation", example.get("operation", "")),
            *_evidence(example),
        ]
        blocks.append(Card(title, facts, _replay(example)))
    if len(met):
        blocks.append(_disagreements(met, "known", f"All {counted(len(met), 'known row')}"))
    return Section("Known findings", blocks)


def _nature(finding: dict[str, Any]) -> str:
    if "setting" not in finding:  # Folders of the first release do not say.
        return ""
    kind = "a deliberate limit" if finding.get("deliberate") else "a fault"
    return f"{kind} {'that spares' if finding['setting'] else 'that affects'} the defaults"


def _disagreements(table: pd.DataFrame, column: str, folded: str = "") -> Table:
    rows = [[r.backend, r.case, job_name(r), getattr(r, column), r.message] for r in records(table)]
    return Table(["backend", "case", "check", column, "disagreement"], rows, 3, folded)


def _known_rows(table: pd.DataFrame) -> pd.DataFrame:
    return table[table["status"].isin(FAULTS) & table["known"].ne("")]


def _grid_cell(rows: pd.DataFrame) -> Marked:
    n_faults, n_right = rows["status"].isin(FAULTS).sum(), rows["status"].eq(Status.OK).sum()
    if rows["failed"].any():
        return Marked(_tally(rows[rows["failed"]]), "bad")
    neither = rows[rows["status"].isin([Status.IMPRECISE, Status.SKIPPED])]
    rest = f", {_tally(neither)}" if len(neither) else ""
    imprecise = rows["status"].eq(Status.IMPRECISE).any()
    if n_faults:
        return Marked(f"{n_faults}/{n_faults + n_right} known{rest}", "known")
    if n_right or imprecise:
        return Marked(f"{n_right} ok{rest}", "known" if imprecise else "good")
    return Marked(rows["status"].iloc[0], "quiet")


def _tally(rows: pd.DataFrame) -> str:
    return ", ".join(f"{len(some)} {status}" for status, some in groups(rows, "status"))


def job_name(row: Any) -> str:
    """Name a row of checks by its operation, quantity and update."""
    quantity = "" if row.quantity in ("", row.operation) else f" {row.quantity}"
    update = "" if pd.isna(row.update) else f" after {counted(row.update, 'update')}"
    return f"{row.operation}{quantity}{update}"


def _evidence(example: dict[str, Any]) -> list[tuple[str, str]]:
    facts = {label: str(example.get(key, "")) for key, label in _EVIDENCE.items()}
    if facts["in words"] == facts["returned"]:
        del facts["in words"]
    return list(facts.items())


def _replay(example: dict[str, Any]) -> list[str]:
    return [example["command"]] if example.get("command") else []
