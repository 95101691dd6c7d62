"""Putting a result folder's report in order: answers first, then the evidence for them."""

import pandas as pd

from hmmbench.backends.backend import REFERENCE
from hmmbench.display.document import Block, Document, Marked, Section, enumerated
from hmmbench.report import accuracy, correctness, failures, glossary, libraries, scaling, speed
from hmmbench.report.frames import by_family, groups
from hmmbench.report.study import Study
from hmmbench.results.folder import Results
from hmmbench.results.status import Status

_INTRODUCTION = (
    "hmmbench tests libraries for hidden Markov models (HMMs) and their relatives. It compares "
    "their answers with those of an oracle: slow, plain code in high precision. It also ranks its "
    f"own engine, here called {REFERENCE}, which shares no code with the oracle and is judged like "
    "the rest."
)


def full_report(results: Results) -> Document:
    """Return everything that the folder holds."""
    study = Study(results.check, results.bench)
    check, bench = study.check, study.bench
    verdict: list[Marked] = []
    checks: list[Block] = []
    closer: list[Block] = []
    times: list[Block] = []
    if check:
        replay = check.details.get("replay")
        verdict += (correctness.replay_verdict if replay else correctness.check_verdict)(check)
        checks = correctness.grids(study, check)
        if not replay:  # One case gives nothing to plot.
            closer += [
                *accuracy.error_growth(check.table),
                *accuracy.baum_welch_curves(check.table),
                *accuracy.path_differences(check),
                *accuracy.agreement(check.table),
            ]
    else:
        verdict.append(Marked("For a full check of the answers, run hmmbench check.", "quiet"))
    if bench:
        cells = study.cells
        verdict += speed.speed_verdict(bench, cells)
        times = [
            *speed.method(bench),
            *speed.headline_ratios(cells),
            *speed.ratios_by_operation(study),
            *speed.shapes(cells),
            *speed.ratio_charts(cells),
            *speed.all_timings(cells),
        ]
        closer += [
            *scaling.growth(cells, "states"),
            *scaling.growth(cells, "length"),
            *scaling.memory(cells),
            *scaling.share_of_peak(bench, cells),
        ]
    else:
        verdict.append(Marked("For speed, run hmmbench bench into the same folder.", "quiet"))
    verdict += remarks(study)
    verdict.sort(key=lambda line: (line.tone != "bad", line.tone == "quiet"))
    sections = [
        Section("New failures", failures.new_failures(study)),
        *libraries.overviews(study),
        Section("All checks", checks),
        Section("Known findings", failures.findings(study)),
        Section(failures.IMPRECISE, failures.imprecise(study)),
        Section("Speed", times),
        Section("A closer look", closer),
        Section("Words used here", glossary.words(study)),
        Section("This run", [*glossary.circumstances(study.parts), *_missing(study)]),
    ]
    shown = [section for section in sections if section.blocks]
    subject = "".join(f" for {family.title}" for family, _ in by_family(study.tally)[:1])
    title = f"Which library can you trust{subject}, and how fast is it?"
    return Document(title, verdict, shown, _INTRODUCTION)


def remarks(study: Study) -> list[Marked]:
    """Return which backends are missing, and the runs' own notes."""
    lines = _missing(study)
    if len(lines) > 1:
        absent = study.among(study.tally[study.tally["status"] == Status.UNAVAILABLE])
        lines = [f"Not run: {enumerated(each.name for each in absent)}. The report ends with why."]
    lines += [note for part in study.parts.values() for note in part.details.get("notes", ())]
    return [Marked(line, "quiet") for line in dict.fromkeys(lines)]


def _missing(study: Study) -> list[str]:
    """Return why each missing backend is missing, which says how to get it."""
    rows = pd.concat(
        part.table[part.table["status"] == Status.UNAVAILABLE][["backend", "message"]]
        for part in study.parts.values()
    )
    return [
        f"Not run: {enumerated(own['backend'])}. {why}"
        for why, own in groups(rows.drop_duplicates("backend"), "message")
    ]
