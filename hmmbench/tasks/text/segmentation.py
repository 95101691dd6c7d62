"""Word segmentation as labelling: each character is a Beginning, Middle, End or Single."""

import unicodedata
from collections.abc import Sequence
from functools import cache

import numpy as np

from hmmbench.core.arrays import Integers, Mask

OPENING = ("B", "S")
CLOSING = ("E", "S")
_JOINER = "\u200d"


@cache
def character_labels(length: int, tag: str | None) -> tuple[str, ...]:
    """Label a word's characters.

    The first letter is the position. The rest tells long words from short ones, and
    gives the word's part of speech if it is known; both help to find the next boundary.
    """
    if length <= 2:
        positions = ["S"] if length == 1 else ["B", "E"]
    else:
        positions = ["B+", "M", *["M+"] * (length - 3), "E+"]
    return tuple(positions if tag is None else (f"{place}:{tag}" for place in positions))


def positions(ends: Mask) -> Integers:
    """Return each character's place in `POSITIONS`, given those at which words end."""
    begins = np.append(True, ends[:-1])
    places: Integers = np.where(ends, 2 + begins, 1 - begins)
    return places


@cache
def _attaches(character: str) -> bool:
    """Whether a character is drawn as part of the one before: an accent, say, or a skin tone."""
    modifier = "\U0001f3fb" <= character <= "\U0001f3ff"
    return modifier or character == _JOINER or unicodedata.category(character)[0] == "M"


def breakable(characters: Sequence[str]) -> tuple[Mask, Mask]:
    """Return whether a word may end before, and whether after, each of the characters."""
    before = np.array([not _attaches(character) for character in characters])
    return before, np.array([character != _JOINER for character in characters])
