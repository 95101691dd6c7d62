"""What the training data say of words, as further views.

A model that saw its own training words in the lexicon would trust it too much. So in training
each stretch of the data is ``held_out`` while it is described, and its words are as often new as
those of later text.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from functools import cached_property
from typing import TypeAlias

import numpy as np

from hmmbench.core.arrays import Codes, Integers
from hmmbench.core.lengths import Lengths
from hmmbench.data.formats.batch import Column
from hmmbench.engine.kernels.compiling import kernel
from hmmbench.models.crf.text.spelling import Speller
from hmmbench.models.crf.text.views import View, WordViews
from hmmbench.models.crf.vocabulary import NameIndex, Strings

# How often each word has each label. For a segmenter that is its tag, or else "".
Counts: TypeAlias = Mapping[tuple[str, str], int]
_Tallies: TypeAlias = dict[str, dict[str, int]]

_UNKNOWN = "?"
_SIZES = range(1, 7)
# The runs of characters that start at a step, spelled as `_spelled_out` spells words.
_RUNS = Speller([[(0, distance) for distance in range(size)] for size in _SIZES])


class TagLexicon:
    """A word's labels so far, and the usual one; how often and how surely it had that one; the
    cases that it came in; and the usual label of what is left without its last 1 to 3 letters.
    """

    VIEWS = "labels", "usual", "sureness", "cases", "stem"

    def __init__(self, counts: Counts) -> None:
        self.counts = counts

    @property
    def symbols(self) -> Collection[str]:
        return self._tallies[0].keys()

    @cached_property
    def _tallies(self) -> tuple[Counter[str], _Tallies]:
        words = Counter[str]()
        by_lower: _Tallies = defaultdict(dict)
        for (word, label), count in self.counts.items():
            words[word] += count
            labels = by_lower[word.lower()]
            labels[label] = labels.get(label, 0) + count
        return words, by_lower

    def views(self, symbols: Column, steps: Lengths, held_out: Counts) -> dict[str, View]:
        return (self._without(held_out) if held_out else self._whole)(symbols)

    @cached_property
    def _whole(self) -> WordViews:
        return self._without({})

    def _without(self, held_out: Counts) -> WordViews:
        (words, by_lower), (held, held_by_lower) = self._tallies, TagLexicon(held_out)._tallies

        def stem(lower: str) -> str:
            for cut in range(len(lower) - 1, max(len(lower) - 4, 2), -1):
                if labels := _less(by_lower, held_by_lower, lower[:cut]):
                    return f"{_usual(labels)} {lower[cut:]}"
            return _UNKNOWN

        def describe(word: str) -> tuple[str, ...]:
            lower, capital = word.lower(), word.capitalize()
            labels = _less(by_lower, held_by_lower, lower)
            if not labels:
                return _UNKNOWN, _UNKNOWN, _UNKNOWN, _UNKNOWN, stem(lower)
            usual, total = _usual(labels), sum(labels.values())
            sureness = f"{usual} {min(total.bit_length(), 4)} {10 * labels[usual] // (3 * total)}"
            cases = "x" * (words[lower] > held[lower]) + "X" * (words[capital] > held[capital])
            return _common(labels, 0.05), usual, sureness, cases or "-", stem(lower)

        return WordViews(self.VIEWS, describe)


class WordLexicon:
    """The known words that begin, go on and end at a character, and the places it has had."""

    VIEWS = "begins", "inside", "ends", "opening", "closing", "places"

    def __init__(self, counts: Counts) -> None:
        self.counts = counts

    @property
    def symbols(self) -> Collection[str]:
        return self._places.keys()

    @cached_property
    def _places(self) -> _Tallies:
        places: _Tallies = defaultdict(Counter)
        for (word, _), count in self.counts.items():
            spelled = "S" if len(word) == 1 else f"B{'M' * (len(word) - 2)}E"
            for character, place in zip(word, spelled, strict=False):
                places[character][place] += count
        return places

    @cached_property
    def _words(self) -> tuple[NameIndex, Integers, Column]:
        """The words, their counts and their usual tags."""
        tallies: _Tallies = defaultdict(dict)
        for (word, tag), count in self.counts.items():
            tallies[word][tag] = count
        counts = np.array([sum(tally.values()) for tally in tallies.values()], np.int64)
        return (
            NameIndex(_spelled_out(tallies)),
            counts,
            Column.of(list(map(_usual, tallies.values()))),
        )

    def views(self, symbols: Column, steps: Lengths, held_out: Counts) -> dict[str, View]:
        places = (self._without(held_out) if held_out else self._whole)(symbols)
        return places | dict(zip(self.VIEWS, self._matches(symbols, steps, held_out), strict=False))

    @cached_property
    def _whole(self) -> WordViews:
        return self._without({})

    def _without(self, held_out: Counts) -> WordViews:
        whole, held = self._places, WordLexicon(held_out)._places

        def describe(character: str) -> tuple[str]:
            places = _less(whole, held, character)
            familiarity = min(sum(places.values()).bit_length() // 2, 2)
            return (f"{_common(places, 0.2)} {familiarity}" if places else _UNKNOWN,)

        return WordViews(["places"], describe)

    def _matches(self, symbols: Column, steps: Lengths, held_out: Counts) -> list[View]:
        """Of the longest words that begin and end at a character: sizes up to 4, and then tags."""
        vocabulary, counts, tags = self._words
        if held_out:
            held = vocabulary.find(_spelled_out(word for word, _ in held_out))
            counts = np.append(counts, 0)  # The last entry is for what is absent.
            np.subtract.at(counts, held, np.fromiter(held_out.values(), np.int64))
        runs = (run() for run in _RUNS.runs([View(symbols.names, symbols.codes)], steps))
        found = np.concatenate([vocabulary.find(names)[places] for names, places in runs])
        *sizes, opening, closing = _longest(found, counts, tags.codes, steps.offsets)
        kinds = [_UNKNOWN, *(f"{tag}{size}" for tag in tags.names for size in ("1", "+"))]
        return [
            *(View("01234", codes) for codes in sizes),
            View(kinds, opening),
            View(kinds, closing),
        ]


@kernel
def _longest(found: Codes, counts: Integers, tags: Codes, offsets: Integers) -> Codes:
    """``found`` holds the word of each size that starts at each step. Longer ones overwrite."""
    views = np.zeros((5, len(found)), np.int32)
    begins, inside, ends, opening, closing = views[0], views[1], views[2], views[3], views[4]
    for size in range(1, found.shape[1] + 1):
        for sequence in range(len(offsets) - 1):
            for first in range(offsets[sequence], offsets[sequence + 1] - size + 1):
                word, last = found[first, size - 1], first + size - 1
                if word >= 0 and counts[word] > 0:
                    opening[first] = closing[last] = 2 * tags[word] + min(size, 2)
                    if size > 1:
                        begins[first] = ends[last] = min(size, 4)
                        inside[first + 1 : last] = 1
    return views


Lexicon: TypeAlias = TagLexicon | WordLexicon


def _spelled_out(words: Iterable[str]) -> Strings:
    return Strings.of(list(map(":".join, words)))


def _less(tallies: _Tallies, held_out: _Tallies, key: str) -> dict[str, int]:
    tally = tallies.get(key, {})
    if key not in held_out:
        return tally
    held = held_out[key]
    return {label: n - held.get(label, 0) for label, n in tally.items() if n > held.get(label, 0)}


def _common(tally: dict[str, int], share: float) -> str:
    least = share * sum(tally.values())
    return ",".join(sorted(label for label, count in tally.items() if count >= least))


def _usual(tally: dict[str, int]) -> str:
    return max(sorted(tally), key=tally.__getitem__)
