"""Models as JSON: saved exactly, or typed by hand as nested names."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from hmmbench.core.arrays import Floats
from hmmbench.core.channels import Channels
from hmmbench.core.errors import FormatError
from hmmbench.core.groups import Groups
from hmmbench.core.names import Alphabet, named_parameters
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
_EMISSION_KEYS = ("symbols", "emission", "sparse_emission")
_KEYS = (
    *("format_version", "task", "states", "start", "transition", "end"),
    *(*_EMISSION_KEYS, "channels"),
)
# Small models are written in full, to be read by eye.
_SPARSE_FROM = 1000


@dataclass(frozen=True)
class StoredModel:
    """What a model file holds."""

    parameters: Parameters
    states: Sequence[Hashable]
    symbols: Sequence[Hashable] | Any  # Or Channels of them.
    task: Task | None = None


def save_model(path: FilePath, stored: StoredModel) -> None:
    """Write a model so that loading it gives back every bit and every name."""
    _check_size(*stored.parameters.emission.shape)
    write_model(path, model_text(stored))


def model_text(stored: StoredModel, sparse: bool = True) -> str:
    """Return the JSON. If ``sparse``, a large emission row leaves out its lowest value's places."""
    parameters, symbols = stored.parameters, stored.symbols
    entries: dict[str, Any] = {"format_version": FORMAT_VERSION}
    if stored.task is not None:
        entries["task"] = task_entries(stored.task)
    entries["states"] = [to_json(name) for name in stored.states]
    tables: dict[str, list[Any]] = {"transition": parameters.transition.tolist()}
    if isinstance(symbols, Channels):
        emissions = Alphabet(symbols, "symbol").by_channel(parameters.emission)
        tables["channels"] = [
            {"name": to_json(name), "symbols": list(map(to_json, own))}
            | _emission_entry(emissions[name], sparse)
            for name, own in symbols.items()
        ]
    else:
        entries["symbols"] = [to_json(name) for name in symbols]
        tables |= _emission_entry(parameters.emission, sparse and not parameters.context)
    entries["start"] = parameters.start.tolist()
    if parameters.end is not None:
        entries["end"] = parameters.end.tolist()
    parts = [f'"{key}": {dumps(value)}' for key, value in entries.items()]
    for key, rows in tables.items():
        parts.append(f'"{key}": [\n  ' + ",\n  ".join(map(dumps, rows)) + "\n ]")
    return object_text(parts)


def _emission_entry(emission: Floats, sparse: bool) -> dict[str, list[Any]]:
    lowest = emission.min(axis=1)
    above = emission > lowest[:, None]
    if not (sparse and emission.size >= _SPARSE_FROM and above.mean() < 0.5):
        return {"emission": emission.tolist()}
    rows = [
        {"rest": rest, "symbols": np.flatnonzero(mask).tolist(), "values": row[mask].tolist()}
        for rest, mask, row in zip(lowest.tolist(), above, emission, strict=True)
    ]
    return {"sparse_emission": rows}


def load_model(path: FilePath) -> StoredModel:
    return read_model(path, stored_model)


def stored_model(entries: Entries) -> StoredModel:
    check_format(entries, "hmm", FORMAT_VERSION)
    check_keys("the model", entries, _KEYS)
    channels = _channels(entries)
    shapes = [_shape(each) for each in (entries, *(channels or {}).values())]
    n_states, n_symbols = max(states for states, _ in shapes), sum(symbols for _, symbols in shapes)
    context = _context(entries.get("task"))
    _check_size(n_states, n_symbols if context is None else _n_runs(entries, context))
    for key in ("start", "transition"):
        if key not in entries:
            raise FormatError(f"the model has no {key!r}.")
    emission = _emission(entries) if channels is None else channels.map(_emission)
    symbols = _symbols(entries) if channels is None else channels.map(_symbols)
    tables = entries["start"], entries["transition"], emission, entries.get("end")
    parameters, state_names, symbol_names = named_parameters(
        *tables, from_json(entries.get("states")), symbols, context
    )
    task = stored_task(entries.get("task"), state_names.names)
    return StoredModel(parameters, state_names.names, symbol_names.given, task)


def _context(task: Any) -> int | None:
    return Task(context=task.get("context")).context if isinstance(task, dict) else None


def _n_runs(entries: Entries, context: int) -> int:
    """The columns of an emission with a context."""
    symbols = entries.get("symbols")
    if not (isinstance(symbols, list) and symbols):
        raise FormatError("a model with a context must list its symbols.")
    return Groups((len(symbols),), context).n_columns


def _channels(entries: Entries) -> Channels[Entries] | None:
    if (listed := entries.get("channels")) is None:
        return None
    if not entries.keys().isdisjoint(_EMISSION_KEYS):
        raise FormatError("a model with channels has its symbols and emissions in them.")
    is_list = isinstance(listed, list) and all(isinstance(c, dict) and "name" in c for c in listed)
    if not (is_list and listed):
        raise FormatError("channels must be a list of objects, each with a name and an emission.")
    for channel in listed:
        check_keys("a channel", channel, ("name", *_EMISSION_KEYS))
    names = Alphabet([from_json(channel["name"]) for channel in listed], "channel").names
    return Channels(zip(names, listed, strict=True))


def _symbols(entries: Entries) -> Any:
    return from_json(entries.get("symbols"))


def _emission(entries: Entries) -> Any:
    if "emission" in entries:
        return entries["emission"]
    if "sparse_emission" not in entries:
        raise FormatError("the model has no 'emission'.")
    return _dense(entries["sparse_emission"], entries.get("symbols"))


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
