"""The schedule: in each of several fresh processes, the backends take turns at every job."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from itertools import chain, repeat
from math import nan
from tempfile import TemporaryDirectory
from typing import Any

import pandas as pd

from hmmbench.backends.offers import contested, families_asked, put_to
from hmmbench.backends.registry import BackendInfo, BackendSource
from hmmbench.benchmarking import one_thread
from hmmbench.benchmarking.calibration import calibrate
from hmmbench.benchmarking.cell import Budget, Cell
from hmmbench.benchmarking.contestant import Contestant
from hmmbench.benchmarking.job import Job, outrun, turns
from hmmbench.benchmarking.load import LoadMeter
from hmmbench.core.errors import HMMError
from hmmbench.problems.case import Case, Question
from hmmbench.problems.catalogue import OPERATIONS, asks, truth_of
from hmmbench.results.tables import bearable_load

_SLOW_SECONDS = 0.02


def time_backends(
    sources: Sequence[BackendSource],
    cases: Sequence[Case],
    operations: Sequence[str],
    budget: Budget,
    threads: int,
    advance: Callable[[int, int, str], None],
    *,
    named: bool = True,
    contested_only: bool = False,
) -> tuple[pd.DataFrame, list[BackendInfo]]:
    """Return the rows of timings.csv, and what each backend said of itself.

    ``contested_only`` leaves out the families that no backend but the reference offers.
    """
    with ExitStack() as stack:
        # Here a backend can keep what it compiled for its later processes.
        environment = {"HMMBENCH_CACHE_DIR": stack.enter_context(TemporaryDirectory())}
        pool = stack.enter_context(ThreadPoolExecutor(threads))
        contestants = [
            stack.enter_context(closing(Contestant(source, environment))) for source in sources
        ]
        meter = LoadMeter(threads)
        jobs: list[Job] = []
        passes = budget.processes + budget.one_thread
        n_jobs = sum(asks(case, operation) for case in cases for operation in operations)
        for process in range(budget.processes):
            advance(process * n_jobs, passes * n_jobs, "starting the backends")
            list(pool.map(Contestant.start, contestants, repeat(threads)))
            if not jobs:
                infos = [contestant.worker.info for contestant in contestants]
                contestants = [c for c in contestants if c.worker.info.quick or not budget.quick]
                families = families_asked(cases, operations)
                if contested_only:
                    families = contested(families, (c.worker.info for c in contestants))
                entries = {c: put_to(c.worker.info, families, named) for c in contestants}
                contestants = [contestant for contestant in contestants if entries[contestant]]
                jobs = _jobs(entries, cases, operations, budget)
                n_jobs = len(jobs)
            for done, job in enumerate(jobs, process * n_jobs):
                advance(done, passes * n_jobs, job.title)
                cells = _worth_timing(job, threads) if budget.size_limits else list(job.loads)
                _sample(job, cells, process, meter, lambda: calibrate(pool, threads))
        alone: dict[Cell, float] = {}
        if budget.one_thread:
            entered = [one_thread.entrants(job) for job in jobs]
            needed = {cell.contestant for cells in entered for cell in cells}
            list(pool.map(Contestant.start, needed, repeat(1)))
            meter = LoadMeter(1)
            for done, (job, cells) in enumerate(zip(jobs, entered, strict=True), -n_jobs):
                advance(passes * n_jobs + done, passes * n_jobs, f"{job.title}, on one thread")
                alone |= one_thread.medians(cells, threads, meter)
    rows = [
        row | _shape(job.case, threads) | {"load": load, "one_thread_seconds": alone.get(cell, nan)}
        for job in jobs
        for cell, loads in job.loads.items()
        for row, load in zip(cell.rows(), chain(loads, repeat(nan)), strict=False)
    ]
    return pd.DataFrame(rows), infos


def _jobs(
    entries: dict[Contestant, list[str]],
    cases: Sequence[Case],
    operations: Sequence[str],
    budget: Budget,
) -> list[Job]:
    """Return the jobs of the families that each contestant is entered for."""
    names = [contestant.worker.info.name for contestant in entries]
    if twice := [name for name in names if names.count(name) > 1]:
        raise HMMError(f"Two backends are called {twice[0]!r}. Give each a name of its own.")
    jobs = []
    for case in cases:
        truth = truth_of(case)
        contestants = [each for each, families in entries.items() if case.family in families]
        for operation in (name for name in operations if contestants and asks(case, name)):
            question = Question(operation, int(OPERATIONS[operation].iterative))
            cells = [Cell(contestant, truth, question, budget) for contestant in contestants]
            jobs.append(Job(operation, case, {cell: [] for cell in cells}))
    return jobs


def _worth_timing(job: Job, threads: int) -> list[Cell]:
    """Leave out the slow modes that undisturbed samples have shown no ratio to need."""
    bearable = bearable_load(threads)
    calm = [c for c, loads in job.loads.items() if not min(loads, default=0) > bearable]
    slow = (cell for cell in calm if cell.finished and cell.typical("seconds") > _SLOW_SECONDS)
    hopeless = {cell for cell in slow if outrun(cell, calm)}
    return [cell for cell in job.loads if cell not in hopeless]


def _sample(
    job: Job, cells: list[Cell], process: int, meter: LoadMeter, calibration: Callable[[], Any]
) -> None:
    due = {cell: cell.begin(process) for cell in cells}
    meter.mark()
    for playing in turns(due, process):
        machine = calibration()
        for cell in playing:
            cell.sample(process, machine)
        load = meter.load()
        for cell in playing:
            job.loads[cell].append(load)


def _shape(case: Case, threads: int) -> dict[str, Any]:
    return {
        "case": case.name,
        **case.sizes,
        "sequences": len(case.data),
        "length": case.data.lengths.max(),
        "steps": case.n_steps,
        "structure": case.structure,
        "threads": threads,
    }
