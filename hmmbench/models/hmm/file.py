"""Models as JSON: saved exactly, or typed by hand as nested names."""

import json
import os
from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import asdict, dataclass, fields
from typing import Any

import numpy as np

from hmmbench.core.arrays import Floats
from hmmbench.core.errors import FormatError, HMMError, ModelError
from hmmbench.core.names import named_parameters
from hmmbench.core.parameters import Parameters
from hmmbench.core.task import POSITIONS, Task
from hmmbench.data.formats.streams import FilePath, fault, open_output, text_lines

FORMAT_VERSION = 1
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
    text = model_text(stored)
    with open_output(path) as output:
        output.write(text)


def model_text(stored: StoredModel, sparse: bool = True) -> str:
    """Return the JSON. If ``sparse``, a large emission row leaves out its lowest value's places."""
    parameters = stored.parameters
    entries: dict[str, Any] = {"format_version": FORMAT_VERSION}
    if stored.task is not None:
        entries["task"] = {k: v for k, v in asdict(stored.task).items() if v is not None}
    entries["states"] = [_to_json(name) for name in stored.states]
    entries["symbols"] = [_to_json(name) for name in stored.symbols]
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
    parts = [f'"{key}": {_dumps(value)}' for key, value in entries.items()]
    for key, rows in tables.items():
        parts.append(f'"{key}": [\n  ' + ",\n  ".join(map(_dumps, rows)) + "\n ]")
    text = "{\n " + ",\n ".join(parts) + "\n}\n"
    # A lone surrogate becomes the JSON escape that stands for it.
    return text.encode(errors="backslashreplace").decode()


def load_model(path: FilePath) -> StoredModel:
    """Read a model file. It is data only: nothing in it is run."""
    name = os.fspath(path)
    text = "".join(text_lines(path, name))
    try:
        return _stored_model(json.loads(text, object_pairs_hook=_without_repeats))
    except json.JSONDecodeError as error:
        cut_off = text.lstrip().startswith("{") and text.count("{") > text.count("}")
        cause = "the model file is cut off" if cut_off else "this is not a JSON model file"
        detail = f"{error.msg.removesuffix(' at')} at column {error.colno}"
        raise fault(name, error.lineno, f"{cause} ({detail}).") from None
    except HMMError as error:
        raise type(error)(f"{name}: {error}") from None
    except (RecursionError, ValueError):
        raise FormatError(f"{name}: a value is nested too deeply or is too long.") from None


def _dumps(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


def _to_json(name: Hashable) -> Any:
    if isinstance(name, tuple):
        return [_to_json(part) for part in name]
    if not isinstance(name, str | int | float):
        raise ModelError(
            f"The name {name!r} cannot be saved: use strings, numbers or tuples of them."
        )
    return name


def _from_json(name: Any) -> Any:
    return tuple(map(_from_json, name)) if isinstance(name, list) else name


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    entries = dict(pairs)
    if len(entries) < len(pairs):
        repeated = Counter(key for key, _ in pairs).most_common(1)[0][0]
        raise FormatError(f"{repeated!r} is given twice in one object.")
    return entries


def _stored_model(entries: Any) -> StoredModel:
    if not isinstance(entries, dict):
        raise FormatError("expected an object with start, transition and emission.")
    version = entries.get("format_version", FORMAT_VERSION)
    if type(version) is not int or version < 1:
        raise FormatError(f"format_version is {version!r:.60}, expected {FORMAT_VERSION}.")
    if version > FORMAT_VERSION:
        raise FormatError(
            f"its format version is {version}, newer than the version {FORMAT_VERSION} "
            "that this release reads. Upgrade hmmbench."
        )
    _check_keys("the model", entries, _KEYS)
    states, symbols = (_from_json(entries.get(key)) for key in ("states", "symbols"))
    if "sparse_emission" in entries and "emission" not in entries:
        entries["emission"] = _dense(entries["sparse_emission"], symbols)
    for key in ("start", "transition", "emission"):
        if key not in entries:
            raise FormatError(f"the model has no {key!r}.")
    end = entries.get("end")
    parameters, state_names, symbol_names = named_parameters(
        entries["start"], entries["transition"], entries["emission"], end, states, symbols
    )
    task = _task(entries.get("task"), state_names.names)
    return StoredModel(parameters, state_names.names, symbol_names.names, task)


def _check_keys(place: str, entries: dict[str, Any], keys: Sequence[str]) -> None:
    for key in entries:
        if key not in keys:
            raise FormatError(f"{place} has the unknown key {key!r}; it takes {', '.join(keys)}.")


def _dense(rows: Any, symbols: Any) -> Floats:
    try:
        if len(rows) * len(symbols) > MAX_ENTRIES:
            raise MemoryError
        emission = np.zeros((len(rows), len(symbols)))
        for dense, row in zip(emission, rows, strict=True):
            if min(row["symbols"], default=0) < 0 or len(row["symbols"]) != len(row["values"]):
                raise IndexError
            dense[:] = row["rest"]
            dense[row["symbols"]] = row["values"]
    except MemoryError:
        raise FormatError(f"states times symbols is over the limit of {MAX_ENTRIES:,}.") from None
    except (TypeError, ValueError, LookupError, OverflowError):
        raise FormatError(
            "each row of sparse_emission must hold places in the model's symbols, "
            "as many values, and the value of the rest."
        ) from None
    return emission


def _task(entries: Any, states: Sequence[Hashable]) -> Task | None:
    if entries is None:
        return None
    if not isinstance(entries, dict):
        raise FormatError('task must be an object such as {"unit": "characters"}.')
    _check_keys("task", entries, [field.name for field in fields(Task)])
    task = Task(**entries)
    if task.labels is not None and len(task.labels) != len(states):
        raise ModelError(f"task has {len(task.labels)} labels for {len(states)} states.")
    if task.kind == "segment" and set(task.labels or states) != set(POSITIONS):
        raise ModelError(f"a segmenter's states must be labelled {', '.join(POSITIONS)}.")
    return task
