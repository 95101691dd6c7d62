"""Word segmentation as labelling: each character is a Beginning, Middle, End or Single."""

import re
import unicodedata
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import cache
from itertools import chain

import numpy as np

from hmmbench.core.arrays import Integers, Mask
from hmmbench.core.errors import DataError
from hmmbench.data.formats.batch import Batch, Column
from hmmbench.models.hmm.unknown import character_class
from hmmbench.tasks.inputs import Input
from hmmbench.tasks.text.spans import span_edges

OPENING = ("B", "S")
CLOSING = ("E", "S")
_JOINER = "\u200d"
_POSITION = re.compile(r"(?i)([BIMES])(?:[-_](.+))?")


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


def as_characters(batch: Batch, tagged: bool = False) -> Batch:
    """Turn words into their characters, labelled by position and, if ``tagged``, by tag too.

    Characters that come labelled with their positions stay as they are.
    """
    spelled = batch.symbols.renamed(["".join(word.split()) for word in batch.symbols.names])
    cells = spelled.cells()
    widths = spelled.recode([len(word) for word in spelled.names])
    sizes, tags = widths, batch.labels
    if tags is not None and _holds_positions(batch):
        parts = [_POSITION.findall(name)[0] for name in tags.names]
        places = tags.renamed([place.upper() for place, _ in parts])
        firsts = np.flatnonzero(span_edges(places, batch.lengths)[0])
        sizes = np.diff(firsts, append=len(cells)).astype(np.int32)
        tags = tags.renamed([tag or None for _, tag in parts]).take(firsts)
    kept = tags.cells() if tagged and tags else [None] * len(sizes)
    labels = list(chain.from_iterable(map(character_labels, sizes.tolist(), kept)))
    offsets = np.append(0, widths.cumsum())
    lengths = np.diff(offsets[batch.lengths.cumsum()], prepend=0)
    origin = replace(batch.origin, steps=offsets[batch.origin.steps])
    return Batch(batch.names, lengths, Column.of("".join(cells)), Column.of(labels), origin)


def _holds_positions(batch: Batch) -> bool:
    labels = batch.labels
    if labels is None or labels.first_gap() is not None or not is_by_character(batch):
        return False
    return all(_POSITION.fullmatch(str(name)) for name in labels.names)


def is_by_character(batch: Batch) -> bool:
    """Whether each step is one character."""
    return all(len(name) == 1 for name in batch.symbols.names)


def check_segmented(opened: Input) -> None:
    """Refuse data that does not say where words end, as raw text and bare characters do not."""
    if opened.format == "text":
        if all(batch.lengths.max() == 1 for batch in opened.batches()):
            cause = "has no spaces, so it does not say where its words end"
            raise DataError(f"{opened.name} {cause}.")
    elif all(is_by_character(b) and not _holds_positions(b) for b in opened.batches()):
        raise DataError(
            f"{opened.name} has one character a token, but its labels are not B, M, E and S, "
            "so it does not say where its words end."
        )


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


def is_mostly_latin(characters: Collection[str]) -> bool:
    """Whether a segmenter with these symbols is for Latin script, and so must cut inside it."""
    scripts = [character_class(name) for name in characters if len(name) == 1 and name.isalpha()]
    return 2 * scripts.count("latin") > len(scripts)


def settled_ends(ends: Mask, characters: Column, latin_whole: bool) -> Mask:
    """Overrule a model where the script itself says whether a word ends.

    A mark stays with the character before it. If ``latin_whole``, a run of Latin letters is not
    cut, and is parted from other scripts.
    """

    def where(flags: Sequence[bool]) -> Mask:
        found: Mask = characters.recode(flags) == 1
        return found

    names = characters.names
    attached = where(list(map(_attaches, names)))
    if latin_whole:
        is_latin = [character_class(name) == "latin" for name in names]
        is_wide = [unicodedata.east_asian_width(name) in "WF" for name in names]
        bases = np.maximum.accumulate(np.where(attached, 0, np.arange(len(ends))))
        latin = where(is_latin)[bases]
        foreign = where(
            [(n.isalpha() or w) and not n.isdigit() for n, w in zip(names, is_wide, strict=True)]
        )
        foreign = foreign[bases] & ~latin
        ends = ends & ~(latin & np.roll(latin, -1))
        ends |= (latin & np.roll(foreign, -1)) | (foreign & np.roll(latin, -1))
    return ends & ~np.roll(attached, -1) & ~where([name == _JOINER for name in names])


def word_ends(labels: Column) -> Mask:
    """Return whether a word ends at each character, given a segmenter's labels."""
    ends: Mask = labels.recode([name[0] in CLOSING for name in labels.names]) == 1
    return ends
