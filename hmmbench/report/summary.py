"""Putting a result folder's sections in order, in full and in brief."""

import pandas as pd

from hmmbench.display.document import Block, Card, Document, Marked, Section, Table
from hmmbench.report import accuracy, correctness, ratios, scaling, speed
from hmmbench.report.frames import groups
from hmmbench.results.folder import Results
from hmmbench.results.status import TIMING_FAULTS, Status
from hmmbench.results.tables import Command, Run

_TITLE = "hmmbench report"


def full_report(results: Results) -> Document:
    """Return everything that the folder holds."""
    check, bench = results.check, results.bench
    verdict: list[Marked] = []
    sections = []
    if check:
        verdict += correctness.check_verdict(check)
        sections += [
            correctness.grid(check.table),
            correctness.counterexamples(check),
            correctness.new_failures(check),
            correctness.findings(check),
            accuracy.agreement(check.table),
            accuracy.error_growth(check.table),
            accuracy.baum_welch_curves(check.table),
            accuracy.path_differences(check),
        ]
    if bench:
        cells = ratios.cells(bench)
        verdict += speed.speed_verdict(bench, cells)
        sections += [
            speed.timing_failures(cells),
            speed.headline_ratios(cells),
            speed.ratios_by_operation(cells),
            speed.ratio_charts(cells),
            speed.fastest(cells),
            speed.remarks(cells),
            scaling.growth(cells, "states"),
            scaling.growth(cells, "length"),
            scaling.share_of_peak(bench, cells),
            scaling.memory(cells),
            speed.all_timings(cells),
        ]
    if check and bench:
        verdict = _with_advice(verdict, check, cells)
    elif check:
        verdict.append(Marked("Speed is not measured here: run hmmbench bench.", "quiet"))
    else:
        verdict.append(Marked("Only the timed answers are checked: run hmmbench check.", "quiet"))
    parts = {name: part for name, part in (("check", check), ("bench", bench)) if part}
    verdict += _remarks(list(parts.values()))
    sections.append(run_section(parts))
    return Document(_TITLE, verdict, [section for section in sections if section.blocks])


def brief_report(results: Results, name: Command) -> Document:
    """Return what one command found, short enough for a terminal."""
    check, bench = (results.check if name == "check" else None), results.bench
    verdict: list[Marked] = []
    sections = []
    if check:
        verdict = correctness.check_verdict(check) + _remarks([check])
        sections += [
            correctness.grid(check.table),
            correctness.findings_in_brief(check),
            correctness.new_failures_in_brief(check),
            correctness.counterexamples(check),
        ]
    elif bench:
        cells = ratios.cells(bench)
        verdict = speed.speed_verdict(bench, cells) + _remarks([bench])
        sections += [
            speed.timing_failures(cells),
            speed.fastest(cells),
            speed.remarks(cells),
            speed.ratios_by_operation(cells),
            speed.headline_ratios(cells),
        ]
    return Document(_TITLE, verdict, [section for section in sections if section.blocks])


def run_section(parts: dict[str, Run]) -> Section:
    """Return the versions, machine and command of each labelled part."""
    blocks: list[Block] = []
    for label, part in parts.items():
        details = part.details
        facts = [
            ("date", details.get("date", "")),
            ("seed", str(details.get("seed", ""))),
            ("machine", ", ".join(f"{k} {v}" for k, v in details.get("machine", {}).items())),
            ("libraries", ", ".join(f"{k} {v}" for k, v in details.get("versions", {}).items())),
        ]
        command = [details["command"]] if details.get("command") else []
        blocks.append(Card(Marked(label), facts, command))
    versions = pd.concat([part.table[["backend", "version"]] for part in parts.values()])
    rows = [[name, ", ".join(own["version"].unique())] for name, own in groups(versions, "backend")]
    return Section("Versions, machine and command", [*blocks, Table(["backend", "version"], rows)])


def _with_advice(verdict: list[Marked], check: Run, cells: pd.DataFrame) -> list[Marked]:
    """Name the backend to use: first, unless something failed."""
    faulty = set(cells["backend"][cells["status"].isin(TIMING_FAULTS)])
    trusted = set(correctness.right_backends(check.table)) - faulty
    contest = ratios.ranked(cells[cells["backend"].isin(trusted)])
    if contest.empty:
        return verdict
    winner = contest["backend"][contest["rank"] == 1].mode().iloc[0]
    reason = (
        "the fastest of those that are always right"
        if contest["backend"].nunique() > 1
        else "the only one timed that is always right"
    )
    advice = Marked(f"Use {winner}: it is {reason} here.", "good")
    failures = [line for line in verdict if line.tone == "bad"]
    return [*failures, advice, *(line for line in verdict if line.tone != "bad")]


def _remarks(parts: list[Run]) -> list[Marked]:
    """Return how to get each missing backend, and the runs' own notes."""
    rows = pd.concat([part.table[["backend", "status", "message"]] for part in parts])
    missing = groups(
        rows[rows["status"] == Status.UNAVAILABLE].drop_duplicates("backend"), "message"
    )
    lines = [f"Not run: {', '.join(own['backend'])}. {message}" for message, own in missing]
    lines += [note for part in parts for note in part.details.get("notes", ())]
    return [Marked(line, "quiet") for line in dict.fromkeys(lines)]
