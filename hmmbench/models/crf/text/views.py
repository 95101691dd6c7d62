"""Views: things that can be said of each step, such as its word's last two letters.

Saved models name these views and hold their values, so none may change its meaning.
"""

import re
from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import NamedTuple

import numpy as np

from hmmbench.core.arrays import Codes, Integers
from hmmbench.core.lengths import Lengths
from hmmbench.data.formats.batch import Column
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


class View(NamedTuple):
    """Step t has the value ``values[codes[t]]``. A negative code is a gap."""

    values: Sequence[str]
    codes: Codes | Integers


def casing(words: Column, steps: Lengths) -> View:
    """Whether no words of the sentence have capitals, or some, most or all."""
    upper, lower = (
        np.add.reduceat(
            words.recode([test(w[:1]) for w in words.names]) == 1, steps.offsets[:-1], dtype=int
        )
        for test in (str.isupper, str.islower)
    )
    codes = (upper > 0) * (1 + (upper > lower) + (lower == 0))
    return View(("none", "some", "most", "all"), codes.repeat(steps.lengths))
