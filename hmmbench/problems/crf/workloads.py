"""The corpora on which training is timed: generated ones, and a user's."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from hmmbench.core.arrays import Codes
from hmmbench.core.errors import HMMError
from hmmbench.core.sequences import Sequences
from hmmbench.core.training import CRFSettings, LabelledSteps
from hmmbench.problems.crf.case import CRFCase
from hmmbench.problems.drawing import drawn_lengths, seeded
from hmmbench.problems.family import Workload
from hmmbench.problems.given import Given
from hmmbench.problems.limits import check_positive, check_size

_L2 = 0.1
# Each attribute is the words at these distances from its step. The first is a bias.
_TEMPLATES = ((), (-2,), (-1,), (0,), (1,), (2,), (-1, 0), (0, 1))
_AMBIGUOUS = 0.2


def attributed(name: str, words: Sequences, labels: Codes) -> CRFCase:
    """Return the case in which each step's attributes are its word and those around it."""
    steps, lengths = np.arange(words.n_steps), words.lengths
    firsts, ends = np.repeat(words.offsets[:-1], lengths), np.repeat(words.offsets[1:], lengths)
    columns, n_attributes = [], 0
    for distances in _TEMPLATES:
        keys = np.zeros(words.n_steps, np.int64)
        for near in (steps + distance for distance in distances):
            # A missing word is 0, and the edge of its sequence comes after every word.
            word = words.values.take(near, mode="clip") + 1
            word[(near < firsts) | (near >= ends)] = words.n_codes + 1
            keys = keys * (words.n_codes + 2) + word
        found, codes = np.unique(keys, return_inverse=True)
        columns.append(codes + n_attributes)
        n_attributes += len(found)
    used, renumbered = np.unique(labels, return_inverse=True)
    check_size(len(used), n_attributes, words.n_steps)
    data = LabelledSteps(np.column_stack(columns), lengths, renumbered)
    return CRFCase(name, CRFSettings(n_attributes, len(used), _L2), data)


@dataclass(frozen=True)
class Shape:
    """A corpus to generate, with ``states`` labels and at most ``symbols`` different words."""

    states: int = 8
    symbols: int = 3_000
    sequences: int = 100
    length: int = 100
    ragged: bool = False

    def workload(self) -> Workload:
        sizes = f"k{self.states}-m{self.symbols}-{self.sequences}x{self.length}"
        name = f"crf-{sizes}{'-ragged' * self.ragged}"
        return Workload(name, lambda seed: attributed(name, *self._corpus(seeded(seed, name))))

    def _corpus(self, rng: np.random.Generator) -> tuple[Sequences, Codes]:
        """Labels follow each other, and words follow Zipf's law. Most words tell their label."""
        lengths = drawn_lengths(rng, self.sequences, self.length, self.ragged)
        n_steps, n_labels = lengths.sum(), self.states
        labels = rng.geometric(0.5, n_steps).cumsum() % n_labels
        told = (labels + (rng.random(n_steps) < _AMBIGUOUS)) % n_labels
        ranks = np.exp(rng.uniform(0, np.log(self.symbols / n_labels + 1), n_steps)).astype(int) - 1
        return Sequences((ranks * n_labels + told) % self.symbols, lengths), labels.astype(np.int32)


_QUICK = (Shape(9, 2_000, 200, 15, ragged=True),)
_FULL = (
    *_QUICK,
    Shape(4, 2_000, 500, 35, ragged=True),  # Characters to be joined into words.
    Shape(17, 4_000, 600, 18, ragged=True),  # Parts of speech.
)


def grid(quick: bool) -> list[Workload]:
    return [shape.workload() for shape in (_QUICK if quick else _FULL)]


def drawn(seed: int) -> list[Workload]:
    sizes = seeded(seed, "crf").integers([3, 500, 200, 8], [20, 5_000, 500, 25]).tolist()
    states, symbols, sequences, length = sizes
    return [Shape(states, symbols, sequences, length, ragged=True).workload()]


def shaped(sizes: Mapping[str, Any]) -> Workload:
    if "structure" in sizes:
        raise HMMError("A CRF learns its own moves. Leave the structure out.")
    check_positive(**{name: size for name, size in sizes.items() if name != "ragged"})
    shape = Shape(**sizes)
    check_size(shape.states, shape.symbols, shape.sequences * shape.length)
    return shape.workload()


def own_cases(given: Given) -> list[CRFCase]:
    """Return a user's corpus, if it is to be timed."""
    if not (given.timed and given.corpus):
        return []
    return [attributed(f"crf-{given.corpus.name}", given.corpus.data, given.corpus.labels.values)]
