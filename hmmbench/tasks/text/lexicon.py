"""How likely each label is for each word, seen or not."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from hmmbench.core.arrays import Floats, Mask
from hmmbench.core.task import Kind
from hmmbench.models.hmm.unknown import UNKNOWN, classes

# Words seen at most this often are the best guide to words never seen.
_RARE = 10
# A class needs this many distinct rare words to become a symbol.
_SMALLEST_CLASS = 2
# What a wider class's opinion is worth, in distinct words, and a class's in occurrences of a word.
_PARENT_WEIGHT = 5.0
_CLASS_WEIGHT: dict[Kind, float] = {"tag": 0.5, "segment": 1.0}
# Unseen labels this much less likely than a symbol's best are dropped, which keeps files small.
_NEGLIGIBLE: dict[Kind, float] = {"tag": 0.02, "segment": 0.002}


@dataclass(frozen=True)
class Lexicon:
    """Smoothed counts of words, and then of the classes that stand in for unseen words.

    Attributes:
        examples: For each symbol, itself or a word of its class.
        counts: Shape (n_symbols, n_labels).
    """

    symbols: list[str]
    n_words: int
    examples: list[str]
    counts: Floats


def smoothed_lexicon(
    kind: Kind, pairs: Mapping[tuple[str, str], int], labels: Sequence[str]
) -> Lexicon:
    """Blend the counts of (word, label) ``pairs`` with those of similar words."""
    words = sorted({word for word, _ in pairs})
    rows, columns = _places(words), _places(labels)
    counts = np.zeros((len(words), len(labels)))
    for (word, label), count in pairs.items():
        counts[rows[word], columns[label]] = count
    totals = counts.sum(axis=1, keepdims=True)

    lineages = [classes(kind, word) for word in words]
    guides = totals[:, 0] <= (_RARE if kind == "tag" else np.inf)
    names, examples, by_class = _class_distributions(words, lineages, counts / totals, guides)
    places = _places(names)
    narrowest = [
        next((places[name] for name in reversed(lineage) if name in places), 0)
        for lineage in lineages
    ]
    prior = by_class[narrowest]
    if kind == "tag":
        prior = _with_other_cases(prior, words, counts)
    weight = _CLASS_WEIGHT[kind]
    by_word = (counts + weight * prior) * totals / (totals + weight)
    # A class is about as frequent as its words that were seen once (Good and Turing).
    unseen = np.bincount(narrowest, totals[:, 0] == 1, len(names)) + 0.1

    fresh = [place for place, name in enumerate(names) if name not in rows]
    smoothed = np.vstack([by_word, (by_class * unseen[:, None])[fresh]])
    negligible = smoothed < _NEGLIGIBLE[kind] * smoothed.max(axis=1, keepdims=True)
    negligible[: len(words)] &= counts == 0
    smoothed[negligible] = 0
    return Lexicon(
        words + [names[place] for place in fresh],
        len(words),
        words + [examples[place] for place in fresh],
        smoothed,
    )


def _places(names: Sequence[str]) -> dict[str, int]:
    return {name: place for place, name in enumerate(names)}


def _class_distributions(
    words: list[str], lineages: list[dict[str, str]], shares: Floats, guides: Mask
) -> tuple[list[str], list[str], Floats]:
    """Return the classes, a word of each, and P(label | class) backed off to wider classes."""
    members: defaultdict[str, list[int]] = defaultdict(list)
    parents: dict[str, str] = {}
    for word in np.flatnonzero(guides).tolist():
        parents |= lineages[word]
        for name in lineages[word]:
            members[name].append(word)
    overall = shares[guides].sum(axis=0) + 0.1
    found = {UNKNOWN: overall / overall.sum()}
    examples = [UNKNOWN]
    for name, rows in members.items():
        if len(rows) >= _SMALLEST_CLASS:
            blend = shares[rows].sum(axis=0) + _PARENT_WEIGHT * found[parents[name]]
            found[name] = blend / (len(rows) + _PARENT_WEIGHT)
            examples.append(words[rows[0]])
    return list(found), examples, np.array(list(found.values()))


def _with_other_cases(prior: Floats, words: list[str], counts: Floats) -> Floats:
    """Let "Walk" learn from "walk", and the reverse."""
    places: dict[str, int] = {}
    groups = [places.setdefault(word.lower(), len(places)) for word in words]
    together = np.zeros((len(places), counts.shape[1]))
    np.add.at(together, groups, counts)
    others = together[groups] - counts
    blend: Floats = prior + others / np.maximum(others.sum(axis=1, keepdims=True), 1)
    blend /= blend.sum(axis=1, keepdims=True)
    return blend
