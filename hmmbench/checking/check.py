"""Checking backends against the oracle."""

import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import pandas as pd

from hmmbench.backends import registry
from hmmbench.backends.offers import families_asked
from hmmbench.backends.registry import BackendLike
from hmmbench.checking import record, runner
from hmmbench.checking.examiner import DEFAULT_TIMEOUT, Row
from hmmbench.core.arguments import listed
from hmmbench.core.errors import HMMError
from hmmbench.problems.catalogue import FAMILIES, own_cases, select_families, select_operations
from hmmbench.problems.given import Given
from hmmbench.problems.suite import select_cases
from hmmbench.results.folder import check_writable
from hmmbench.results.status import RAN, Status
from hmmbench.results.tables import CHECK_COLUMNS, Run
from hmmbench.runs.publish import publish

_Path = str | os.PathLike[str]


def check(
    model: Any = None,
    data: Any = None,
    backends: BackendLike | Iterable[BackendLike] | None = None,
    *,
    corpus: _Path | None = None,
    encoding: str = "utf-8",
    cases: _Path | Iterable[_Path] | None = None,
    operations: str | Iterable[str] | None = None,
    seed: int = 0,
    thorough: bool = False,
    timeout: float | None = None,
    in_process: bool = False,
    out: _Path | None = None,
    advance: Callable[[int, int, str], None] | None = None,
) -> pd.DataFrame:
    """Run backends on cases, and return one row for each quantity compared with the truth.

    With no ``model``, ``corpus`` or ``cases``, the whole built-in suite is run.

    Args:
        model: An `HMM` or a `Chain`, a fitted model of hmmlearn or pomegranate, or a model file.
        data: Sequences in any form that the model takes or, with a model file, a data file.
        backends: Names, ``file.py:Class``, ``file.toml``, or `Backend` classes or instances. They
            run beside the reference. The default is every registered one.
        corpus: A labelled file, from which a model is counted.
        cases: Names of built-in cases, with wildcards, or case files.
        operations: Names of `Backend` methods.
        seed: Chooses the generated cases.
        thorough: Cover every three choices instead of every two, and shrink failures for longer.
        timeout: Seconds for each call. By default the limit grows with the input.
        in_process: Run the named backends in this process, for a debugger. Their exceptions are
            raised, and nothing is timed out or shrunk.
        out: A result folder to write, with reports and shrunken counterexamples.
        advance: Called with (jobs done, jobs in all, what is running).

    Returns:
        The table of ``checks.csv``. ``attrs["problems"]`` lists the named backends that have no
        ``ok`` row, and ``attrs["passed"]`` is false if there are any, or a new failure.
        A replay, whose cases are all stored counterexamples, needs no ``ok`` row.
    """
    if timeout is not None and not 0 < timeout < 1e6:
        raise HMMError(f"The timeout is {timeout}, expected seconds between 0 and a million.")
    named, patterns = listed(backends), [os.fspath(case) for case in listed(cases)]
    sources = registry.select(named, in_process)
    asked = select_operations(listed(operations))
    if out is not None:
        check_writable(out)
    replay = bool(patterns) and all(map(_is_counterexample, patterns))
    own = own_cases(Given(model, data, corpus, encoding, timed=False), select_families())
    suite = select_cases(patterns, seed, thorough) if patterns or not own else []
    examinations = runner.run(
        sources,
        [*own, *suite],
        asked,
        named=bool(named),
        contested_only=not patterns,
        timeout=timeout,
        shrink=out is not None and not (in_process or replay),
        thorough=thorough,
        advance=advance,
    )
    examinations = [replace(each, rows=list(_telling(each.rows))) for each in examinations]
    table = pd.DataFrame(record.table_rows(examinations), columns=list(CHECK_COLUMNS))
    if table.empty:
        raise HMMError(f"None of the chosen cases asks for {' or '.join(asked)}.")
    table["update"] = table["update"].astype("Int64")
    required = set(map(registry.find, named))
    # A counterexample is meant to fail, and asks nothing else.
    enough = RAN if replay else (Status.OK,)
    problems = [
        f"{examination.info.name} has no ok row. {examination.info.message}".strip()
        for source, examination in zip(sources, examinations, strict=True)
        if source in required and not any(row.verdict.status in enough for row in examination.rows)
    ]
    notes = [f"{case.name}: {case.about}" for case in own if case.about]
    notes += [hint for examination in examinations for hint in examination.info.hints]
    checked = {row.truth.case.family for each in examinations for row in each.rows}
    notes += [
        f"No installed library offers {FAMILIES[name].title}, so they were left out."
        for name in families_asked(suite, asked)
        if name not in checked and not named
    ]
    details: dict[str, Any] = {"seed": seed, "thorough": thorough, "replay": replay}
    details |= {"timeout": timeout} if timeout else {"base_timeout": DEFAULT_TIMEOUT}
    run = Run(table, details | {"notes": notes, "problems": problems})
    if out is not None:
        _publish(Path(out), run, examinations, patterns)
    return run.returned()


def _publish(
    out: Path, run: Run, examinations: list[runner.Examination], patterns: list[str]
) -> None:
    rerun = record.rerun_options(out, patterns, run.details["seed"], run.details["thorough"])
    examples, files = record.counterexample_records(examinations, out, rerun)
    # Publishing clears the last run's counterexamples, which must spare one that was just replayed.
    for file in map(Path, patterns):
        if file.is_file() and file.resolve().parent == (out / "counterexamples").resolve():
            files[file.name] = file.read_text(encoding="utf-8")
    details = run.details | {
        "findings": list(record.finding_records(examinations)),
        "counterexamples": examples,
        "paths": list(record.path_records(examinations)),
    }
    seconds = {(e.info.name, *job): time for e in examinations for job, time in e.seconds.items()}
    infos = [each.info for each in examinations]
    publish(out, "check", Run(run.table, details), infos, files, seconds)


def _telling(rows: list[Row]) -> Iterator[Row]:
    """Say once that a backend lacks something, and not for each of the many combined cases."""
    said = set()
    for row in rows:
        verdict = row.verdict
        if verdict.status in (Status.UNSUPPORTED, Status.UNAVAILABLE):
            lack = row.question.operation, verdict.message
            if row.truth.case.combined and lack in said:
                continue
            said.add(lack)
        yield row


def _is_counterexample(pattern: str) -> bool:
    return Path(pattern).is_file() and Path(pattern).absolute().parent.name == "counterexamples"
