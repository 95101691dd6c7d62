"""The messages of docs/protocol.md: a line of JSON, then the bytes of its arrays.

Both ends use this, so like all that `server` imports it keeps to Python 3.9 and NumPy 1.
"""

from __future__ import annotations

import json
from io import BufferedReader
from math import prod
from typing import IO, Any

import numpy as np

from hmmbench.core.chains import ChainParameters, StepScores
from hmmbench.core.parameters import Parameters
from hmmbench.core.sequences import Sequences
from hmmbench.core.training import CRFSettings, LabelledSteps

PROTOCOL = 1
MAX_LINE_BYTES = 2**27
MAX_ARRAY_BYTES = 2**32
MAX_DEPTH = 32
# The classes that travel as named fields, which their constructors take in this order.
RECORDS: dict[str, tuple[type, tuple[str, ...]]] = {
    "Parameters": (Parameters, ("start", "transition", "emission", "end")),
    "Sequences": (Sequences, ("values", "lengths", "missing")),
    "ChainParameters": (ChainParameters, ("start", "transition", "end")),
    "StepScores": (StepScores, ("values", "lengths", "gaps")),
    "CRFSettings": (CRFSettings, ("n_attributes", "n_labels", "l2")),
    "LabelledSteps": (LabelledSteps, ("values", "lengths", "labels")),
}
_ARRAY_TYPES = ("float64", "float32", "int64", "int32", "uint8", "bool")
_SCALARS = {type(None), bool, int, float, str}
_REMEDY = "Standard output is for replies alone: print to standard error"

Message = dict[str, Any]


class WireError(Exception):
    """What was read is not a message. The text follows "It sent"."""


def write(stream: IO[bytes], message: Message) -> None:
    arrays: list[bytes | memoryview] = []
    size = 0

    def encoded(value: Any) -> Any:
        nonlocal size
        if isinstance(value, np.ndarray):
            little = np.asarray(value, value.dtype.newbyteorder("<"))
            arrays.append(little.ravel().view(np.uint8).data)
            offset, size = size, size + value.nbytes
            return {"type": value.dtype.name, "shape": value.shape, "offset": offset}
        for name, (kind, fields) in RECORDS.items():  # Some of them are tuples.
            if isinstance(value, kind):
                return {"type": name} | {field: encoded(getattr(value, field)) for field in fields}
        if isinstance(value, (list, tuple)):
            return value if set(map(type, value)) <= _SCALARS else list(map(encoded, value))
        if isinstance(value, (set, frozenset)):
            return {"type": "set", "items": sorted(value)}
        if isinstance(value, dict):
            return {key: encoded(item) for key, item in value.items()}
        return value.item() if isinstance(value, np.generic) else value

    header = encoded(message)
    stream.write(json.dumps(header | {"bytes": size}).encode() + b"\n")
    for array in arrays:
        stream.write(array)
    stream.flush()


def read(stream: BufferedReader) -> Message:
    """Return the next message. Raise EOFError if the stream ends first."""
    waiting = stream.peek(1)
    if waiting and not waiting.startswith(b"{"):  # Told at once: no line end may ever come.
        raise WireError(f"{_quoted(waiting)}, which is not a message. {_REMEDY}")
    line = stream.readline(MAX_LINE_BYTES)
    if not line.endswith(b"\n"):
        if len(line) == MAX_LINE_BYTES:
            raise WireError(f"a line past the limit of {MAX_LINE_BYTES:,} bytes")
        raise EOFError
    try:
        header = json.loads(line)
    except (ValueError, RecursionError):
        raise WireError(f"{_quoted(line)}, which is not one line of JSON. {_REMEDY}") from None
    size = header.pop("bytes", 0)
    if not (type(size) is int and 0 <= size <= MAX_ARRAY_BYTES):
        raise WireError(f'"bytes": {size!r:.40}, expected 0 to {MAX_ARRAY_BYTES:,}')
    payload = stream.read(size)
    if len(payload) < size:
        raise EOFError
    decoder = _Decoder(payload)
    return {key: decoder.decoded(value, 1) for key, value in header.items()}


class _Decoder:
    def __init__(self, payload: bytes) -> None:
        self._payload = payload
        self._unclaimed = len(payload)  # Arrays that overlapped could fill any memory.

    def decoded(self, value: Any, depth: int) -> Any:
        if depth > MAX_DEPTH:
            raise WireError(f"values that nest past the limit of {MAX_DEPTH} levels")
        if isinstance(value, list) and not set(map(type, value)) <= _SCALARS:
            return [self.decoded(item, depth + 1) for item in value]
        if not isinstance(value, dict):
            return value
        fields = {key: self.decoded(item, depth + 1) for key, item in value.items()}
        name = fields.get("type")
        if not isinstance(name, str):
            return fields
        try:
            if name == "set":
                return frozenset(fields["items"])
            if name in RECORDS:
                kind, names = RECORDS[name]
                return kind(*(fields[field] for field in names))
            return self._array(name, fields["shape"], fields["offset"])
        except (KeyError, TypeError, ValueError, OverflowError) as error:
            cause = f"it has no {error}" if isinstance(error, KeyError) else error
            raise WireError(f"the value {json.dumps(value):.100}, but {cause}") from None

    def _array(self, name: str, shape: Any, offset: Any) -> Any:
        if name not in _ARRAY_TYPES:
            raise ValueError(f"an array's type is one of {', '.join(_ARRAY_TYPES)}")
        if not (type(shape) is list and all(type(n) is int and n >= 0 for n in [*shape, offset])):
            raise ValueError("shape must be a list of whole numbers, and offset one")
        dtype = np.dtype(name).newbyteorder("<")
        size = prod(shape) * dtype.itemsize
        self._unclaimed -= size
        if self._unclaimed < 0 or offset + size > len(self._payload):
            raise ValueError(f"the message's arrays do not fit its {len(self._payload):,} bytes")
        # The copy is aligned and writable.
        return np.frombuffer(self._payload, dtype, prod(shape), offset).reshape(shape).astype(name)


def _quoted(junk: bytes) -> str:
    return repr(junk[:80].decode(errors="replace").strip() or junk[:80].decode())
