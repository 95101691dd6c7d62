"""Attribute names packed into one array, and a table that finds their codes.

A corpus has millions of names. A dict would spend more time on them than tagging does, hold the
interpreter lock meanwhile, and keep a Python object for each.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from hmmbench.core.arrays import Codes, Integers
from hmmbench.engine.kernels.compiling import bare_kernel, inlined, kernel
from hmmbench.engine.simd.memory import Pointer, scalars
from hmmbench.models.crf.instructions import prefetch, put_word, word

Bytes: TypeAlias = NDArray[np.uint8]

ABSENT = -1
WORD = 8  # Names are handled this many bytes at a time, so as many spare ones follow the last.
_ENCODING = "utf-8", "surrogatepass"
SPREAD = 0x2545F4914F6CDD1D
_LOW_HALF = 2**32 - 1
_LOOK_AHEAD = 128


class Strings(NamedTuple):
    """String i is ``data[bounds[i] : bounds[i + 1]]`` in UTF-8, less a closing zero byte."""

    data: Bytes
    bounds: Integers

    @classmethod
    def of(cls, strings: Sequence[str]) -> "Strings":
        """Anything but a string raises TypeError."""
        text = "\0".join([*strings, "\0" * WORD])
        data = np.frombuffer(bytearray(text.encode(*_ENCODING)), np.uint8)
        bounds = np.zeros(len(strings) + 2, np.int64)
        if not _split(data[:-WORD], bounds):  # Some string holds a zero of its own.
            sizes = [len(string.encode(*_ENCODING)) + 1 for string in strings]
            bounds[1:-1] = np.cumsum(sizes)
        return cls(data, bounds[:-1])

    @classmethod
    def of_bytes(cls, data: Bytes, sizes: Integers) -> "Strings":
        """The inverse of ``(strings.used, np.diff(strings.bounds))``."""
        return cls(np.pad(data, (0, WORD)), np.concatenate([[0], sizes.cumsum()]))

    @property
    def size(self) -> int:
        return len(self.bounds) - 1

    @property
    def used(self) -> Bytes:
        return self.data[: self.bounds[-1]]

    def tolist(self) -> list[str]:
        data = self.used.tobytes()
        if data.count(0) == self.size:  # No string holds a zero of its own.
            return data.decode(*_ENCODING).split("\0")[:-1]
        return [data[a : b - 1].decode(*_ENCODING) for a, b in pairwise(self.bounds.tolist())]

    def are_text(self) -> bool:
        try:
            self.used.tobytes().decode(*_ENCODING)
        except UnicodeError:
            return False
        return not self.data[self.bounds[1:] - 1].any()

    def take(self, indices: Integers) -> "Strings":
        return Strings(*_taken(*self, indices))


class NameIndex:
    """Distinct strings. Each one's code is its place among them."""

    def __init__(self, strings: Strings | None = None) -> None:
        self.size = 0
        self._data: Bytes = np.zeros(WORD, np.uint8)
        self._bounds: Integers = np.zeros(1, np.int64)
        # Open addressing. A slot holds the high half of a hash, and a code plus 1.
        self._slots: Integers = np.zeros(2, np.int64)
        if strings is not None:
            self.add(strings)

    @property
    def strings(self) -> Strings:
        bounds = self._bounds[: self.size + 1]
        return Strings(self._data[: bounds[-1] + WORD], bounds)

    @property
    def table(self) -> tuple[Bytes, Integers, Integers]:
        """What `look_up` searches."""
        return self._data, self._bounds, self._slots

    def find(self, strings: Strings) -> Codes:
        """Return the codes, with ABSENT for the strings that are not here."""
        return self._look_up(strings, False)

    def add(self, strings: Strings) -> Codes:
        """Return the codes, giving the next free ones to new strings."""
        most = self.size + strings.size
        self._data = _with_room(self._data, self._bounds[self.size] + len(strings.data))
        self._bounds = _with_room(self._bounds, most + 1)
        if len(self._slots) < 2 * most:
            slots, self._slots = self._slots, np.zeros(1 << (2 * most - 1).bit_length(), np.int64)
            _move_slots(slots, self._slots)
        return self._look_up(strings, True)

    def _look_up(self, strings: Strings, adds: bool) -> Codes:
        codes = np.empty(strings.size, np.int32)
        self.size = look_up(strings.data, strings.bounds, *self.table, self.size, adds, codes)
        return codes

    def __reduce__(self) -> tuple[Any, ...]:
        return NameIndex, (self.strings,)


def _with_room(array: NDArray[Any], size: int) -> NDArray[Any]:
    if len(array) >= size:
        return array
    return np.concatenate([array, np.zeros(max(size - len(array), len(array)), array.dtype)])


@inlined
def _last_word(data: Pointer, size: int) -> int:
    """The 1 to 8 bytes that start here, with those beyond them shifted out."""
    last: int = word(data) << 8 * (WORD - size)
    return last


@inlined
def _hash(data: Pointer, size: int) -> int:
    value = size
    while size > WORD:
        value = (value ^ word(data)) * SPREAD
        value ^= value >> 29
        data, size = data + WORD, size - WORD
    last = _last_word(data, size)
    value = (value ^ last ^ (last >> 32 & _LOW_HALF)) * SPREAD
    return (value ^ (value >> 32 & _LOW_HALF)) * SPREAD >> 32 & _LOW_HALF


@inlined
def _equal(left: Pointer, right: Pointer, size: int) -> bool:
    while size > WORD:
        if word(left) != word(right):
            return False
        left, right, size = left + WORD, right + WORD, size - WORD
    return _last_word(left, size) == _last_word(right, size)


@inlined
def copy(source: Pointer, target: Pointer, size: int) -> None:
    """Both need spare bytes: up to a word too many is copied."""
    put_word(target, word(source))
    while size > WORD:
        source, target, size = source + WORD, target + WORD, size - WORD
        put_word(target, word(source))


@bare_kernel
def _split(data: Bytes, bounds: Integers) -> bool:
    """Note where each zero ends a string, and say whether there were as few as expected."""
    found, places, most = 1, scalars(bounds), len(bounds)
    for index, byte in enumerate(data):
        places[found] = index + 1
        found += byte == 0
        if found == most:
            return False
    return True


@inlined
def _hash_ahead(text: Pointer, starts: Pointer, hashes: Codes, table: Pointer, mask: int) -> None:
    for index in range(len(hashes)):
        hashed = _hash(text + starts[index], starts[index + 1] - starts[index])
        hashes[index] = hashed
        prefetch(table + (hashed & mask))


@inlined
def _fetch_ahead(hashes: Codes, table: Pointer, mask: int, text: Pointer, starts: Pointer) -> None:
    """A look-up makes three reads far apart, each after the last. Wait for many at once."""
    for hashed in hashes:
        prefetch(starts + max((table[hashed & mask] & _LOW_HALF) - 1, 0))
    for hashed in hashes:
        prefetch(text + starts[max((table[hashed & mask] & _LOW_HALF) - 1, 0)])


@bare_kernel
def look_up(
    data: Bytes,
    bounds: Integers,
    known: Bytes,
    known_bounds: Integers,
    slots: Integers,
    n_known: int,
    adds: bool,
    codes: Codes,
) -> int:
    text, starts, table = scalars(data), scalars(bounds), scalars(slots)
    known_text, known_starts, mask = scalars(known), scalars(known_bounds), len(slots) - 1
    for index in range(len(codes)):
        if index % _LOOK_AHEAD == 0:
            _hash_ahead(text, starts + index, codes[index : index + _LOOK_AHEAD], table, mask)
            _fetch_ahead(codes[index : index + _LOOK_AHEAD], table, mask, known_text, known_starts)
        name, size = text + starts[index], starts[index + 1] - starts[index]
        hashed = codes[index] & _LOW_HALF
        place, code = hashed & mask, ABSENT
        while table[place]:
            if table[place] >> 32 & _LOW_HALF == hashed:
                other = (table[place] & _LOW_HALF) - 1
                start = known_starts[other]
                if known_starts[other + 1] - start == size and _equal(
                    name, known_text + start, size
                ):
                    code = other
                    break
            place = (place + 1) & mask
        if code == ABSENT and adds:
            code, n_known = n_known, n_known + 1
            table[place] = hashed << 32 | n_known
            copy(name, known_text + known_starts[code], size)
            known_starts[n_known] = known_starts[code] + size
        codes[index] = code
    return n_known


@bare_kernel
def _move_slots(old: Integers, new: Integers) -> None:
    mask = len(new) - 1
    for slot in old:
        if slot:
            place = slot >> 32 & _LOW_HALF & mask
            while new[place]:
                place = (place + 1) & mask
            new[place] = slot


@kernel
def _taken(data: Bytes, bounds: Integers, indices: Integers) -> tuple[Bytes, Integers]:
    new_bounds = np.zeros(len(indices) + 1, np.int64)
    for place, index in enumerate(indices):
        new_bounds[place + 1] = new_bounds[place] + bounds[index + 1] - bounds[index]
    new = np.zeros(new_bounds[-1] + WORD, np.uint8)
    for place, index in enumerate(indices):
        size = bounds[index + 1] - bounds[index]
        copy(scalars(data) + bounds[index], scalars(new) + new_bounds[place], size)
    return new, new_bounds
