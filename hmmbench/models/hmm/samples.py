"""The parts of the data that `learn` searches on, and holds out."""

from collections import Counter

import numpy as np

from hmmbench.core.sequences import Sequences
from hmmbench.models.hmm.counting import TrainingData

_WINDOW = 1000
_WORTH_WEIGHTS = 0.9


def without_repeats(data: Sequences) -> TrainingData:
    """Keep one of each distinct sequence, weighted by how often it occurs."""
    keys = [values.tobytes() for values in data.split(data.values)]
    places, counts = {key: place for place, key in enumerate(keys)}, Counter(keys)
    distinct = data.take([places[key] for key in counts])
    if distinct.n_steps > _WORTH_WEIGHTS * data.n_steps:
        return TrainingData(data)
    return TrainingData(distinct, weights=np.array(list(counts.values()), np.float64))


def windows(data: Sequences, share: float, random: np.random.Generator) -> Sequences:
    """A random part of the data, in stretches long enough to show their dynamics."""
    cuts = np.union1d(data.offsets, np.arange(0, len(data.values), _WINDOW))
    pieces = data.with_steps(data.values, np.diff(cuts))
    count = max(round(share * len(pieces)), 1)
    return pieces.take(np.sort(random.choice(len(pieces), count, replace=False)))


def held_out(data: Sequences, is_test: bool) -> Sequences | None:
    """Every fifth sequence or, of a few, the last fifth of each; or else all the rest."""
    if len(data) >= 5:
        return data.take(np.flatnonzero((np.arange(len(data)) % 5 == 4) == is_test))
    tails = data.lengths // 5
    in_tail = np.arange(len(data.values)) >= np.repeat(data.offsets[1:] - tails, data.lengths)
    values, lengths = data.values[in_tail == is_test], tails if is_test else data.lengths - tails
    return data.with_steps(values, lengths[lengths > 0]) if len(values) else None
