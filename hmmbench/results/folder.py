"""The result folder: two tables, and `run.json` with a part for each."""

import json
import math
import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, TypeAlias

import numpy as np
import pandas as pd

from hmmbench.core.errors import FormatError
from hmmbench.core.escaping import from_spreadsheet, spreadsheet_safe
from hmmbench.core.files import atomic_path, write_text

FORMAT_VERSION = 1
STATUSES = ("ok", "wrong", "error", "timeout", "skipped", "unsupported", "unavailable")

PartName: TypeAlias = Literal["check", "bench"]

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
    "parallel_calibration_seconds": "float", "e_step_seconds": "float",
}  # fmt: skip
_JOB = ("backend", "case", "operation", "status")
_LAYOUT: dict[PartName, tuple[str, dict[str, str], tuple[str, ...]]] = {
    "check": ("checks.csv", CHECK_COLUMNS, (*_JOB, "quantity")),
    "bench": ("timings.csv", TIMING_COLUMNS, (*_JOB, "seconds")),
}


@dataclass(frozen=True)
class Part:
    """What one command stored: its table, in which missing text is "", and its `run.json` part."""

    table: pd.DataFrame
    details: dict[str, Any]


@dataclass(frozen=True)
class Results:
    """A result folder, read."""

    path: Path
    check: Part | None
    bench: Part | None


def failing(table: pd.DataFrame) -> "pd.Series[bool]":
    """Mark the rows that fail a run. Running out of time fails a check, but not a benchmark."""
    failures = ["wrong", "error"] if "seconds" in table else ["wrong", "error", "timeout"]
    return table["status"].isin(failures) & table["known"].fillna("").eq("")


def read_results(path: str | os.PathLike[str]) -> Results:
    """Read a folder that holds either table or both."""
    folder = Path(path)
    if not folder.is_dir():
        raise FormatError(f"{folder} is not a folder. Name one that check or bench wrote.")
    run = _read_run(folder)
    check, bench = (_read_part(folder, name, run) for name in _LAYOUT)
    if check is None and bench is None:
        raise FormatError(f"{folder} holds neither checks.csv nor timings.csv.")
    return Results(folder, check, bench)


def check_writable(path: str | os.PathLike[str], replacing: PartName = "check") -> None:
    """Refuse, before a run, a folder that its results could not be added to."""
    folder = Path(path)
    existing = next(place for place in (folder, *folder.absolute().parents) if place.exists())
    if not existing.is_dir():
        raise FormatError(f"Cannot write results to {folder}: {existing} is not a folder.")
    if not os.access(existing, os.W_OK):
        raise FormatError(f"Cannot write results to {folder}: {existing} is read-only.")
    run = _read_run(folder)
    for name in _LAYOUT.keys() - {replacing}:
        _read_part(folder, name, run)


def write_part(
    path: str | os.PathLike[str],
    name: PartName,
    table: pd.DataFrame,
    details: Mapping[str, Any],
    files: Mapping[str, str],
) -> None:
    """Replace one table, its part of `run.json`, and the counterexamples that it stored."""
    folder = Path(path)
    filename, columns, _ = _LAYOUT[name]
    examples = folder / "counterexamples"
    (examples if name == "check" else folder).mkdir(parents=True, exist_ok=True)
    for example, text in files.items():
        write_text(examples / example, text)
    run = _read_run(folder)
    stale = set(run.get(name, {}).get("files", ())) - set(files)
    run[name] = _plain({**details, "files": sorted(files)})
    # Both are written in full before either is replaced.
    with atomic_path(folder / "run.json") as run_file, atomic_path(folder / filename) as table_file:
        run_file.write_text(json.dumps(run, indent=1) + "\n", encoding="utf-8")
        table_file.write_bytes(_csv(_typed(table, columns)))
    for old in examples.glob("*"):
        if old.name in stale:
            old.unlink()


def _read_run(folder: Path) -> dict[str, Any]:
    path = folder / "run.json"
    if not path.exists():
        return {"format_version": FORMAT_VERSION}
    try:
        run = json.loads(path.read_bytes())
    except (ValueError, RecursionError) as error:
        raise FormatError(f"{path} is not valid JSON: {error}") from None
    version = run.get("format_version") if isinstance(run, dict) else None
    if isinstance(version, int) and version > FORMAT_VERSION:
        raise FormatError(
            f"{path} has format version {version}; this release reads {FORMAT_VERSION}. "
            "Upgrade hmmbench."
        )
    if version != FORMAT_VERSION or not all(isinstance(run.get(n, {}), dict) for n in _LAYOUT):
        raise FormatError(f"{path} is not an hmmbench run file of format version {FORMAT_VERSION}.")
    return dict(run)


def _read_part(folder: Path, name: PartName, run: Mapping[str, Any]) -> Part | None:
    filename, columns, required = _LAYOUT[name]
    path = folder / filename
    if not path.exists():
        return None
    try:
        table = pd.read_csv(path, dtype=str, keep_default_na=False).fillna("")
        if absent := [column for column in required if column not in table]:
            raise ValueError(f"it has no column {absent[0]!r}; expected comma-separated columns")
        table = table[table.ne("").any(axis=1)].map(from_spreadsheet)
        if len(odd := table["status"][~table["status"].isin(STATUSES)]):
            raise ValueError(f"row {odd.index[0] + 2} has the unknown status {odd.iloc[0]!r}")
        return Part(_typed(table, columns), run.get(name, {}))
    except ValueError as error:
        raise FormatError(f"Cannot read {path}: {error}") from None


def _typed(table: pd.DataFrame, columns: Mapping[str, str]) -> pd.DataFrame:
    """Return the table with all of ``columns``, first and in their types."""
    typed = table.reindex(columns=[*columns, *table.columns.difference(list(columns), sort=False)])
    for column, kind in columns.items():
        values = typed[column].astype(object)
        if kind == "str":
            typed[column] = values.where(values.notna(), "").astype(str)
            continue
        try:
            numbers = values.where(values.notna() & values.fillna("").ne(""), np.nan).astype(float)
            typed[column] = numbers if kind == "float" else numbers.astype("Int64")
        except (ValueError, TypeError, OverflowError) as error:
            raise ValueError(f"column {column!r}: {error}") from None
    return typed.reset_index(drop=True)


def _csv(table: pd.DataFrame) -> bytes:
    safe = table.copy()
    for column in table.select_dtypes(exclude="number"):
        safe[column] = table[column].map(
            lambda cell: spreadsheet_safe(str(cell)), na_action="ignore"
        )
    text = safe.to_csv(index=False, lineterminator="\r\n")
    # Spreadsheets need the byte-order mark to read anything but ASCII.
    return text.encode("ascii" if text.isascii() else "utf-8-sig", "backslashreplace")


def _plain(value: Any) -> Any:
    """Return ``value`` in strict JSON's types, in which infinity is the text "inf"."""
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if isinstance(value, Mapping):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return str(value) if isinstance(value, float) and not math.isfinite(value) else value
