"""What a run says on standard output: one screen, which leaves the rest to the page."""

from collections import Counter
from pathlib import Path

from hmmbench.backends.backend import REFERENCE
from hmmbench.core.escaping import printable
from hmmbench.display.document import Block, Document, Marked, Section, counted, enumerated
from hmmbench.display.terminal import print_document
from hmmbench.report import correctness, failures, libraries, speed
from hmmbench.report.frames import by_family
from hmmbench.report.study import Study
from hmmbench.report.summary import remarks
from hmmbench.results.folder import Results
from hmmbench.results.status import Status
from hmmbench.results.tables import Command, Run

_ENGINE = f"{REFERENCE} is hmmbench's own engine."


def print_summary(results: Results, part: Command) -> None:
    """Print what one command found, verdict first."""
    if part == "check" and results.check:
        print_document(_check(results.check, results.path))
    elif results.bench:
        print_document(_bench(results.bench, results.path))
    print_written(results.path / "report.html")


def print_written(page: Path) -> None:
    print(f"\nThe full report: {printable(page)}")


def _check(check: Run, folder: Path) -> Document:
    if check.details.get("replay"):
        return Document("", correctness.replay_verdict(check), [])
    study, verdict = Study(check=check), correctness.check_verdict(check)
    notes: list[Block] = []
    # A new failure gets the screen to itself.
    if failed := failures.new_failures_in_brief(study, folder):
        sections = [Section("", failed)]
    else:
        verdict.append(Marked(f"An independent oracle judges every answer. {_ENGINE}", "quiet"))
        sections = libraries.overviews_in_brief(study)
        notes += failures.findings_in_brief(study)
    for status in (Status.IMPRECISE, Status.SKIPPED):
        counts = Counter(check.table["backend"][check.table["status"] == status])
        if counts:
            whose = f"{counted(counts.total(), 'check')}, of {enumerated(counts, 2)}"
            notes.append(Marked(f"{status.capitalize()}: {whose}.", "known"))
    return _document(verdict, [*sections, Section("", [*notes, *remarks(study)])])


def _bench(bench: Run, folder: Path) -> Document:
    study = Study(bench=bench)
    cells = study.cells
    verdict, families = speed.speed_verdict(bench, cells), by_family(cells)
    notes: list[Block] = [
        Marked(f"A job is one operation on one case. {_ENGINE} {speed.conditions(bench)}", "quiet")
    ]
    if failed := failures.new_failures_in_brief(study, folder):
        return _document(verdict, [Section("", failed), Section("", remarks(study))])
    for family, rows in families:
        verdict += speed.winners(rows, f" on {family.title}" * (len(families) > 1))
    few = cells.groupby(["case", "operation"]).ngroups <= speed.FEW_JOBS
    times = speed.fastest(cells, intervals=False) if few else []
    if unranked := speed.unranked(cells):
        reasons = ", ".join(f"{why.lower()} ({len(rows):,})" for why, rows in unranked.items())
        notes.append(Marked(f"Not ranked: {reasons}.", "known"))
    blocks = [times, speed.leads_in_brief(cells), [*notes, *remarks(study)]]
    return _document(verdict, [Section("", each) for each in blocks])


def _document(verdict: list[Marked], sections: list[Section]) -> Document:
    return Document("", verdict, [section for section in sections if section.blocks])
