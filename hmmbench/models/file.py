"""What the files of all kinds of model share: JSON, a format version, and names."""

import json
import os
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import asdict, fields
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

from hmmbench.core.errors import FormatError, HMMError, ModelError
from hmmbench.core.task import POSITIONS, Task
from hmmbench.data.formats.streams import FilePath, TextFile, fault, open_output

MAX_CHARACTERS = 500_000_000

Entries: TypeAlias = dict[str, Any]
_Model = TypeVar("_Model")


def read_model(path: FilePath, build: Callable[[Entries], _Model]) -> _Model:
    """Read a model file. It is data only: nothing in it is run."""
    name = os.fspath(path)
    text = _text(TextFile(Path(path), name))
    try:
        entries = json.loads(text, object_pairs_hook=_without_repeats)
        if not isinstance(entries, dict):
            raise FormatError("expected an object with start, transition and emission.")
        return build(entries)
    except json.JSONDecodeError as error:
        cut_off = text.lstrip().startswith("{") and text.count("{") > text.count("}")
        cause = "the model file is cut off" if cut_off else "this is not a JSON model file"
        detail = f"{error.msg.removesuffix(' at')} at column {error.colno}"
        raise fault(name, error.lineno, f"{cause} ({detail}).") from None
    except HMMError as error:
        raise type(error)(f"{name}: {error.template}") from None
    except (RecursionError, ValueError):
        raise FormatError(f"{name}: a value is nested too deeply or is too long.") from None


def write_model(path: FilePath, text: str) -> None:
    """Write a model file, unless it could not be read again."""
    _check_length(len(text), os.fspath(path))
    with open_output(path) as output:
        output.write(text)


def _text(file: TextFile) -> str:
    pieces, length = [], 0
    for piece in file.pieces():
        pieces.append(piece)
        length += len(piece)
        _check_length(length, file.name)
    return "".join(pieces).removeprefix("\ufeff")


def _check_length(length: int, name: str) -> None:
    if length > MAX_CHARACTERS:
        raise FormatError(f"{name}: a model file may hold at most {MAX_CHARACTERS:,} characters.")


def kind_of(entries: Entries) -> Any:
    return entries.get("model", "hmm")


def check_format(entries: Entries, kind: str, newest: int) -> None:
    """Each kind of model counts its own format versions."""
    found = kind_of(entries)
    if found not in ("hmm", "crf"):
        raise FormatError(f"it holds a model of the unknown kind {found!r:.60}.")
    if found != kind:
        raise FormatError(
            f"it holds a model of the kind {found!r}, not {kind!r}, which is needed here."
        )
    version = entries.get("format_version", 1)
    if type(version) is not int or version < 1:
        raise FormatError(f"format_version is {version!r:.60}, expected {newest}.")
    if version > newest:
        raise FormatError(
            f"its format version is {version}, newer than the version {newest} "
            "that this release reads. Upgrade hmmbench."
        )


def check_keys(place: str, entries: dict[str, Any], keys: Sequence[str]) -> None:
    for key in entries:
        if key not in keys:
            raise FormatError(f"{place} has the unknown key {key!r}; it takes {', '.join(keys)}.")


def object_text(parts: Iterable[str]) -> str:
    """Return a JSON object with each part, a key and its value, on a line of its own."""
    text = "{\n " + ",\n ".join(parts) + "\n}\n"
    # A lone surrogate becomes the JSON escape that stands for it.
    return text.encode(errors="backslashreplace").decode()


def dumps(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


def to_json(name: Hashable) -> Any:
    if isinstance(name, tuple):
        return [to_json(part) for part in name]
    if not isinstance(name, str | int | float):
        raise ModelError(
            f"The name {name!r} cannot be saved: use strings, numbers or tuples of them."
        )
    return name


def from_json(name: Any) -> Any:
    return tuple(map(from_json, name)) if isinstance(name, list) else name


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    entries = dict(pairs)
    if len(entries) < len(pairs):
        repeated = Counter(key for key, _ in pairs).most_common(1)[0][0]
        raise FormatError(f"{repeated!r} is given twice in one object.")
    return entries


def task_entries(task: Task) -> Entries:
    return {key: value for key, value in asdict(task).items() if value is not None}


def stored_task(entries: Any, states: Sequence[Hashable]) -> Task | None:
    if entries is None:
        return None
    if not isinstance(entries, dict):
        raise FormatError('task must be an object such as {"unit": "characters"}.')
    check_keys("task", entries, [field.name for field in fields(Task)])
    task = Task(**entries)
    if task.labels is not None and len(task.labels) != len(states):
        raise ModelError(f"task has {len(task.labels)} labels for {len(states)} states.")
    if task.kind == "segment" and set(task.labels or states) != set(POSITIONS):
        raise ModelError(f"a segmenter's states must be labelled {', '.join(POSITIONS)}.")
    return task
