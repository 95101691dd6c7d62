"""From timed samples to medians, intervals and ratios. A cell is a backend, case and operation."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from hmmbench.backends.backend import REFERENCE
from hmmbench.problems.catalogue import OPERATIONS
from hmmbench.problems.family import Family
from hmmbench.report.frames import by_family, groups, records
from hmmbench.results.status import Status
from hmmbench.results.tables import Run, disturbed

HEADLINE_OPERATIONS = [name for name, operation in OPERATIONS.items() if operation.headline]
# Under this many steps a call is mostly overhead.
TINY_STEPS = 1_000
_MOST_JOBS = 0.9
_JOB = ["case", "operation"]
_CELL = ["backend", *_JOB]


@dataclass(frozen=True)
class Lead:
    """How many times the engine's time a rival takes, over the jobs that both finished.

    Attributes:
        family: The title of the family whose jobs those are. Families are never pooled.
        one_thread_mean, one_thread_worst: The same with every backend on one thread, over
            the jobs that were so timed, or NaN unless nearly all were.
    """

    family: str
    rival: str
    mean: float
    worst: float
    worst_job: str
    n_jobs: int
    one_thread_mean: float
    one_thread_worst: float


def cells(bench: Run) -> pd.DataFrame:
    """Return one row per cell, with its median as ``seconds``.

    ``spread`` is the factor either side of it that makes a 95% interval. Samples from one
    process share its luck, so the interval is Student's, on the logarithms of the processes'
    medians. ``ratio`` and ``ratio_spread`` compare the cell with the engine's right answer,
    as ``one_thread_ratio`` does for ``one_thread_seconds``.

    Samples that load disturbed are left out. If that leaves a cell none it keeps them, and its
    whole job is ``disturbed``: it has no ratios or ranks, since that cell might be the fastest.
    """
    from scipy.special import stdtrit

    timings = bench.table.assign(disturbed=disturbed(bench.table))
    nothing_else = timings.groupby(_CELL)["disturbed"].transform("all")
    timings = timings[nothing_else | ~timings["disturbed"]]
    modes = {each["name"]: each for each in bench.details.get("backends", ()) if each.get("mode")}
    by_cell = timings.groupby(_CELL, sort=False)
    table = by_cell.first()
    for column in ("seconds", "e_step_seconds"):
        table[column] = by_cell[column].median()
    table["samples"] = by_cell["seconds"].count()
    per_process = timings.groupby([*_CELL, "process"])["seconds"].median().map(np.log)
    logs = per_process.groupby(_CELL)
    table["margin"] = logs.sem() * stdtrit(logs.count() - 1, 0.975)
    table = table.reset_index()
    table["disturbed"] = table.groupby(_JOB)["disturbed"].transform("any")
    calm = table[~table["disturbed"]]
    engine = calm[calm["backend"].eq(REFERENCE) & calm["status"].eq(Status.OK)]
    engine = engine[[*_JOB, "seconds", "margin", "one_thread_seconds"]]
    table = table.merge(engine, "left", on=_JOB, suffixes=("", "_engine"))
    return table.assign(
        library=[modes.get(name, {}).get("library") or name for name in table["backend"]],
        pooled=[modes.get(name, {}).get("pooled", False) for name in table["backend"]],
        spread=np.exp(table["margin"]),
        ratio=table["seconds"] / table["seconds_engine"],
        one_thread_ratio=table["one_thread_seconds"] / table["one_thread_seconds_engine"],
        ratio_spread=np.exp(np.hypot(table["margin"], table["margin_engine"])),
    )


def ranked(table: pd.DataFrame) -> pd.DataFrame:
    """Return the cells with a right answer, with ``rank`` 1 for each job's fastest."""
    right = table[table["status"].eq(Status.OK) & table["seconds"].notna() & ~table["disturbed"]]
    return right.assign(rank=right.groupby(_JOB)["seconds"].rank(method="first"))


def leads(table: pd.DataFrame, statuses: tuple[str, ...]) -> list[Lead]:
    """Return the engine's lead over each rival at its fastest, among cells of these statuses."""
    return [lead for family, rows in by_family(table) for lead in _leads(family, rows, statuses)]


def _leads(family: Family[Any, Any], table: pd.DataFrame, statuses: tuple[str, ...]) -> list[Lead]:
    timed = table[
        table["status"].isin(statuses)
        & table["operation"].isin(HEADLINE_OPERATIONS)
        & table["backend"].ne(REFERENCE)
    ]
    rivals = [timed.assign(rival=timed["library"])]
    pool = timed["pooled"] | family.pools_rivals
    if timed["library"][pool].nunique() > 1:
        *others, last = sorted(set(timed["library"][pool]))
        name = f"the {'fastest' if others[1:] else 'faster'} of {', '.join(others)} and {last}"
        together = timed.assign(rival=timed["library"].mask(pool, name))
        rivals = [together, *rivals] if family.pools_rivals else [together]
    e_steps = timed[timed["steps"].fillna(0) >= TINY_STEPS].assign(
        rival=timed["library"] + ", E-step alone",
        ratio=timed["e_step_seconds"] / timed["seconds_engine"],
        one_thread_ratio=np.nan,
    )
    both = pd.concat([*rivals, e_steps]).dropna(subset="ratio")
    found = []
    for rival, rows in groups(both, "rival"):
        fastest = rows.sort_values("ratio").drop_duplicates(_JOB)
        worst = records(fastest)[0]
        mean = geometric_mean(fastest["ratio"])
        job = f"{worst.operation} on {worst.case}"
        alone = representative(rows.groupby(_JOB)["one_thread_ratio"].min())
        one_thread = geometric_mean(alone), alone.min()
        found.append(Lead(family.title, rival, mean, worst.ratio, job, len(fastest), *one_thread))
    return found


def representative(ratios: "pd.Series[float]") -> "pd.Series[float]":
    """Blank the one-thread ratios if many jobs lack one, as a slow mode's do.

    The jobs that are left are that mode's best, so their mean would pass for an effect of threads.
    """
    return ratios if ratios.count() >= _MOST_JOBS * len(ratios) else ratios * np.nan


def geometric_mean(ratios: "pd.Series[float]") -> float:
    return float(np.exp(ratios.map(np.log).mean()))
