"""The schedule: in each of several fresh processes, the backends take turns at every job."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import pandas as pd

from hmmbench.backends.registry import Source
from hmmbench.benchmarking.calibration import calibrate
from hmmbench.benchmarking.cell import Budget, Cell
from hmmbench.benchmarking.contestant import Contestant
from hmmbench.benchmarking.problems import Problem
from hmmbench.core.errors import HMMError
from hmmbench.problems.case import Question
from hmmbench.problems.truth import Truth

TIMED_OPERATIONS = ("log_likelihood", "viterbi", "posteriors", "estimate", "baum_welch")


class _Job(NamedTuple):
    title: str
    problem: Problem
    cells: list[Cell]


def time_backends(
    sources: Sequence[Source],
    problems: Sequence[Problem],
    budget: Budget,
    threads: int,
    advance: Callable[[int, int, str], None],
) -> pd.DataFrame:
    """Return the rows of timings.csv, for the operations of each problem's case."""
    with ExitStack() as stack:
        # Later processes reuse what JAX compiled in the first, as they do Numba's disk cache.
        environment = {
            "JAX_COMPILATION_CACHE_DIR": stack.enter_context(TemporaryDirectory()),
            "JAX_PERSISTENT_CACHE_MIN_COMPILE_TIME_SECS": "0",
        }
        pool = stack.enter_context(ThreadPoolExecutor(threads))
        contestants = [
            stack.enter_context(closing(Contestant(source, threads, environment)))
            for source in sources
        ]
        jobs: list[_Job] = []
        n_jobs = sum(len(problem.case.operations) for problem in problems)
        for process in range(budget.processes):
            advance(process * n_jobs, budget.processes * n_jobs, "starting the backends")
            for contestant in contestants:
                contestant.close()
            list(pool.map(Contestant.start, contestants))
            jobs = jobs or _jobs(contestants, problems, budget)
            for done, job in enumerate(jobs, process * n_jobs):
                advance(done, budget.processes * n_jobs, job.title)
                _take_turns(job.cells, process, lambda: calibrate(pool, threads))
    rows = [
        row | _shape(job.problem, threads) for job in jobs for c in job.cells for row in c.rows()
    ]
    return pd.DataFrame(rows)


def _jobs(contestants: list[Contestant], problems: Sequence[Problem], budget: Budget) -> list[_Job]:
    names = [contestant.worker.info.name for contestant in contestants]
    if twice := [name for name in names if names.count(name) > 1]:
        raise HMMError(f"Two backends are called {twice[0]!r}. Give each a name of its own.")
    jobs = []
    for problem in problems:
        truth = Truth(problem.case)
        for operation in problem.case.operations:
            question = Question(operation, int(operation == "baum_welch"))
            cells = [Cell(contestant, truth, question, budget) for contestant in contestants]
            jobs.append(_Job(f"{operation} on {problem.case.name}", problem, cells))
    return jobs


def _take_turns(cells: list[Cell], process: int, calibration: Callable[[], Any]) -> None:
    due = [(cell, cell.begin(process)) for cell in cells]
    for turn in range(max(count for _, count in due)):
        machine = calibration()
        first = (process + turn) % len(due)  # No backend always follows the calibration.
        for cell, count in due[first:] + due[:first]:
            if turn < count:
                cell.sample(process, machine)


def _shape(problem: Problem, threads: int) -> dict[str, Any]:
    case = problem.case
    return {
        "case": case.name,
        "states": case.n_states,
        "symbols": case.n_symbols,
        "sequences": len(case.data),
        "length": case.data.lengths.max(),
        "steps": case.n_steps,
        "structure": problem.structure,
        "threads": threads,
    }
