"""Models as JSON: saved exactly, or typed by hand as nested names."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from hmmbench.core.arrays import Floats
from hmmbench.core.errors import FormatError
from hmmbench.core.names import named_parameters
from hmmbench.core.parameters import Parameters
from hmmbench.core.task import Task
from hmmbench.data.formats.streams import FilePath
from hmmbench.models.file import (
    Entries,
    check_format,
    check_keys,
    dumps,
    from_json,
    object_text,
    read_model,
    stored_task,
    task_entries,
    to_json,
    write_model,
)

FORMAT_VERSION = 2
MAX_STORED_STATES = 10_000
MAX_ENTRIES = 10**9
_KEYS = (
    *("format_version", "task", "states", "symbols"),
    *("start", "transition", "end", "emission", "sparse_emission"),
)
# Small models are written in full, to be read by eye.
_SPARSE_FROM = 1000


@dataclass(frozen=True)
class StoredModel:
    """What a model file holds."""

    parameters: Parameters
    states: Sequence[Hashable]
    symbols: Sequence[Hashable]
    task: Task | None = None


def save_model(path: FilePath, stored: StoredModel) -> None:
    """Write a model so that loading it gives back every bit and every name."""
    _check_size(len(stored.states), len(stored.symbols))
    write_model(path, model_text(stored))


def model_text(stored: StoredModel, sparse: bool = True) -> str:
    """Return the JSON. If ``sparse``, a large emission row leaves out its lowest value's places."""
    parameters = stored.parameters
    entries: dict[str, Any] = {"format_version": FORMAT_VERSION}
    if stored.task is not None:
        entries["task"] = task_entries(stored.task)
    entries["states"] = [to_json(name) for name in stored.states]
    entries["symbols"] = [to_json(name) for name in stored.symbols]
    entries["start"] = parameters.start.tolist()
    if parameters.end is not None:
        entries["end"] = parameters.end.tolist()
    emission = parameters.emission
    tables: dict[str, list[Any]] = {"transition": parameters.transition.tolist()}
    lowest = emission.min(axis=1)
    above = emission > lowest[:, None]
    if sparse and emission.size >= _SPARSE_FROM and above.mean() < 0.5:
        tables["sparse_emission"] = [
            {"rest": rest, "symbols": np.flatnonzero(mask).tolist(), "values": row[mask].tolist()}
            for rest, mask, row in zip(lowest.tolist(), above, emission, strict=True)
        ]
    else:
        tables["emission"] = emission.tolist()
    parts = [f'"{key}": {dumps(value)}' for key, value in entries.items()]
    for key, rows in tables.items():
        parts.append(f'"{key}": [\n  ' + ",\n  ".join(map(dumps, rows)) + "\n ]")
    return object_text(parts)


def load_model(path: FilePath) -> StoredModel:
    return read_model(path, stored_model)


def stored_model(entries: Entries) -> StoredModel:
    check_format(entries, "hmm", FORMAT_VERSION)
    check_keys("the model", entries, _KEYS)
    _check_size(*_shape(entries))
    states, symbols = (from_json(entries.get(key)) for key in ("states", "symbols"))
    if "sparse_emission" in entries and "emission" not in entries:
        entries["emission"] = _dense(entries["sparse_emission"], symbols)
    for key in ("start", "transition", "emission"):
        if key not in entries:
            raise FormatError(f"the model has no {key!r}.")
    end = entries.get("end")
    parameters, state_names, symbol_names = named_parameters(
        entries["start"], entries["transition"], entries["emission"], end, states, symbols
    )
    task = stored_task(entries.get("task"), state_names.names)
    return StoredModel(parameters, state_names.names, symbol_names.names, task)


def _check_size(n_states: int, n_symbols: int) -> None:
    if n_states > MAX_STORED_STATES or n_states * n_symbols > MAX_ENTRIES:
        raise FormatError(
            f"{n_states:,} states and {n_symbols:,} symbols are over a model file's limits of "
            f"{MAX_STORED_STATES:,} states and {MAX_ENTRIES:,} states times symbols."
        )


def _shape(entries: Entries) -> tuple[int, int]:
    """Count the states and symbols before any table is made: a few names can ask for a huge one."""

    def size(value: Any) -> int:
        return len(value) if isinstance(value, list | dict | str) else 0

    by_state = ("states", "start", "transition", "emission", "sparse_emission")
    emission = entries.get("emission")
    rows = emission.values() if isinstance(emission, dict) else ()
    named = {symbol for row in rows if isinstance(row, dict) for symbol in row}
    n_states = max(size(entries.get(key)) for key in by_state)
    return n_states, max(size(entries.get("symbols")), len(named))


def _dense(rows: Any, symbols: Any) -> Floats:
    try:
        emission = np.zeros((len(rows), len(symbols)))
        for dense, row in zip(emission, rows, strict=True):
            if min(row["symbols"], default=0) < 0 or len(row["symbols"]) != len(row["values"]):
                raise IndexError
            dense[:] = row["rest"]
            dense[row["symbols"]] = row["values"]
    except (TypeError, ValueError, LookupError, OverflowError):
        raise FormatError(
            "each row of sparse_emission must hold places in the model's symbols, "
            "as many values, and the value of the rest."
        ) from None
    return emission
