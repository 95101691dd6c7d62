"""How well decoding matches the truth, added up a batch at a time."""

from dataclasses import dataclass

import numpy as np

from hmmbench.core.arrays import Integers, Mask
from hmmbench.data.formats.batch import Column
from hmmbench.tasks.text.spans import spans

Scores = dict[str, float | int | None]


def _share(part: int, whole: int) -> float | None:
    return part / whole if whole else None


@dataclass
class Accuracy:
    """Labels that are right, with the words that the model never saw counted apart."""

    words: int = 0
    right: int = 0
    unknown: int = 0
    unknown_right: int = 0

    def add(self, right: Mask, known: Mask) -> None:
        """Count some words."""
        self.words += len(right)
        self.right += int(right.sum())
        self.unknown += int((~known).sum())
        self.unknown_right += int((right & ~known).sum())

    def scores(self) -> Scores:
        """A share of no words is None."""
        return {
            "accuracy": _share(self.right, self.words),
            "known_accuracy": _share(self.right - self.unknown_right, self.words - self.unknown),
            "unknown_accuracy": _share(self.unknown_right, self.unknown),
            "words": self.words,
            "unknown_words": self.unknown,
        }


@dataclass
class WordMatches:
    """A word is right if both its boundaries are, with no other between them."""

    true: int = 0
    found: int = 0
    right: int = 0

    def add(self, true_ends: Mask, found_ends: Mask) -> None:
        """Count the words of some text, given the characters at which they end."""
        agreed = (true_ends & found_ends)[true_ends | found_ends]
        self.true += int(true_ends.sum())
        self.found += int(found_ends.sum())
        self.right += int((agreed & np.append(True, agreed[:-1])).sum())

    def scores(self) -> Scores:
        """Precision is over the words found, and recall over the true ones."""
        return {
            "precision": _share(self.right, self.found),
            "recall": _share(self.right, self.true),
            "f1": _share(2 * self.right, self.found + self.true),
            "words": self.true,
            "found_words": self.found,
            "right_words": self.right,
        }


@dataclass
class SpanMatches:
    """A span is right if its start, end and type are."""

    true: int = 0
    found: int = 0
    right: int = 0

    def add(self, true_labels: Column, found_labels: Column, lengths: Integers) -> None:
        """Count the spans of some sequences."""
        true, found = spans(true_labels, lengths), spans(found_labels, lengths)
        self.true += len(true)
        self.found += len(found)
        self.right += len(true & found)

    def scores(self) -> Scores:
        """A share of no spans is 0, as it is in seqeval."""
        return {
            "precision": _share(self.right, self.found) or 0.0,
            "recall": _share(self.right, self.true) or 0.0,
            "f1": _share(2 * self.right, self.found + self.true) or 0.0,
            "spans": self.true,
            "found_spans": self.found,
            "right_spans": self.right,
        }
