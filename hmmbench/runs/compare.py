"""The regression gate, from two result folders."""

import math
import os

import pandas as pd

from hmmbench.core.errors import HMMError
from hmmbench.report.comparison import write_comparison
from hmmbench.results.changes import IncomparableError, compare_checks, compare_timings
from hmmbench.results.folder import read_results
from hmmbench.results.tables import Run, disturbed


def compare(
    old: str | os.PathLike[str],
    new: str | os.PathLike[str],
    *,
    threshold: float = 1.1,
    out: str | os.PathLike[str] | None = None,
) -> pd.DataFrame:
    """Return what changed between two result folders, in whichever tables both hold.

    Args:
        threshold: The factor that a slowdown must exceed to count.
        out: A folder for compare.md and compare.html.

    Returns:
        A row per check and per timed cell. ``regression`` marks those that fail the gate, and
        ``change`` says why. ``attrs["notes"]`` holds remarks on the comparison as a whole.
    """
    if not 1 <= threshold < math.inf:
        raise HMMError(f"threshold is {threshold}, expected a factor of 1 or more, such as 1.1.")
    before, after = read_results(old), read_results(new)
    tables, notes = [], []
    for name, was, now in (
        ("checks.csv", before.check, after.check),
        ("timings.csv", before.bench, after.bench),
    ):
        if not (was and now):
            if was or now:
                notes.append(f"Only {old if was else new} has {name}, so that is not compared.")
            continue
        _check_comparable(name, was, now)
        if name == "checks.csv":
            tables.append(compare_checks(was.table, now.table))
            continue
        budget = now.details.get("budget", math.inf)
        tables.append(compare_timings(was.table, now.table, threshold, budget))
        notes += [
            f"Load disturbed {share:.0%} of the samples in {folder}. A quiet machine is surer."
            for folder, run in ((old, was), (new, now))
            if (share := disturbed(run.table)[run.table["seconds"].notna()].mean()) >= 0.01
        ]
        one, other = (run.details.get("machine", {}) for run in (was, now))
        if any(one[key] != other[key] for key in one.keys() & other.keys()):
            notes.append("The timings come from different machines. One machine is surer.")
    if not tables:
        raise IncomparableError(f"{old} and {new} have no table in common. {' '.join(notes)}")
    changes = pd.concat(tables, ignore_index=True)
    changes.attrs["notes"] = notes
    if out is not None:
        write_comparison(out, changes, notes, before, after)
    return changes


def _check_comparable(name: str, old: Run, new: Run) -> None:
    if old.table.empty:
        raise IncomparableError(f"The old {name} has no rows.")
    seeds = [part.details.get("seed") for part in (old, new)]
    if None not in seeds and seeds[0] != seeds[1]:
        raise IncomparableError(
            f"The old {name} comes from seed {seeds[0]} and the new from seed {seeds[1]}, so "
            "their inputs differ. Run both with the same --seed."
        )
