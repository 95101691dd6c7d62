"""Timing backends on the built-in shapes, on a given shape, or on a user's own data."""

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from typing import Any, TypeAlias

import pandas as pd

from hmmbench.backends import registry
from hmmbench.backends.offers import families_asked
from hmmbench.benchmarking.calibration import matrix_product_gflops
from hmmbench.benchmarking.cell import Budget
from hmmbench.benchmarking.runner import time_backends
from hmmbench.core.arguments import listed
from hmmbench.core.cores import usable_cores
from hmmbench.core.errors import HMMError
from hmmbench.problems.case import Case
from hmmbench.problems.catalogue import (
    OPERATIONS,
    asks,
    family_of,
    own_cases,
    select_families,
    select_operations,
)
from hmmbench.problems.family import Workload
from hmmbench.problems.given import Given
from hmmbench.results.folder import check_writable
from hmmbench.results.status import Status
from hmmbench.results.tables import Run
from hmmbench.runs.publish import publish

_Path: TypeAlias = str | os.PathLike[str]

# A cell's default budget. A quick run allows half.
_GRID_SECONDS, _OWN_SECONDS = 3.0, 15.0
_MAX_SECONDS = 86_400
_MAX_THREADS = 1024


def bench(
    *,
    quick: bool = False,
    draw: int | None = None,
    shape: Mapping[str, Any] | None = None,
    corpus: _Path | None = None,
    model: Any = None,
    data: Any = None,
    encoding: str = "utf-8",
    grid: bool = False,
    family: str | None = None,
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
    ``symbols``, ``sequences``, ``length``, ``structure`` and ``ragged``; it is an HMM's unless
    ``family`` says otherwise. Nothing is written without ``out``.
    ``attrs`` is as `check` gives it.
    """
    one_thread = threads is None and not quick and usable_cores() > 1
    threads = usable_cores() if threads is None else threads
    _check_numbers(threads, seed, draw, budget)
    backends, cases, operations = listed(backends), listed(cases), listed(operations)
    sources = registry.select(backends)
    if out is not None:
        check_writable(out, "bench")
    families = select_families(family)
    own = list(map(_ready, own_cases(Given(model, data, corpus, encoding, timed=True), families)))
    own += [families[0].shaped(shape)] if shape else []
    chosen = [each for f in families if draw is not None for each in f.drawn(draw)] + own
    if grid or not chosen:
        chosen[:0] = [each for f in families for each in f.grid(quick)]
    timed = _timed(operations)
    built = [workload.build(seed) for workload in _named(chosen, cases)]
    for case in built:
        offered = [name for name in timed if name in family_of(case).operations]
        if offered and not any(asks(case, name) for name in offered):
            raise HMMError(f"Cannot time {offered[0]} on {case.name}: it has no labels.")
    if not families_asked(built, timed):
        raise HMMError(f"None of the chosen cases asks for {' or '.join(timed)}.")

    default = _OWN_SECONDS if len(own) == len(chosen) else _GRID_SECONDS
    allowed = Budget(
        seconds=budget or (default / 2 if quick else default),
        # The gate, which times one backend beside the engine, gains most from more processes.
        processes=5 if len(sources) <= 2 else 3,
        size_limits=budget is None and not backends,
        quick=quick and not backends,
        one_thread=one_thread,
    )
    if quick and len(sources) > 2:  # Starting the peers takes as long as timing them.
        allowed = replace(allowed, processes=2, samples=6)
    table, infos = time_backends(
        sources,
        built,
        timed,
        allowed,
        threads,
        advance,
        named=bool(backends),
        contested_only=not cases,
    )
    named = set(map(registry.find, backends))
    # Running out of time is no failure.
    answered = set(table["backend"][table["status"].isin([Status.OK, Status.TIMEOUT])])
    left_out = ", ".join(info.name for info in infos if allowed.quick and not info.quick)
    details: dict[str, Any] = {
        "seed": seed,
        "budget": allowed.seconds,
        "problems": [
            f"{info.name} gave no right answer."
            for source, info in zip(sources, infos, strict=True)
            if source in named and info.name not in answered
        ],
        "notes": [f"A quick run leaves out {left_out}."] if left_out else [],
    }
    details["notes"] += [hint for info in infos for hint in info.hints]
    if out is not None:
        details["matrix_product_gflops"] = matrix_product_gflops(threads)
        publish(out, "bench", Run(table, details), infos)
    return Run(table, details).returned()


def _check_numbers(threads: int, seed: int, draw: int | None, budget: float | None) -> None:
    if not 1 <= threads <= _MAX_THREADS:
        raise HMMError(f"threads is {threads}, expected 1 to {_MAX_THREADS}.")
    if min(seed, draw or 0) < 0:
        raise HMMError(f"A seed cannot be negative, and one is {min(seed, draw or 0)}.")
    if budget is not None and not 0 < budget <= _MAX_SECONDS:
        raise HMMError(f"budget is {budget}, expected seconds above 0 and up to {_MAX_SECONDS:,}.")


def _ready(case: Case) -> Workload:
    return Workload(case.name, lambda seed: case)


def _named(chosen: list[Workload], patterns: Sequence[str]) -> list[Workload]:
    def matches(name: str, pattern: str) -> bool:
        return name == pattern or fnmatchcase(name, pattern)

    names = [item.name for item in chosen]
    if twice := [name for name in names if names.count(name) > 1]:
        raise HMMError(f"Two cases are called {twice[0]!r}. Rename the file.")
    for pattern in patterns:
        if not any(matches(name, pattern) for name in names):
            raise HMMError(f"No case matches {pattern!r}. This run has: {', '.join(names)}.")
    return [item for item in chosen if any(matches(item.name, p) for p in patterns or ["*"])]


def _timed(operations: Sequence[str]) -> list[str]:
    timed = [name for name, operation in OPERATIONS.items() if operation.timed]
    if untimed := [name for name in operations if name.replace("-", "_") not in timed]:
        raise HMMError(f"Cannot time {untimed[0]!r}. Choose from {', '.join(timed)}.")
    return [name for name in select_operations(operations) if name in timed]
