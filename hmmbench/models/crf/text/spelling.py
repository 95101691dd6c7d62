"""Spelling names out of what views say of a step and its neighbours, with no Python loop."""

from collections.abc import Iterator, Sequence
from itertools import chain

import numpy as np

from hmmbench.core.arrays import Codes, Integers
from hmmbench.core.lengths import Lengths
from hmmbench.engine.kernels.compiling import kernel
from hmmbench.engine.simd.memory import scalars
from hmmbench.models.crf.text.views import View
from hmmbench.models.crf.vocabulary import WORD, Bytes, Strings, copy

# So many steps are spelled at once that their names still fit in the processor's cache.
_STEPS = 256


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

    def names(self, views: Sequence[View], steps: Lengths) -> Iterator[Strings]:
        """Yield the names step by step, a few steps at a time."""
        values = [["", *self._strings], *(view.values for view in views)]
        strings, firsts = Strings.of(list(chain(*values))), np.cumsum(list(map(len, values)))
        codes = np.array([view.codes for view in views], np.int32).reshape(-1, steps.n_steps)
        for step in range(0, steps.n_steps, _STEPS):
            yield Strings(*_spelled(*strings, firsts, codes, self._pieces, steps.offsets, step))


@kernel
def _spelled(
    data: Bytes,
    bounds: Integers,
    firsts: Integers,
    codes: Codes,
    pieces: Integers,
    offsets: Integers,
    first_step: int,
) -> tuple[Bytes, Integers]:
    """A piece is a view, a distance and a closing byte. View -1 is the string at that distance."""
    chosen = np.zeros((min(_STEPS, codes.shape[1] - first_step), len(pieces)), np.int64)
    size = n_names = 0
    sequence = np.searchsorted(offsets, first_step, "right") - 1
    for row in range(len(chosen)):
        step = first_step + row
        sequence += step == offsets[sequence + 1]
        for piece in range(len(pieces)):
            view, distance, string = pieces[piece, 0], pieces[piece, 1], 0
            if view < 0:
                string = distance
            elif offsets[sequence] <= step + distance < offsets[sequence + 1]:
                code = codes[view, step + distance]
                string = firsts[view] + code if code >= 0 else 0
            chosen[row, piece] = string
            size += bounds[string + 1] - bounds[string]
            n_names += pieces[piece, 2] == 0
    new, new_bounds = np.empty(size + WORD, np.uint8), np.zeros(n_names + 1, np.int64)
    end = name = 0
    for row in range(len(chosen)):
        for piece in range(len(pieces)):
            start, stop = bounds[chosen[row, piece]], bounds[chosen[row, piece] + 1]
            copy(scalars(data) + start, scalars(new) + end, stop - start)
            end += stop - start
            new[end - 1], new_bounds[name + 1] = pieces[piece, 2], end
            name += pieces[piece, 2] == 0
    return new, new_bounds
