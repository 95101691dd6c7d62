"""Plain steps, read by a kernel straight from the caller's lists and dicts.

It calls only functions of CPython's stable ABI, and holds the interpreter lock meanwhile. It enters
only the types listed here, so no Python code runs, and nothing that it has borrowed can be freed.
"""

from collections import Counter, OrderedDict, defaultdict

import numpy as np
from numba import types

from hmmbench.core.arrays import Floats, Integers
from hmmbench.engine.kernels.compiling import inlined, kernel, routine
from hmmbench.engine.simd.memory import scalars
from hmmbench.models.crf.instructions import copy_from
from hmmbench.models.crf.vocabulary import WORD, Bytes, copy

MAX_VALUE = 1e100
MAX_DEPTH = 32

_TEXT, _NUMBER, _OTHER, _DICT, _LIST, _TUPLE = range(6)
_NUMPY_NUMBERS = dict.fromkeys(np.dtype(code).type for code in "df?" + np.typecodes["AllInteger"])
_KINDS = {str: _TEXT, float: _NUMBER, bool: _NUMBER, int: _NUMBER, list: _LIST, dict: _DICT}
_KINDS |= dict.fromkeys(_NUMPY_NUMBERS, _NUMBER) | {np.str_: _TEXT, tuple: _TUPLE}
_KINDS |= dict.fromkeys((Counter, defaultdict, OrderedDict), _DICT)
# Addresses change from one process to the next, so cached kernels must be handed them.
PLAIN_TYPES = np.array([(id(kind), code) for kind, code in _KINDS.items()], np.int64)

_NOT_PLAIN, _NO_ROOM = -1, -2
_POSITION, _KEY, _VALUE, _SIZE = range(4)  # Where CPython leaves its answers.
_BYTES_A_STEP = 512


def _function(name: str, result: types.Type, n_arguments: int = 1) -> types.ExternalFunction:
    """Objects, and places for results, are passed as their addresses."""
    return types.ExternalFunction(name, result(*[types.intp] * n_arguments))


_take_lock = _function("PyGILState_Ensure", types.intc, 0)
_release_lock = types.ExternalFunction("PyGILState_Release", types.void(types.intc))
_type_of = _function("PyObject_Type", types.intp)
_let_go = _function("Py_DecRef", types.void)
_length = _function("PyObject_Size", types.intp)
_list_item = _function("PyList_GetItem", types.intp, 2)
_tuple_item = _function("PyTuple_GetItem", types.intp, 2)
_next_entry = _function("PyDict_Next", types.intc, 4)
_as_utf8 = _function("PyUnicode_AsUTF8AndSize", types.intp, 2)
_as_double = _function("PyFloat_AsDouble", types.float64)
_error = _function("PyErr_Occurred", types.intp, 0)
_clear_error = _function("PyErr_Clear", types.void, 0)


@kernel
def read_plain(
    steps: int, n_steps: int, known: Integers
) -> tuple[bool, Bytes, Integers, Floats, Integers]:
    """Return whether all the steps are plain, and if so their names, values and sizes.

    ``steps`` is the `id` of a list that the caller keeps alive, and ``known`` is `PLAIN_TYPES`.
    """
    sizes, stack = np.empty(n_steps, np.int64), np.empty((MAX_DEPTH + 2, 4), np.int64)
    room, count = _BYTES_A_STEP * n_steps, _NO_ROOM
    while count == _NO_ROOM:
        data, values = np.empty(room + 2 * WORD, np.uint8), np.empty(room // WORD)
        bounds = np.empty(len(values) + 1, np.int64)
        lock = _take_lock()
        count = _walk(steps, known, stack, data, bounds, values, sizes)
        _clear_error()
        _release_lock(lock)
        room *= 4
    has_values = False
    for index in range(count):
        has_values |= values[index] != 1
    is_plain, count = count >= 0, max(count, 0)
    data, values = data[: bounds[count] + WORD], values[: count * has_values]
    return is_plain, data, bounds[: count + 1], values, sizes


@inlined
def _kind(item: int, known: Integers) -> int:
    own = _type_of(item)
    _let_go(own)
    for row in range(len(known)):
        if known[row, 0] == own:
            kind: int = known[row, 1]
            return kind
    return _OTHER


@inlined
def _append(item: int, closing: int, data: Bytes, end: int, answers: Integers) -> int:
    """Write a string and one more byte at ``end``, and return the new end or why there is none."""
    text = _as_utf8(item, _address(answers, _SIZE))
    if not text:
        return _NOT_PLAIN
    new_end: int = end + answers[_SIZE] + 1
    if new_end > len(data) - WORD:
        return _NO_ROOM
    copy_from(scalars(data) + end, text, answers[_SIZE])
    scalars(data)[new_end - 1] = closing
    return new_end


@inlined
def _address(answers: Integers, index: int) -> int:
    return np.intp(answers.ctypes.data) + WORD * index  # type: ignore[return-value]


@routine
def _walk(
    steps: int,
    known: Integers,
    stack: Integers,
    data: Bytes,
    bounds: Integers,
    values: Floats,
    sizes: Integers,
) -> int:
    """Return the number of names. The next name always starts with the keys that lead to it.

    The first row of ``stack`` is for CPython's answers, and the rest for the dicts entered.
    """
    answers = stack[0]
    places = _address(answers, _POSITION), _address(answers, _KEY), _address(answers, _VALUE)
    names, count, start = scalars(data), 0, 0
    bounds[0] = 0
    for step in range(len(sizes)):
        holder = _list_item(steps, step)
        kind = _kind(holder, known) if holder else _OTHER
        if kind < _DICT:
            return _NOT_PLAIN
        first, depth, position, length, prefix = count, 0, 0, _length(holder), 0
        while True:
            if kind == _DICT:
                answers[_POSITION] = position
                has_more = _next_entry(holder, *places) != 0
                position = answers[_POSITION]
            else:
                has_more = position < length
            if not has_more:
                if not depth:
                    break
                holder, position, prefix = stack[depth, 0], stack[depth, 1], stack[depth, 2]
                kind, depth = _DICT, depth - 1
                continue
            value = 1.0
            if kind != _DICT:
                is_list = kind == _LIST
                item = _list_item(holder, position) if is_list else _tuple_item(holder, position)
                end, position = _append(item, 0, data, start + prefix, answers), position + 1
            else:
                end = _append(answers[_KEY], ord(":"), data, start + prefix, answers)
                if end < 0:
                    return end
                inner = _kind(answers[_VALUE], known)
                if inner == _TEXT:
                    end = _append(answers[_VALUE], 0, data, end, answers)
                elif inner == _NUMBER:
                    names[end - 1], value = 0, _as_double(answers[_VALUE])
                    if not abs(value) <= MAX_VALUE or (value == -1 and _error()):
                        return _NOT_PLAIN
                elif inner == _OTHER or depth == MAX_DEPTH:
                    return _NOT_PLAIN
                else:
                    depth += 1
                    stack[depth, 0], stack[depth, 1], stack[depth, 2] = holder, position, prefix
                    holder, kind, position, prefix = answers[_VALUE], inner, 0, end - start
                    length = _length(holder)
                    continue
            if end < 0:
                return end
            if count == len(values) or end + prefix > len(data) - WORD:
                return _NO_ROOM
            if prefix:
                copy(names + start, names + end, prefix)
            scalars(values)[count], scalars(bounds)[count + 1] = value, end
            start, count = end, count + 1
        sizes[step] = count - first
    return count
