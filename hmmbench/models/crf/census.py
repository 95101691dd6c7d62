"""Labelled sequences, and which attributes, labels and pairs occur in them."""

from collections import Counter
from collections.abc import Hashable, Iterable
from typing import Any, NamedTuple

import numpy as np

from hmmbench.core.arrays import Codes, Floats, Integers
from hmmbench.core.errors import DataError
from hmmbench.core.names import Alphabet, sorted_names
from hmmbench.core.sequences import Sequences
from hmmbench.data.encoding import Form, Names, distinct, encode_names
from hmmbench.engine.kernels.compiling import inlined, kernel
from hmmbench.models.crf.attributes import Attributes, encode_attributes
from hmmbench.models.crf.pairs import check_states
from hmmbench.models.crf.vocabulary import NameIndex, Strings


class Examples(NamedTuple):
    """One part of the training data, with codes of its own."""

    attributes: Attributes
    labels: Sequences
    states: tuple[Hashable, ...]

    @classmethod
    def of(cls, features: Any, labels: Any) -> "Examples":
        attributes = features if isinstance(features, Attributes) else encode_attributes(features)
        names = label_names(labels, attributes.steps.lengths.tolist())
        states = Alphabet(sorted_names(distinct(names)), "label")
        check_states(len(states))
        return cls(attributes, encode_names(names, states), states.names)


def label_names(labels: Any, lengths: list[int]) -> Names:
    """Join the labels of all sequences. None stands for a sequence of which nothing is known."""
    if isinstance(labels, str) or not isinstance(labels, Iterable):
        raise DataError(f"labels is {labels!r:.60}, expected a list of labels for each sequence.")
    rows = list(labels)
    if len(rows) != len(lengths):
        raise DataError(f"There are {len(lengths)} sequences, but labels for {len(rows)}.")
    items: list[Any] = []
    for index, (row, length) in enumerate(zip(rows, lengths, strict=True)):
        if type(row) is not list:
            if row is not None and not isinstance(row, Iterable):
                raise DataError(f"The labels of sequence {index} are {row!r:.60}, expected a list.")
            row = [None] * length if row is None else list(row)
        if len(row) != length:
            raise DataError(f"Sequence {index} has {length} steps but {len(row)} labels.")
        items += row
    return Names(items, lengths, Form.BATCH)


class Survey(NamedTuple):
    """What one part holds, in its own codes."""

    names: Strings
    states: tuple[Hashable, ...]
    moves: Integers  # The distinct moves, each a row of two labels and a count.
    uses: Floats
    squares: Floats
    signatures: Integers
    attributes: Codes  # These three describe each pair.
    labels: Codes
    masses: Floats

    @classmethod
    def of(cls, examples: Examples) -> "Survey":
        (names, codes, values, bounds, _), labels, states = examples
        by_label = np.argsort(labels.values.astype(np.int16), kind="stable")
        found = _survey(codes, values, bounds, labels.values.copy(), by_label, names.size)
        return cls(names, states, _moves(labels), *found)


def _moves(labels: Sequences) -> Integers:
    sources, targets = labels.values[:-1], labels.values[1:]
    counted = (sources >= 0) & (targets >= 0)
    counted[labels.offsets[1:-1] - 1] = False
    counts = np.bincount(sources[counted] * labels.n_codes + targets[counted])
    cells = np.flatnonzero(counts)
    return np.stack([*np.divmod(cells, labels.n_codes), counts[cells]], axis=1)


class PairCensus:
    """What all the parts hold. Parts are added one at a time, so that none has to be kept.

    Attributes:
        uses: For each attribute, how often it occurs,
        squares: the sum of its squared values,
        signatures: and a 64-bit hash of where it occurs and with what values.
    """

    def __init__(self) -> None:
        self.vocabulary = NameIndex()
        self.states: dict[Hashable, int] = {}
        self.moves = Counter[tuple[Hashable, Hashable]]()
        self.uses, self.squares = np.zeros(0), np.zeros(0)
        self.signatures = np.zeros(0, np.int64)
        self._pairs: list[tuple[Integers, Floats]] = []
        self._n_parts = 0

    def add(self, part: Survey) -> None:
        codes = self.vocabulary.add(part.names)
        self._n_parts += 1
        self.uses = self._added(self.uses, codes, part.uses)
        self.squares = self._added(self.squares, codes, part.squares)
        self.signatures = self._added(
            self.signatures, codes, mixed(part.signatures + self._n_parts)
        )
        own = np.array([self.states.setdefault(s, len(self.states)) for s in part.states], np.int64)
        self.moves.update({(part.states[a], part.states[b]): n for a, b, n in part.moves.tolist()})
        self._pairs.append(
            (codes[part.attributes].astype(np.int64) << 32 | own[part.labels], part.masses)
        )
        if sum(len(keys) for keys, _ in self._pairs[1:]) > len(self._pairs[0][0]):
            self._pairs = [summed(*map(np.concatenate, zip(*self._pairs, strict=True)))]

    def pairs(self, states: Alphabet) -> tuple[Integers, Floats]:
        """Return ``attribute * K + label`` for each pair, in order, and its values' summed size."""
        keys, masses = map(np.concatenate, zip(*self._pairs, strict=True))
        codes = np.array([states.codes[name] for name in self.states], np.int64)
        return summed((keys >> 32) * len(states) + codes[keys & 2**32 - 1], masses)

    def _added(self, totals: Any, codes: Codes, amounts: Any) -> Any:
        if len(totals) < self.vocabulary.size:
            totals = np.pad(totals, (0, self.vocabulary.size - len(totals)))
        totals[codes] += amounts
        return totals


def summed(keys: Integers, amounts: Floats) -> tuple[Integers, Floats]:
    unique, places = np.unique(keys, return_inverse=True)
    return unique, np.bincount(places, amounts, len(unique)).astype(np.float64, copy=False)


def mixed(numbers: Any) -> Any:
    """Scramble 64-bit integers, so that sums of different ones almost never agree."""
    for factor in (0x2545F4914F6CDD1D, 0x5851F42D4C957F2D):
        numbers = (numbers ^ (numbers >> 32 & 0xFFFFFFFF)) * factor
    return numbers ^ (numbers >> 32 & 0xFFFFFFFF)


_mixed = inlined(mixed)


@kernel
def _survey(
    codes: Codes,
    values: Floats,
    bounds: Integers,
    labels: Codes,
    by_label: Integers,
    n_names: int,
) -> tuple[Floats, Floats, Integers, Codes, Codes, Floats]:
    """The steps come label by label, so an attribute's latest pair is the only one to check."""
    # One row for each attribute, so that a use of it touches one cache line.
    sums = np.zeros((n_names, 4))
    words, bits = sums.view(np.int64), values.view(np.int64)
    one = np.ones(1).view(np.int64)[0]
    owners, pair_labels = np.empty(len(codes) + 1, np.int32), np.empty(len(codes) + 1, np.int32)
    masses = np.empty(len(codes) + 1)
    n_pairs = first_of_label = 0
    label = -1
    for step in by_label:
        if labels[step] != label:
            label, first_of_label = labels[step], n_pairs
        place = _mixed(step + 1)
        for index in range(bounds[step], bounds[step + 1]):
            code, value = codes[index], values[index] if len(values) else 1.0
            sums[code, 0] += 1
            sums[code, 1] += value * value
            words[code, 2] += _mixed(place + (bits[index] if len(values) else one))
            if label >= 0:
                if words[code, 3] <= first_of_label:
                    owners[n_pairs], pair_labels[n_pairs], masses[n_pairs] = code, label, 0.0
                    n_pairs += 1
                    words[code, 3] = n_pairs
                masses[words[code, 3] - 1] += abs(value)
    return (
        sums[:, 0].copy(),
        sums[:, 1].copy(),
        words[:, 2].copy(),
        owners[:n_pairs].copy(),
        pair_labels[:n_pairs].copy(),
        masses[:n_pairs].copy(),
    )
