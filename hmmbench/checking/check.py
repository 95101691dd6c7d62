"""Checking backends against the oracle."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import pandas as pd

from hmmbench.backends import registry
from hmmbench.backends.registry import BackendLike
from hmmbench.checking import record, runner
from hmmbench.core.arguments import listed
from hmmbench.core.errors import HMMError
from hmmbench.problems.case import Case
from hmmbench.problems.hmm.own import corpus_cases, model_cases
from hmmbench.problems.hmm.suite import select_cases
from hmmbench.results.folder import CHECK_COLUMNS, check_writable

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
    out: _Path | None = None,
    advance: Callable[[int, int, str], None] | None = None,
) -> pd.DataFrame:
    """Run backends on cases, and return one row for each quantity compared with the truth.

    With no ``model``, ``corpus`` or ``cases``, the whole built-in suite is run.

    Args:
        model: An `HMM`, a fitted model of hmmlearn or pomegranate, or a model file.
        data: Sequences in any form that `HMM` takes or, with a model file, a data file.
        backends: Names, ``file.py:Class``, or `Backend` classes or instances. They run beside
            the reference. The default is every registered one.
        corpus: A labelled file, from which a model is counted.
        cases: Names of built-in cases, with wildcards, or case files.
        operations: Names of `Backend` methods.
        seed: Chooses the generated cases.
        thorough: Generate many more cases, and shrink failures for longer.
        timeout: Seconds for each call. By default the limit grows with the input.
        out: A result folder to write, with reports and shrunken counterexamples.
        advance: Called with (jobs done, jobs in all, what is running).

    Returns:
        The table of ``checks.csv``. ``attrs["problems"]`` lists the named backends that have no
        ``ok`` row.
    """
    if timeout is not None and not 0 < timeout < 1e6:
        raise HMMError(f"The timeout is {timeout}, expected seconds between 0 and a million.")
    named, patterns = listed(backends), [os.fspath(case) for case in listed(cases)]
    sources = registry.select(named)
    asked = runner.select_operations(listed(operations))
    if out is not None:
        check_writable(out)
    own = _own_cases(model, data, corpus, encoding)
    suite = select_cases(patterns, seed, thorough) if patterns or not own else []
    outcomes = runner.run(
        sources,
        [*own, *suite],
        asked,
        timeout=timeout,
        shrink=out is not None,
        thorough=thorough,
        advance=advance,
    )
    table = pd.DataFrame(record.table_rows(outcomes), columns=list(CHECK_COLUMNS))
    if table.empty:
        raise HMMError(f"None of the chosen cases asks for {' or '.join(asked)}.")
    table["update"] = table["update"].astype("Int64")
    required = set(map(registry.find, named))
    table.attrs["problems"] = [
        f"{outcome.info.name} has no ok row. {outcome.info.message}".strip()
        for source, outcome in zip(sources, outcomes, strict=True)
        if source in required and not any(row.verdict.status == "ok" for row in outcome.rows)
    ]
    if out is not None:
        notes = [f"{case.name}: {case.about}" for case in own if case.about]
        _publish(
            Path(out),
            table,
            outcomes,
            patterns,
            {"seed": seed, "thorough": thorough, "notes": notes},
        )
    return table


def _own_cases(model: Any, data: Any, corpus: _Path | None, encoding: str) -> list[Case]:
    if (model is None) != (data is None):
        raise HMMError("A model and its data go together: give both, or neither.")
    cases = []
    if corpus is not None:
        from hmmbench.tasks.corpora import labelled_corpus

        read = labelled_corpus(corpus, encoding)
        cases += corpus_cases(read.name, read.data, read.labels)
    if isinstance(model, str | os.PathLike):
        from hmmbench.tasks.corpora import model_and_data

        if not isinstance(data, str | os.PathLike):
            raise HMMError("A model file goes with a data file. For sequences, use HMM.load first.")
        name, parameters, sequences = model_and_data(model, data, encoding)
        cases += model_cases(f"{name}-own-model" if cases else name, parameters, sequences)
    elif model is not None:
        from hmmbench.conversion import as_hmm

        hmm = as_hmm(model)
        cases += model_cases("own", hmm.parameters, hmm.encode(data))
    return cases


def _publish(
    out: Path,
    table: pd.DataFrame,
    outcomes: list[runner.Outcome],
    patterns: list[str],
    details: dict[str, Any],
) -> None:
    from hmmbench.report.publish import publish

    rerun = ["--seed", str(details["seed"]), *["--thorough"] * details["thorough"]]
    rerun += [word for pattern in patterns for word in ("--case", pattern)]
    examples, files = record.counterexample_records(outcomes, out, rerun)
    # Publishing clears the last run's counterexamples, which must spare one that was just replayed.
    for file in map(Path, patterns):
        if file.is_file() and file.resolve().parent == (out / "counterexamples").resolve():
            files[file.name] = file.read_text(encoding="utf-8")
    details |= {
        "problems": table.attrs["problems"],
        "backends": [
            {"name": each.info.name, "version": each.info.version, "precision": each.info.precision}
            for each in outcomes
        ],
        "findings": list(record.finding_records(outcomes)),
        "counterexamples": examples,
        "paths": list(record.path_records(outcomes)),
    }
    publish(out, "check", table, details, files)
