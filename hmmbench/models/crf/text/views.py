"""Views: things that can be said of each step, such as its word's last two letters.

Saved models name these views and hold their values, so none may change its meaning.
"""

import re
from collections.abc import Callable
from functools import cache, partial

import numpy as np

from hmmbench.core.arrays import Codes, Integers
from hmmbench.core.lengths import Lengths
from hmmbench.data.formats.batch import Column
from hmmbench.models.crf.vocabulary import Strings
from hmmbench.models.hmm.unknown import character_class, character_shape


@cache
def _mark(character: str) -> str:
    """X, x, a or 9 for a letter or digit; punctuation and signs stand for themselves."""
    shape = character_shape(character)
    return character if shape in (".", "$") else shape


def _shape(repeats: re.Pattern[str], word: str) -> str:
    return repeats.sub("", "".join(map(_mark, word)))


def _prefix(size: int, word: str) -> str:
    return word.lower()[:size]


def _suffix(size: int, word: str) -> str:
    return word.lower()[-size:]


SPELLING: dict[str, Callable[[str], str]] = {
    "word": str,
    "lower": str.lower,
    "shape": partial(_shape, re.compile(r"(.)(?=\1)")),
    "outline": partial(_shape, re.compile(r"(.)(?=\1{3})")),
    "initial": lambda word: "".join(map(character_shape, word[:1])),
    "script": lambda word: "".join(map(character_class, word[:1])),
    **{f"prefix{size}": partial(_prefix, size) for size in range(1, 6)},
    **{f"suffix{size}": partial(_suffix, size) for size in range(1, 6)},
}


class View:
    """A value for each step. Beyond a sequence's ends, and at a gap, it is the empty string."""

    def __init__(self, column: Column, steps: Lengths) -> None:
        self.values = Strings.of(["", *map(str, column.names)])
        self._codes, self._steps = column.codes.astype(np.int64) + 1, steps

    def codes(self, offset: int) -> Integers:
        """Return, for each step, the place in ``values`` of the step that is so far on."""
        codes, (offsets, lengths) = (
            np.roll(self._codes, -offset),
            (self._steps.offsets, self._steps.lengths),
        )
        for distance in range(abs(offset)):
            edges = offsets[1:] - 1 - distance if offset > 0 else offsets[:-1] + distance
            codes[edges[lengths > distance]] = 0
        return codes


def casing(words: Column, steps: Lengths) -> Column:
    """Whether no words of the sentence have capitals, or some, most or all."""
    upper, lower = (
        np.add.reduceat(
            words.recode([test(w[:1]) for w in words.names]) == 1, steps.offsets[:-1], dtype=int
        )
        for test in (str.isupper, str.islower)
    )
    codes = np.select([upper == 0, lower == 0, upper > lower], [0, 3, 2], 1)
    return Column(("none", "some", "most", "all"), codes.repeat(steps.lengths).astype(np.int32))


def numbered(codes: Codes | Integers) -> Column:
    """Small whole numbers as a column."""
    return Column(range(int(codes.max()) + 1), codes.astype(np.int32))
