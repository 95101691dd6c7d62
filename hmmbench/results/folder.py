"""The result folder: two tables, and `run.json` with a part for each."""

import json
import math
import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from hmmbench.core.errors import FormatError
from hmmbench.core.escaping import from_spreadsheet, spreadsheet_safe
from hmmbench.core.files import atomic_path, write_text
from hmmbench.results.status import Status
from hmmbench.results.tables import SCHEMAS, Command, Run, typed

FORMAT_VERSION = 1


@dataclass(frozen=True)
class Results:
    """A result folder, read."""

    path: Path
    check: Run | None
    bench: Run | None


def read_results(path: str | os.PathLike[str]) -> Results:
    """Read a folder that holds either table or both."""
    folder = Path(path)
    if not folder.is_dir():
        raise FormatError(f"{folder} is not a folder. Name one that check or bench wrote.")
    run = _read_run(folder)
    check, bench = (_read_table(folder, name, run) for name in SCHEMAS)
    if check is None and bench is None:
        raise FormatError(f"{folder} holds neither checks.csv nor timings.csv.")
    return Results(folder, check, bench)


def check_writable(path: str | os.PathLike[str], replacing: Command = "check") -> None:
    """Refuse, before a run, a folder that its results could not be added to."""
    folder = Path(path)
    existing = next(place for place in (folder, *folder.absolute().parents) if place.exists())
    if not existing.is_dir():
        raise FormatError(f"Cannot write results to {folder}: {existing} is not a folder.")
    if not os.access(existing, os.W_OK):
        raise FormatError(f"Cannot write results to {folder}: {existing} is read-only.")
    run = _read_run(folder)
    for name in SCHEMAS.keys() - {replacing}:
        _read_table(folder, name, run)


def write_run(
    path: str | os.PathLike[str],
    name: Command,
    table: pd.DataFrame,
    details: Mapping[str, Any],
    files: Mapping[str, str],
) -> Results:
    """Replace one table, its part of `run.json`, and the counterexamples that it stored."""
    folder = Path(path)
    filename, columns, _ = SCHEMAS[name]
    examples = folder / "counterexamples"
    (examples if name == "check" else folder).mkdir(parents=True, exist_ok=True)
    for example, text in files.items():
        write_text(examples / example, text)
    run = _read_run(folder)
    stale = set(run.get(name, {}).get("files", ())) - set(files)
    run[name] = _plain({**details, "files": sorted(files)})
    runs = {other: _read_table(folder, other, run) for other in SCHEMAS if other != name}
    runs[name] = written = Run(typed(table, columns), run[name])
    # Both are written in full before either is replaced.
    with atomic_path(folder / "run.json") as run_file, atomic_path(folder / filename) as table_file:
        run_file.write_text(json.dumps(run, indent=1) + "\n", encoding="utf-8")
        table_file.write_bytes(_csv(written.table))
    for old in examples.glob("*"):
        if old.name in stale:
            old.unlink()
    return Results(folder, runs["check"], runs["bench"])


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
    if version != FORMAT_VERSION or not all(isinstance(run.get(n, {}), dict) for n in SCHEMAS):
        raise FormatError(f"{path} is not an hmmbench run file of format version {FORMAT_VERSION}.")
    return dict(run)


def _read_table(folder: Path, name: Command, run: Mapping[str, Any]) -> Run | None:
    filename, columns, required = SCHEMAS[name]
    path = folder / filename
    if not path.exists():
        return None
    try:
        table = pd.read_csv(path, dtype=str, keep_default_na=False).fillna("")
        if absent := [column for column in required if column not in table]:
            raise ValueError(f"it has no column {absent[0]!r}; expected comma-separated columns")
        table = table[table.ne("").any(axis=1)].map(from_spreadsheet)
        if len(odd := table["status"][~table["status"].isin(list(Status))]):
            raise ValueError(f"row {odd.index[0] + 2} has the unknown status {odd.iloc[0]!r}")
        return Run(typed(table, columns), run.get(name, {}))
    except ValueError as error:
        raise FormatError(f"Cannot read {path}: {error}") from None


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
