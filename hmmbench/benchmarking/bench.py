"""Timing backends on the built-in shapes, on a given shape, or on a user's own data."""

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from typing import Any, TypeAlias

import pandas as pd
import psutil

from hmmbench.backends import registry
from hmmbench.benchmarking import shapes
from hmmbench.benchmarking.calibration import matrix_product_gflops
from hmmbench.benchmarking.cell import Budget
from hmmbench.benchmarking.problems import Problem, generate, weather
from hmmbench.benchmarking.runner import TIMED_OPERATIONS, time_backends
from hmmbench.checking.runner import select_operations
from hmmbench.core.arguments import listed
from hmmbench.core.errors import HMMError
from hmmbench.problems.case import Case
from hmmbench.problems.hmm.own import corpus_cases
from hmmbench.report.publish import publish
from hmmbench.results.folder import check_writable, failing
from hmmbench.tasks.corpora import labelled_corpus, model_and_data

_Path: TypeAlias = str | os.PathLike[str]
_Choice: TypeAlias = shapes.Shape | Problem

# A cell's default budget. A quick run allows half.
_GRID_SECONDS, _OWN_SECONDS = 3.0, 15.0
# Loading and compiling these would take a quick run half as long again.
_NOT_IN_QUICK = ("dynamax-float32", "nltk", "pomegranate-sparse")
_MAX_SECONDS = 86_400
_MAX_THREADS = 1024


def bench(
    *,
    quick: bool = False,
    draw: int | None = None,
    shape: Mapping[str, Any] | None = None,
    corpus: _Path | None = None,
    model: _Path | None = None,
    data: _Path | None = None,
    encoding: str = "utf-8",
    grid: bool = False,
    backends: Sequence[registry.BackendLike] = (),
    cases: Sequence[str] = (),
    operations: Sequence[str] = (),
    threads: int | None = None,
    seed: int = 0,
    budget: float | None = None,
    out: _Path | None = None,
    advance: Callable[[int, int, str], None] = lambda done, total, running: None,
) -> pd.DataFrame:
    """Time backends, check their answers, and return a row per sample.

    The arguments are the options of ``hmmbench bench``. ``shape`` holds any of ``states``,
    ``symbols``, ``sequences``, ``length``, ``structure`` and ``ragged``. Nothing is written
    without ``out``. ``attrs["passed"]`` is false if an answer was wrong in a way that is not
    known, or a named backend got nothing right.
    """
    threads = _cores() if threads is None else threads
    _check_numbers(threads, seed, draw, budget)
    backends, cases, operations = listed(backends), listed(cases), listed(operations)
    sources = registry.select(backends)
    left_out = [s.name for s in sources if s.name in _NOT_IN_QUICK and quick and not backends]
    sources = [source for source in sources if source.name not in left_out]
    if out is not None:
        check_writable(out, "bench")
    own: list[_Choice] = [*map(Problem, _users_cases(corpus, model, data, encoding))]
    if shape:
        own.append(shapes.sized(**shape))
    chosen = [*(shapes.drawn(draw) if draw is not None else ()), *own]
    if grid or not chosen:
        chosen[:0] = [weather(), *(shapes.QUICK if quick else shapes.FULL)]
    problems = _problems(_named(chosen, cases), operations, seed)

    default = _OWN_SECONDS if len(own) == len(chosen) else _GRID_SECONDS
    allowed = Budget(
        seconds=budget or (default / 2 if quick else default),
        # The gate, which times one backend beside the engine, gains most from more processes.
        processes=5 if len(sources) <= 2 else 3,
        size_limits=budget is None and not backends,
    )
    table = time_backends(sources, problems, allowed, threads, advance)
    silent = _without_an_answer(table, sources, backends)
    if out is not None:
        details = {
            "seed": seed,
            "budget": allowed.seconds,
            "matrix_product_gflops": matrix_product_gflops(threads),
            "problems": [f"{name} gave no right answer." for name in silent],
            "notes": [f"A quick run leaves out {', '.join(left_out)}."] if left_out else [],
        }
        publish(out, "bench", table, details)
    table.attrs["passed"] = not (silent or failing(table).any())
    return table


def _cores() -> int:
    process = psutil.Process()
    return len(process.cpu_affinity()) if hasattr(process, "cpu_affinity") else os.cpu_count() or 1


def _check_numbers(threads: int, seed: int, draw: int | None, budget: float | None) -> None:
    if not 1 <= threads <= _MAX_THREADS:
        raise HMMError(f"threads is {threads}, expected 1 to {_MAX_THREADS}.")
    if min(seed, draw or 0) < 0:
        raise HMMError(f"A seed cannot be negative, and one is {min(seed, draw or 0)}.")
    if budget is not None and not 0 < budget <= _MAX_SECONDS:
        raise HMMError(f"budget is {budget}, expected seconds above 0 and up to {_MAX_SECONDS:,}.")


def _users_cases(
    corpus: _Path | None, model: _Path | None, data: _Path | None, encoding: str
) -> list[Case]:
    cases = []
    if (model is None) != (data is None):
        raise HMMError("model and data go together: give both files, or neither.")
    if corpus is not None:
        read = labelled_corpus(corpus, encoding)
        cases.append(corpus_cases(read.name, read.data, read.labels)[0])
    if model is not None and data is not None:
        cases.append(Case(*model_and_data(model, data, encoding)))
    for case in cases:
        shapes.check_size(case.n_states, case.n_symbols, case.n_steps)
    return cases


def _named(chosen: list[_Choice], patterns: Sequence[str]) -> list[_Choice]:
    def matches(name: str, pattern: str) -> bool:
        return name == pattern or fnmatchcase(name, pattern)

    names = [item.name for item in chosen]
    if twice := [name for name in names if names.count(name) > 1]:
        raise HMMError(f"Two cases are called {twice[0]!r}. Rename the file.")
    for pattern in patterns:
        if not any(matches(name, pattern) for name in names):
            raise HMMError(f"No case matches {pattern!r}. This run has: {', '.join(names)}.")
    return [item for item in chosen if any(matches(item.name, p) for p in patterns or ["*"])]


def _problems(chosen: list[_Choice], operations: Sequence[str], seed: int) -> list[Problem]:
    if untimed := [name for name in operations if name.replace("-", "_") not in TIMED_OPERATIONS]:
        raise HMMError(f"Cannot time {untimed[0]!r}. Choose from {', '.join(TIMED_OPERATIONS)}.")
    wanted = [name for name in select_operations(operations) if name in TIMED_OPERATIONS]
    problems = []
    for item in chosen:
        case, structure = item if isinstance(item, Problem) else generate(item, seed)
        asked = tuple(name for name in wanted if name != "estimate" or case.labels is not None)
        if not asked:
            raise HMMError(f"Cannot time estimate on {case.name}: it has no labels.")
        problems.append(Problem(replace(case, operations=asked), structure))
    return problems


def _without_an_answer(
    table: pd.DataFrame, sources: list[registry.Source], backends: Sequence[registry.BackendLike]
) -> list[str]:
    """Return the named backends that have no right answer. Running out of time is no failure."""
    named = set(map(registry.find, backends))
    answered = set(table["backend"][table["status"].isin(["ok", "timeout"])])
    names = zip(sources, table["backend"].unique(), strict=True)
    return [name for source, name in names if source in named and name not in answered]
