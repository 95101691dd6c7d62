"""The two tables' schemas, and what one command found."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

import numpy as np
import pandas as pd

from hmmbench.results.status import FAULTS, TIMING_FAULTS

Command: TypeAlias = Literal["check", "bench"]

# Each column with its type. A table may have more, and may lack those that are not required.
CHECK_COLUMNS = {
    "backend": "str", "version": "str", "case": "str", "length": "Int64", "operation": "str",
    "update": "Int64", "quantity": "str", "status": "str", "known": "str", "value": "float",
    "expected": "float", "error": "float", "tolerance": "float", "first_difference": "str",
    "message": "str", "agrees_with": "str",
}  # fmt: skip
TIMING_COLUMNS = {
    "backend": "str", "version": "str", "case": "str", "operation": "str", "states": "Int64",
    "symbols": "Int64", "sequences": "Int64", "length": "Int64", "threads": "Int64",
    "status": "str", "seconds": "float", "first_call_seconds": "float", "peak_mb": "float",
    "known": "str", "message": "str", "steps": "Int64", "structure": "str",
    "process": "Int64", "calls": "Int64", "cores": "float", "calibration_seconds": "float",
    "parallel_calibration_seconds": "float", "e_step_seconds": "float", "load": "float",
    "one_thread_seconds": "float",
}  # fmt: skip
_JOB = ("backend", "case", "operation", "status")
# Each command's file, its columns, and those that are required.
SCHEMAS: dict[Command, tuple[str, dict[str, str], tuple[str, ...]]] = {
    "check": ("checks.csv", CHECK_COLUMNS, (*_JOB, "quantity")),
    "bench": ("timings.csv", TIMING_COLUMNS, (*_JOB, "seconds")),
}


@dataclass(frozen=True)
class Run:
    """What one command stored: its table, in which missing text is "", and its `run.json` part."""

    table: pd.DataFrame
    details: dict[str, Any]

    def returned(self) -> pd.DataFrame:
        """Return the table as `check` and `bench` do, with the run's verdict in ``attrs``."""
        problems = self.details["problems"]
        table = self.table.copy()
        table.attrs = {"problems": problems, "passed": not (problems or failing(table).any())}
        return table


def failing(table: pd.DataFrame) -> "pd.Series[bool]":
    """Mark the rows that fail a run."""
    faults = TIMING_FAULTS if "seconds" in table else FAULTS
    return table["status"].isin(faults) & table["known"].fillna("").eq("")


def disturbed(timings: pd.DataFrame) -> "pd.Series[bool]":
    """Mark the samples during which other programs took too much of the run's cores."""
    return timings["load"] > timings["threads"].astype(float).fillna(1).map(bearable_load)


def bearable_load(threads: float) -> float:
    # Even on many cores one busy program is too much, since threads wait for the slowest.
    return min(max(threads / 5, 0.3), 0.8)


def typed(table: pd.DataFrame, columns: Mapping[str, str]) -> pd.DataFrame:
    """Return the table with all of ``columns``, first and in their types."""
    full = table.reindex(columns=[*columns, *table.columns.difference(list(columns), sort=False)])
    for column, kind in columns.items():
        values = full[column].astype(object)
        if kind == "str":
            full[column] = values.where(values.notna(), "").astype(str)
            continue
        try:
            numbers = values.where(values.notna() & ~values.isin([""]), np.nan).astype(float)
            full[column] = numbers if kind == "float" else numbers.astype("Int64")
        except (ValueError, TypeError, OverflowError) as error:
            raise ValueError(f"column {column!r}: {error}") from None
    return full.reset_index(drop=True)
