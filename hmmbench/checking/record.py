"""The plain records of a check: rows of the table, and the details and files stored beside it."""

import os
import re
import shlex
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import isnan
from pathlib import Path
from typing import Any

from hmmbench.checking.counterexamples import input_text, right_answer, script
from hmmbench.checking.examiner import Row
from hmmbench.checking.runner import Examination
from hmmbench.problems.catalogue import family_of
from hmmbench.problems.files import case_text
from hmmbench.problems.verdict import Verdict
from hmmbench.results.status import Status

_PATHS_PER_BACKEND = 3
_PATH_WINDOW = 60


def table_rows(examinations: list[Examination]) -> Iterator[dict[str, Any]]:
    """Yield one record for each compared quantity."""
    jobs = defaultdict(list)
    for examination in examinations:
        for row in examination.rows:
            jobs[row.truth, row.question, row.verdict.quantity].append((examination, row.verdict))
    for examination in examinations:
        for row in examination.rows:
            case, verdict = row.truth.case, row.verdict
            others = jobs[row.truth, row.question, verdict.quantity]
            yield {
                "backend": examination.info.name,
                "version": examination.info.version,
                "case": case.name,
                "length": int(case.data.lengths.max()),
                "operation": row.question.operation,
                "update": row.question.update or None,
                "quantity": verdict.quantity,
                "status": str(verdict.status),
                "known": row.known,
                "value": verdict.value,
                "expected": verdict.expected,
                "error": verdict.error,
                "tolerance": verdict.tolerance,
                "first_difference": verdict.first_difference,
                "message": verdict.message,
                "agrees_with": ";".join(
                    other.info.name
                    for other, theirs in others
                    if other is not examination and _agree(verdict, theirs)
                ),
            }


def finding_records(examinations: list[Examination]) -> Iterator[dict[str, Any]]:
    """Yield each known finding of the backends that ran: "seen", "fixed" or "not run"."""
    affected = defaultdict(list)
    for examination in examinations:
        for finding in examination.findings:
            affected[finding.name].append((examination, finding))
    for name, pairs in affected.items():
        examination, finding = pairs[0]
        seen = [row for each, _ in pairs for row in each.rows if row.known == name]
        tried = [row for each, _ in pairs for row in each.rows if row.shows(finding)]
        fixed = tried and all(row.verdict.status == Status.OK for row in tried)
        record = {
            "name": name,
            "library": examination.info.library or examination.info.name,
            "versions": finding.versions,
            "cause": finding.cause,
            "state": "seen" if seen else "fixed" if fixed else "not run",
            "operation": next(iter(finding.operations), ""),
            "setting": finding.setting,
            "deliberate": finding.deliberate,
            "condition": finding.condition,
        }
        small = [c.row for each, _ in pairs for c in each.counterexamples if c.row.known == name]
        yield record | (_illustration(small[0]) if small else {})


def path_records(examinations: list[Examination]) -> Iterator[dict[str, Any]]:
    """Yield a window on a few wrong paths, around where they leave a best one."""
    for examination in examinations:
        wrong = [(row, row.verdict.departure) for row in examination.rows if row.verdict.departure]
        for row, (sequence, position, path, best) in wrong[:_PATHS_PER_BACKEND]:
            first = max(0, position - _PATH_WINDOW // 4)
            yield {
                "case": row.truth.case.name,
                "backend": examination.info.name,
                "sequence": sequence,
                "first_step": first,
                "path": path[first : first + _PATH_WINDOW].tolist(),
                "best": best[first : first + _PATH_WINDOW].tolist(),
                "status": row.verdict.status,
            }


def rerun_options(folder: Path, patterns: Sequence[str], seed: int, thorough: bool) -> list[str]:
    """Return the options that choose a run's cases again, from inside its result folder."""
    cases = [word for pattern in patterns for word in ("--case", _seen_from(folder, pattern))]
    return ["--seed", str(seed), *["--thorough"] * thorough, *cases]


def counterexample_records(
    examinations: list[Examination], folder: Path, rerun: Sequence[str]
) -> tuple[list[dict[str, Any]], dict[str, str]]:
    """Return a record for each counterexample, and the files to store, by name.

    The commands run in the result ``folder``, so they still work once it has been moved.
    """
    records, files, taken = [], {}, Counter[str]()
    for examination in examinations:
        info = examination.info
        by_case = {finding.name for finding in examination.findings if finding.cases}
        for found in examination.counterexamples:
            row, operation = found.row, found.row.question.operation
            kind = (
                row.known.removeprefix(f"{info.library}-").removeprefix(f"{info.name}-")
                or f"{operation}-{row.verdict.symptom}"
            )
            stem = re.sub(r"[^\w-]+", "-", f"{info.name[:60]}-{kind}").strip("-")
            taken[stem] += 1
            stem += f"-{taken[stem]}" * (taken[stem] > 1)
            message = row.verdict.message
            chosen = ["--case", f"counterexamples/{stem}.json"]
            if not found.alone:
                message += " It does not fail in a fresh process: an earlier call left something."
                chosen = list(rerun)
            about = f"{info.name} {info.version}: {message}"
            name = found.origin if row.known in by_case else stem  # A replay must stay known.
            files[f"{stem}.json"] = case_text(
                replace(row.isolated, name=name, about=about), family_of(row.truth.case)
            )
            if program := script(info, row):
                files[f"{stem}.py"] = program
            # A folder of its own, or the replay would replace the files that it came from.
            command = ["--backend", _seen_from(folder, info.spec), *chosen, "--out", "replay"]
            records.append(
                _illustration(row)
                | {
                    "backend": info.name,
                    "case": found.origin,
                    "known": row.known,
                    "message": message,
                    "file": f"counterexamples/{stem}.json",
                    "command": shlex.join(["hmmbench", "check", *command]),
                    "script": program and f"counterexamples/{stem}.py",
                }
            )
    return records, files


def _seen_from(folder: Path, argument: str) -> str:
    """Return a name, a file or ``file:Class`` as it must be written in another folder."""
    file, colon, name = argument.rpartition(":") if ".py:" in argument else (argument, "", "")
    if Path(file).is_absolute() or not Path(file).is_file():
        return argument
    return f"{os.path.relpath(Path(file).resolve(), folder.resolve())}{colon}{name}"


def _illustration(row: Row) -> dict[str, str]:
    verdict = row.verdict
    if isnan(verdict.expected):
        value, expected = verdict.message, "; ".join(right_answer(row))
    else:
        value, expected = f"{verdict.value:.12g}", f"{verdict.expected:.12g}"
    if verdict.departure:
        path, best = verdict.departure.excerpts()
        value, expected = f"{path}, which scores {value}", f"{best}, which scores {expected}"
    return {
        "operation": row.question.operation,
        "input": input_text(row.isolated),
        "value": value,
        "expected": expected,
    }


def _agree(one: Verdict, other: Verdict) -> bool:
    """Whether two backends are both right, or wrong at the same place by the same amount."""
    if one.status == other.status == Status.OK:
        return True
    close = (
        one.value == other.value or abs(one.value - other.value) <= one.tolerance + other.tolerance
    )
    return one.failed and other.failed and close and one.first_difference == other.first_difference
