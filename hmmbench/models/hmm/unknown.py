"""Symbols that stand in for words and characters that a model never saw.

A text model has a symbol for each class of rare words, such as "<x|x|3|-ing>".
The class names are in saved models, so they must not change.
"""

import unicodedata
from collections.abc import Callable, Hashable, Mapping
from functools import cache

from hmmbench.core.task import Kind, Task

UNKNOWN = "<unknown>"
_LONGEST_SUFFIX = 4


@cache
def character_class(character: str) -> str:
    """Return a letter's script (such as "latin" or "cjk"), or else its kind."""
    category = unicodedata.category(character)
    if category[0] != "L":
        return {"N": "digit", "P": "punctuation", "M": "mark"}.get(category[0], "sign")
    if character.isnumeric():
        return "numeral"
    return unicodedata.name(character, "letter").removeprefix("FULLWIDTH ").split()[0].lower()


@cache
def character_shape(character: str) -> str:
    if character.isupper() or character.istitle():
        return "X"
    if character.islower():
        return "x"
    shapes = {"digit": "9", "numeral": "n", "punctuation": ".", "mark": "", "sign": "$"}
    return shapes.get(character_class(character), "a")


def classes(kind: Kind, name: str) -> dict[str, str]:
    """Map each class of a name to the wider class that holds it; the most telling comes last."""
    if kind == "segment":
        return {f"<{character_class(name[0])}>": UNKNOWN}
    first = character_shape(name[0])
    mix = f"<{first}|{''.join(sorted(set(map(character_shape, name))))}"
    shape = f"{mix}|{min(len(name), 3)}"
    lower = name.lower()
    parents = {
        f"<{first}>": UNKNOWN,
        f"{mix}>": f"<{first}>",
        f"{shape}>": f"{mix}>",
        f"{shape}|{lower[0]}->": f"{shape}>",
    }
    parent = f"{shape}>"
    for length in range(1, min(len(lower), _LONGEST_SUFFIX) + 1):
        suffix = f"{shape}|-{lower[-length:]}>"
        parents[suffix], parent = parent, suffix
    return parents


def stand_in(task: Task, codes: Mapping[Hashable, int]) -> Callable[[Hashable], int | None] | None:
    """Return a function from an unseen name to its stand-in's code, or None to refuse it.

    The stand-in is the same word in another case or width, or else its narrowest known class.
    A model that was not trained for text has none.
    """
    kind = task.kind
    if kind is None:
        return None

    def code_of(name: Hashable) -> int | None:
        if not (isinstance(name, str) and name) or (kind == "segment" and len(name) > 1):
            return None
        plain = unicodedata.normalize("NFKC", name)
        spellings = (plain, plain.lower(), plain.capitalize(), plain.upper())
        candidates = (*spellings, *reversed(classes(kind, name)), UNKNOWN)
        return next((codes[symbol] for symbol in candidates if symbol in codes), None)

    return code_of
