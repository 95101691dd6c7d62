"""Views: things that can be said of each step, such as its word's last two letters.

Saved models name these views and hold their values, so none may change its meaning.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache, partial
from itertools import chain
from typing import NamedTuple

import numpy as np

from hmmbench.core.arrays import Codes, Integers
from hmmbench.core.lengths import Lengths
from hmmbench.data.formats.batch import Column
from hmmbench.models.hmm.unknown import character_class, character_shape

_REMEMBERED_WORDS = 2**15  # They take up to 40 MB.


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


class View(NamedTuple):
    """Step t has the value ``values[codes[t]]``. A negative code is a gap."""

    values: Sequence[str]
    codes: Codes | Integers


class WordViews:
    """Views that depend on a word alone. ``describe`` gives a word's value in each of them."""

    def __init__(self, names: Iterable[str], describe: Callable[[str], tuple[str, ...]]) -> None:
        self._names, self._describe = list(names), lru_cache(_REMEMBERED_WORDS)(describe)

    def __call__(self, words: Column) -> dict[str, View]:
        values, n = list(chain.from_iterable(map(self._describe, words.names))), len(self._names)
        return {name: View(values[i::n], words.codes) for i, name in enumerate(self._names)}


def casing(words: Column, steps: Lengths) -> View:
    """Whether no words of the sentence have capitals, or some, most or all."""
    initials = [*(word[:1] for word in words.names), ""]  # The last is for gaps.
    cases = np.array([list(map(test, initials)) for test in (str.isupper, str.islower)])
    upper, lower = np.add.reduceat(cases.take(words.codes, 1), steps.offsets[:-1], 1, int)
    codes = (upper > 0) * (1 + (upper > lower) + (lower == 0))
    return View(("none", "some", "most", "all"), codes.repeat(steps.lengths))
