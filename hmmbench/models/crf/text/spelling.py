"""Spelling names out of what views say of a step and its neighbours, with no Python loop."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate, chain
from typing import TypeAlias

import numpy as np

from hmmbench.core.arrays import Codes, Integers
from hmmbench.core.lengths import Lengths
from hmmbench.engine.kernels.compiling import bare_kernel, kernel
from hmmbench.engine.simd.memory import scalars
from hmmbench.models.crf.text.views import View
from hmmbench.models.crf.vocabulary import SPREAD, Bytes, NameIndex, Strings

# Returns the names in some steps, each once, and for each step and pattern a place among them.
Run: TypeAlias = Callable[[], tuple[Strings, Codes]]

RUN_STEPS = 8192
MOST_PIECES = 9


class Speller:
    """Gives each step one name for each pattern: its pieces, with colons between them.

    A piece is a string, or the number of a view and a distance from the step. Beyond a
    sequence's ends, and at a gap, a view says the empty string.
    """

    def __init__(self, patterns: Sequence[Sequence[str | tuple[int, int]]]) -> None:
        self._strings: list[str] = []
        rows = []
        for pattern in patterns:
            for count, piece in enumerate(pattern, 1):
                if isinstance(piece, str):
                    self._strings.append(piece)
                    piece = -1, len(self._strings)
                rows.append((*piece, ord(":") if count < len(pattern) else 0))
        self._pieces = np.array(rows, np.int64)

    def runs(self, views: Sequence[View], steps: Lengths, size: int = RUN_STEPS) -> list[Run]:
        """Cut the steps into runs, each of which is spelled when it is called."""
        values, distinct = [["", *self._strings], *(view.values for view in views)], NameIndex()
        strings = distinct.add(Strings.of(list(chain(*values))))
        firsts = np.array([*accumulate(map(len, values))])
        codes = np.array([view.codes for view in views], np.int32).reshape(-1, steps.n_steps)
        given = self._pieces, strings, distinct.size, firsts, codes, steps.offsets

        def spell(first: int) -> tuple[Strings, Codes]:
            places, chosen, closings = _chosen(*given, first, min(size, steps.n_steps - first))
            data, bounds = distinct.strings.take(chosen)
            return Strings(data, bounds[: _join(data, bounds, closings) + 1]), places

        return [partial(spell, first) for first in range(0, steps.n_steps, size)]


@kernel
def _chosen(
    pieces: Integers,
    strings: Codes,
    n_strings: int,
    firsts: Integers,
    codes: Codes,
    offsets: Integers,
    first_step: int,
    n_steps: int,
) -> tuple[Codes, Integers, Bytes]:
    """Return the places of the steps' names, and the strings and closing bytes of those names.

    A piece is a view, a distance and a closing byte. View -1 is the string at that distance.
    The strings that a step has for a pattern are the digits of its key.
    """
    before, after = np.empty(n_steps, np.int64), np.empty(n_steps, np.int64)
    sequence = np.searchsorted(offsets, first_step, "right") - 1
    for row, step in enumerate(range(first_step, first_step + n_steps)):
        sequence += step == offsets[sequence + 1]
        before[row], after[row] = offsets[sequence] - step, offsets[sequence + 1] - step
    places = np.empty((n_steps, np.sum(pieces[:, 2] == 0)), np.int32)
    said, keys = np.empty((MOST_PIECES, n_steps), np.int32), np.zeros(n_steps, np.int64)
    chosen = np.empty(n_steps * len(pieces), np.int64)
    closings = np.empty(len(chosen), np.uint8)
    n_chosen = n_names = pattern = first = 0
    n_keys, key = 1, scalars(keys)
    for piece, (view, distance, closing) in enumerate(pieces):
        own = scalars(said[piece - first])
        if view < 0:
            for row in range(n_steps):
                own[row] = strings[distance]
        else:
            n_keys = n_strings * (n_keys if n_keys < 2**62 // n_strings else len(_renumber(keys)))
            near = scalars(codes[view]) + (first_step + distance)
            string = scalars(strings) + firsts[view]
            for row in range(n_steps):
                is_inside = (before[row] <= distance) & (distance < after[row])
                code = near[row - distance * (not is_inside)]  # With no branch to mispredict.
                own[row] = string[code] * (is_inside & (code >= 0))
                key[row] = key[row] * n_strings + own[row]
        if not closing:
            examples = _renumber(keys)
            for row in range(n_steps):
                places[row, pattern], key[row] = n_names + key[row], 0
            for row in examples:
                for part in range(first, piece + 1):
                    chosen[n_chosen], closings[n_chosen] = said[part - first, row], pieces[part, 2]
                    n_chosen += 1
            n_names, pattern, first, n_keys = n_names + len(examples), pattern + 1, piece + 1, 1
    return places, chosen[:n_chosen], closings[:n_chosen]


@kernel
def _renumber(keys: Integers) -> Integers:
    """Number the keys in place as they first occur, and return where each does."""
    mask, count = 1, 0
    while mask < 4 * len(keys):
        mask = 2 * mask + 1
    slots = np.full(mask + 1, -1, np.int32)
    found, firsts = np.empty(len(keys), np.int64), np.empty(len(keys), np.int64)
    slot, key, first = scalars(slots), scalars(keys), scalars(firsts)
    for index in range(len(keys)):
        place = key[index] * SPREAD >> 40 & mask
        while slot[place] >= 0 and scalars(found)[slot[place]] != key[index]:
            place = (place + 1) & mask
        if slot[place] < 0:
            slot[place], scalars(found)[count], first[count] = count, key[index], index
            count += 1
        key[index] = slot[place]
    return firsts[:count]


@bare_kernel
def _join(data: Bytes, bounds: Integers, closings: Bytes) -> int:
    """Close each string with its byte, keep the bounds after zeros, and return how many."""
    count = 0
    for index, closing in enumerate(closings):
        end = bounds[index + 1]
        data[end - 1], bounds[count + 1] = closing, end
        count += closing == 0
    return count
