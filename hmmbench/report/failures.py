"""What went wrong: the new failures, a card for each known finding, and the imprecise answers."""

import shlex
from pathlib import Path
from typing import Any

import pandas as pd

from hmmbench.display.document import Block, Card, Cell, Heading, Marked, Table, counted, enumerated
from hmmbench.report.frames import groups, in_turn, job_name, operations_in, records
from hmmbench.report.study import Study
from hmmbench.results.status import Status
from hmmbench.results.tables import failing

IMPRECISE = "Imprecise answers"
_ROWS_IN_FULL, _ROWS_AT_ONCE, _ROWS_IN_BRIEF = 200, 10, 2
_FINDINGS_IN_BRIEF = 4
_FOLDER = "Run the commands in the folder that holds this page."


def new_failures(study: Study) -> list[Block]:
    """Return the smallest inputs of the failures that no finding explains, then their rows."""
    blocks: list[Block] = [
        Card(
            Marked(f"{example['backend']}: {example['operation']}, from {example['case']}", "bad"),
            _evidence(example),
            commands=_commands(example),
        )
        for example in study.examples
        if not example.get("known")
    ]
    if blocks:
        blocks.insert(0, f"Each kind of failure was shrunk, as far as time allowed. {_FOLDER}")
    if failed := _failed(study):
        # The cards say it better, and a long table would bury the rest of the page.
        folded = "Each failed check" if blocks and len(failed) > _ROWS_AT_ONCE else ""
        header = ["Backend", "Case", "Check", "What happened"]
        table = Table(header, failed[:_ROWS_IN_FULL], 3, folded, prose=True)
        blocks += ["No known finding explains these, so they fail the run.", table]
    if len(failed) > _ROWS_IN_FULL:
        blocks.append(f"The CSV files have the other {len(failed) - _ROWS_IN_FULL:,}.")
    return blocks


def new_failures_in_brief(study: Study, folder: Path) -> list[Block]:
    """Return a few of the new failures, shrunk if they were."""
    n_failed = len(failed := _failed(study))
    examples = pd.DataFrame([each for each in study.examples if not each.get("known")])
    shown: list[Block] = [
        Card(
            Marked(f"{each.backend}: {each.operation}, from {each.case}", "bad"),
            [("Input", each.input), ("Result", each.message)],
            commands=[("Replay", f"(cd {shlex.quote(str(folder.absolute()))} && {each.command})")],
        )
        for each in (records(in_turn(examples, ["backend"])) if len(examples) else ())
    ] or [
        Card(Marked(f"{backend}: {job} on {case}", "bad"), [("Result", why)])
        for backend, case, job, why in failed
    ]
    shown = shown[:_ROWS_IN_BRIEF]
    return [*shown, f"The report has more on all {n_failed:,}."] if n_failed > len(shown) else shown


def _failed(study: Study) -> list[list[str]]:
    rows = []
    for table in study.answers:
        for row in records(in_turn(table[failing(table)], ["backend", "operation"])):
            job = f"{row.operation}, while timing" if "seconds" in table else job_name(row)
            rows.append([row.backend, row.case, job, f"{row.status}: {row.message}"])
    return rows


def imprecise(study: Study) -> list[Block]:
    """Return, for each backend and operation, the shortest input on which it was imprecise."""
    rough = pd.concat(table[table["status"] == Status.IMPRECISE] for table in study.answers)
    rows: list[list[Cell]] = []
    for entrant in study.among(rough):
        for operation, own in groups(rough[rough["backend"] == entrant.name], "operation"):
            first = records(own.sort_values("length", kind="stable"))[0]
            steps = "" if pd.isna(first.length) else f"length {first.length:,}"
            case = [Marked(first.case), Marked(steps, "quiet")]
            rows.append([entrant.label, operation, f"{len(own):,}", case, first.message])
    note = (
        "These answers are far off, but right code can lose that much in the precision that the "
        "backend uses. So they are not failures, and a mode of higher precision is the remedy. "
        "Both checks and timed jobs count here."
    )
    header = ["Backend", "Operation", "Answers", "Shortest case", "What happened"]
    return [note, Table(header, rows, 2, prose=True)] if rows else []


def findings(study: Study) -> list[Block]:
    """Return the findings that the run met or found fixed, by library."""
    met = dict(groups(study.judged, "known"))
    libraries: dict[str, list[Card]] = {}
    for name, finding in sorted(study.findings.items(), key=lambda item: mildness(item[1])):
        if name in met or finding.get("state") == "fixed":
            card = _finding(study, finding, met.get(name))
            libraries.setdefault(finding.get("library", ""), []).append(card)
    blocks: list[Block] = []
    for library, cards in sorted(libraries.items()):
        blocks += [Heading(f"{library}: {counted(len(cards), 'finding')}"), *cards]
    introduction = (
        "A finding is a fault or a limit whose cause is known. The checks that it explains still "
        f"count as failed, but they do not fail the run. {_FOLDER}"
    )
    return [introduction, *blocks] if blocks else []


def findings_in_brief(study: Study) -> list[Block]:
    """Return a line for each finding if there are few, and always for those that are fixed."""
    met = [
        study.findings.get(name, {"name": name}) for name in study.judged["known"].unique() if name
    ]
    lines: list[Block] = [
        " ".join(filter(None, [f"{each['name']}:", _kind(each), each.get("cause")]))
        for each in (met if len(met) <= _FINDINGS_IN_BRIEF else ())
    ]
    fixed = [name for name, finding in study.findings.items() if finding.get("state") == "fixed"]
    if fixed:
        lines.append(Marked(f"Fixed, and no longer reproduced: {enumerated(fixed)}.", "good"))
    return lines


def mildness(finding: dict[str, Any]) -> tuple[bool, bool]:
    """Return a key that puts faults before limits, and what affects the defaults first."""
    return bool(finding.get("deliberate")), bool(finding.get("setting"))


def _finding(study: Study, finding: dict[str, Any], met: pd.DataFrame | None) -> Card:
    name, cause = finding["name"], ("Cause", finding.get("cause", ""))
    if met is None:
        return Card(Marked(name, "good"), [("Fixed", "Its example now passes."), cause])
    # What this run stored, if anything, stands before the finding's own example.
    example = finding | next((each for each in study.examples if each.get("known") == name), {})
    backends = [
        each.name + " (the default)" * bool(each.mode and each.default) for each in study.among(met)
    ]
    condition = finding.get("condition")
    facts = [
        ("When", f"{condition[0].upper()}{condition[1:]}." if condition else ""),
        ("Kind", _kind(finding)),
        ("Needs", finding.get("setting", "")),
        cause,
        ("Affects", f"{enumerated(operations_in(met))}, in {enumerated(backends)}"),
        *_evidence(example),
    ]
    title = Marked(name, "plain" if finding.get("deliberate") else "known")
    return Card(title, facts, commands=_commands(example))


def _kind(finding: dict[str, Any]) -> str:
    if "setting" not in finding:  # Folders of the first release do not say.
        return ""
    kind = "A deliberate limit" if finding.get("deliberate") else "A fault"
    return f"{kind} that {'spares' if finding['setting'] else 'affects'} the default settings."


def _evidence(example: dict[str, Any]) -> list[tuple[str, str]]:
    given, message = example.get("input", ""), example.get("message", "")
    value, expected = example.get("value", ""), example.get("expected", "")
    facts = [("Example", given and f"{example['operation']} with {given}")]
    if value and message and not message.startswith(value):  # It has both numbers, and the place.
        return [*facts, ("Result", message)]
    return [*facts, ("Result", message or value), ("Right", expected)]


def _commands(example: dict[str, Any]) -> list[tuple[str, str]]:
    script = example.get("script") and shlex.join(["python", example["script"]])
    commands = {
        "To see whether it still happens": example.get("command"),
        "To see it with the library alone": script,
    }
    return [(caption, command) for caption, command in commands.items() if command]
