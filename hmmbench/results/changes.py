"""The regression gate's verdicts: what changed between two runs, row by row."""

import numpy as np
import pandas as pd

from hmmbench.core.errors import HMMError
from hmmbench.results.noise import CELL, time_changes
from hmmbench.results.status import ANSWERED, RAN, Status

REGRESSIONS = ("broke", "vanished", "slower")
COLUMNS = (
    *("table", *CELL, "update", "quantity", "change", "regression", "old", "new", "message"),
    *("old_seconds", "new_seconds", "machine", "ratio", "p_value"),
)
# Past this factor between two runs' calibrations, no correction is believable.
_MAX_MACHINE_FACTOR = 3.0
_SHAPE = ["states", "symbols", "sequences", "length", "steps", "structure", "threads"]


class IncomparableError(HMMError):
    """Two runs did not ask the same questions, or not in like conditions."""


def compare_checks(old: pd.DataFrame, new: pd.DataFrame) -> pd.DataFrame:
    """Return a row, with its ``change``, for each quantity that either run checked."""
    return _finished(_status_changes(old, new, [*CELL, "update", "quantity"]), "checks")


def compare_timings(
    old: pd.DataFrame, new: pd.DataFrame, threshold: float, budget: float = np.inf
) -> pd.DataFrame:
    """Return a row, with its ``change``, for each cell that either run timed.

    A cell is "slower" if its time grew by more than ``threshold`` and by more than noise, and
    "unsure" if the samples cannot settle it. ``budget`` is the new run's limit on one call.
    """
    _check_same_work(old, new)
    old_times, new_times = (_timed(table) for table in (old, new))
    rows = _status_changes(old, new, CELL).merge(time_changes(old_times, new_times), "left", CELL)
    machine = rows["machine"].dropna()
    if len(machine) and abs(np.log(machine.median())) > np.log(_MAX_MACHINE_FACTOR):
        raise IncomparableError(
            f"By the calibration, the machine alone makes the new run {machine.median():.2f} times "
            "as slow, which is too much to correct for. Time both on one machine, when it is quiet."
        )
    same = rows["change"] == "same"
    large, small = same & (rows["ratio"] > threshold), same & (rows["ratio"] < 1 / threshold)
    rows.loc[large, "change"] = "unsure"
    rows.loc[large & rows["slower"].eq(True), "change"] = "slower"
    rows.loc[small & rows["faster"].eq(True), "change"] = "faster"
    # A call that already took half of the budget can run out of it by chance.
    longest = rows[CELL].join(old_times.groupby(CELL)["seconds"].max(), on=CELL)["seconds"]
    rows.loc[rows["new"].eq(Status.TIMEOUT) & (longest > budget / 2), "change"] = "unsure"
    return _finished(rows, "timings")


def _timed(table: pd.DataFrame) -> pd.DataFrame:
    right = table[table["status"] == Status.OK]
    untimed = right[~((right["seconds"] > 0) & np.isfinite(right["seconds"]))]
    if len(untimed):
        raise IncomparableError(
            f"timings.csv row {untimed.index[0] + 2} is ok, but its seconds are "
            f"{untimed['seconds'].iloc[0]}, expected a positive number."
        )
    return right


def _check_same_work(old: pd.DataFrame, new: pd.DataFrame) -> None:
    before, after = (table.groupby("case")[_SHAPE].first() for table in (old, new))
    for case in before.index.intersection(after.index):
        for column in _SHAPE:
            was, now = before.loc[case, column], after.loc[case, column]
            if not (pd.isna(was) or pd.isna(now) or "" in (was, now)) and was != now:
                raise IncomparableError(
                    f"Case {case!r} was timed with {column} {was} in the old run and {now} in "
                    "the new. Run both with the same options."
                )


def _status_changes(old: pd.DataFrame, new: pd.DataFrame, key: list[str]) -> pd.DataFrame:
    before = _worst(old, key, "old").drop(columns="message")
    rows = before.merge(_worst(new, key, "new"), "outer", key)
    # A job that failed as a whole has one row, in place of one for each quantity.
    job = rows[CELL].merge(_worst(new, CELL, "new"), "left", CELL)
    stopped = rows["new"].isna() & job["new"].notna() & ~job["new"].isin(ANSWERED)
    rows.loc[stopped, ["new", "message"]] = job.loc[stopped, ["new", "message"]]
    was_right, is_right = rows["old"] == Status.OK, rows["new"] == Status.OK
    job_vanished = job["new"].isna() & rows["old"].isin(RAN)
    changes = {
        "added": rows["old"].isna(),
        "vanished": (was_right & rows["new"].isna()) | job_vanished,
        "broke": was_right & ~is_right,
        "fixed": ~was_right & is_right,
    }
    return rows.assign(change=np.select(list(changes.values()), list(changes), "same"))


def _worst(table: pd.DataFrame, key: list[str], name: str) -> pd.DataFrame:
    """Return the worst status of each key, in a column of the given name."""
    ordered = table.sort_values("status", key=lambda s: s.map(list(Status).index), kind="stable")
    return ordered.drop_duplicates(key)[[*key, "status", "message"]].rename(
        columns={"status": name}
    )


def _finished(rows: pd.DataFrame, table: str) -> pd.DataFrame:
    rows = rows.assign(table=table, regression=rows["change"].isin(REGRESSIONS))
    rows = rows.reindex(columns=list(COLUMNS)).astype({"update": "Int64"})
    text = ["quantity", "old", "new", "message"]
    rows[text] = rows[text].astype(object).fillna("")
    return rows
