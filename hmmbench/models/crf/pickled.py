"""Plain steps, read from their pickle.

Python has no quicker way to walk its lists and dicts than to pickle them, and the format is public
and fixed (see `pickletools`). Nothing is unpickled: a kernel picks out the strings and numbers.
"""

import io
import pickle
from typing import Any

import numpy as np

from hmmbench.core.arrays import Floats, Integers
from hmmbench.engine.kernels.compiling import inlined, kernel
from hmmbench.engine.simd.memory import Pointer, scalars
from hmmbench.models.crf.instructions import big_endian_double, word
from hmmbench.models.crf.vocabulary import WORD, Bytes, copy

MAX_VALUE = 1e100
_PROTOCOL = 3  # The last that has no frames, and only one opcode for strings.
_LIST, _DICT, _TEXT, _STOP = pickle.EMPTY_LIST + pickle.EMPTY_DICT + pickle.BINUNICODE + pickle.STOP
_TRUE, _FALSE, _FLOAT = pickle.NEWTRUE + pickle.NEWFALSE + pickle.BINFLOAT
_BYTE, _SHORT, _INT = pickle.BININT1 + pickle.BININT2 + pickle.BININT
_GROUPING = pickle.MARK + pickle.APPEND + pickle.APPENDS + pickle.SETITEM + pickle.SETITEMS
_IS_GROUPING = np.isin(np.arange(256), list(_GROUPING))
_SPARE = bytes(WORD)


class _PlainPickler(pickle.Pickler):
    def reducer_override(self, obj: Any) -> Any:
        raise TypeError  # Only built-in types get by, so no object's own code is run.


def pickled(steps: list[Any]) -> tuple[Bytes, Integers] | None:
    """Return the steps' pickle and their sizes, or None if they hold more than built-in types."""
    if type(steps[0]) is tuple:
        steps = [list(step) if type(step) is tuple else step for step in steps]
    file = io.BytesIO()
    pickler = _PlainPickler(file, _PROTOCOL)
    pickler.fast = True  # Write a string out each time, and never a reference to it.
    try:
        pickler.dump(steps)
        sizes = np.fromiter(map(len, steps), np.int64, len(steps))
    except (TypeError, ValueError, OverflowError, RecursionError):
        return None
    file.write(_SPARE)
    return np.frombuffer(file.getbuffer(), np.uint8), sizes


@inlined
def _past_grouping(stream: Pointer, at: int) -> int:
    """The sizes say where steps end, so the opcodes that say so too are passed over."""
    while stream[at] != _TEXT and _IS_GROUPING[stream[at]]:
        at += 1
    return at


@inlined
def _text(stream: Pointer, at: int, names: Pointer, end: int) -> tuple[int, int]:
    """Copy a string, and return where it ends in each."""
    size = word(stream + (at + 1)) & 0xFFFFFFFF
    copy(stream + (at + 5), names + end, size)
    return at + 5 + size, end + size


@inlined
def _number(stream: Pointer, at: int) -> tuple[int, float]:
    """Return where a number ends, and its value; NaN if it is something else."""
    opcode, bits = stream[at], word(stream + (at + 1))
    if (opcode == _TRUE) | (opcode == _FALSE):
        return at + 1, 1.0 * (opcode == _TRUE)
    if opcode == _FLOAT:
        return at + 9, big_endian_double(stream + (at + 1))
    if opcode == _BYTE:
        return at + 2, float(bits & 0xFF)
    if opcode == _SHORT:
        return at + 3, float(bits & 0xFFFF)
    return at + 5, float(np.int32(bits)) if opcode == _INT else np.nan


@kernel
def read_pickle(source: Bytes, sizes: Integers) -> tuple[bool, Bytes, Integers, Floats]:
    """Return whether all are lists of strings or flat dicts, and if so their names and values.

    ``at`` moves only over opcodes that it knows, so it halts at the last, which is STOP. A name
    takes less room than its pickle does.
    """
    data, bounds = np.empty(len(source), np.uint8), np.empty(sizes.sum() + 1, np.int64)
    values = np.empty(len(bounds) - 1)
    stream, names, ends = scalars(source), scalars(data), scalars(bounds)
    at, end, count, all_ones = 3, 0, 0, True  # The protocol and the outer list take three bytes.
    ends[0] = 0
    for size in sizes:
        at = _past_grouping(stream, at)
        kind, at = stream[at], at + 1
        if (kind != _LIST) & (kind != _DICT):
            return False, data, bounds, values
        for _ in range(size):
            at, value = _past_grouping(stream, at), 1.0
            if stream[at] != _TEXT:
                return False, data, bounds, values
            at, end = _text(stream, at, names, end)
            if kind == _DICT and stream[at] == _TEXT:
                names[end] = ord(":")
                at, end = _text(stream, at, names, end + 1)
            elif kind == _DICT:
                at, value = _number(stream, at)
                if not abs(value) <= MAX_VALUE:
                    return False, data, bounds, values
                all_ones &= value == 1
            names[end], scalars(values)[count] = 0, value
            end, count = end + 1, count + 1
            ends[count] = end
    is_whole = stream[_past_grouping(stream, at)] == _STOP
    return is_whole, data[: end + WORD], bounds, values[: 0 if all_ones else count]
