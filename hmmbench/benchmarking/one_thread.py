"""The last, short pass, which shows how much of the engine's lead is owed to its threads."""

from statistics import median

from hmmbench.backends.backend import REFERENCE
from hmmbench.benchmarking.cell import Cell
from hmmbench.benchmarking.job import Job, library, outrun, turns
from hmmbench.benchmarking.load import LoadMeter
from hmmbench.problems.catalogue import OPERATIONS
from hmmbench.results.tables import bearable_load


def entrants(job: Job) -> list[Cell]:
    """Return the cells that a ratio may need: the engine's, and each rival's faster ones."""
    finished = [cell for cell in job.loads if cell.finished]
    rivals = {_rival(cell) for cell in finished}
    if not (OPERATIONS[job.operation].headline and rivals > {REFERENCE}):
        return []
    return [cell for cell in finished if not outrun(cell, finished, _rival)]


def medians(cells: list[Cell], threads: int, meter: LoadMeter) -> dict[Cell, float]:
    """Time the cells of one job, and return the medians of their undisturbed samples.

    If load leaves a cell none then no cell gets a time, since that one might be the fastest.
    """
    due = {cell: cell.begin_on_one_thread(threads) for cell in cells}
    calm: dict[Cell, list[float]] = {}
    meter.mark()
    for playing in turns(due):
        seconds = {cell: cell.sample_on_one_thread() for cell in playing}
        disturbed = meter.load() > bearable_load(1)
        for cell, took in seconds.items():
            if took is not None:
                calm.setdefault(cell, []).extend([] if disturbed else [took])
    return {cell: median(times) for cell, times in calm.items()} if all(calm.values()) else {}


def _rival(cell: Cell) -> str:
    """Return what a cell shares with those of which a ratio takes only the fastest."""
    info = cell.contestant.worker.info
    return "" if info.mode and info.pooled else library(cell)
