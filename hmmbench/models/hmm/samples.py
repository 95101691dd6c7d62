"""The parts of the data that `learn` searches on, and holds out."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import pairwise

import numpy as np

from hmmbench.core.arrays import Codes, Floats, Integers
from hmmbench.core.channels import combined
from hmmbench.core.sequences import Sequences
from hmmbench.models.hmm.counting import TrainingData

_WINDOW = 500
_BLOCK_STEPS = 2**21
_WORTH_WEIGHTS = 0.9
# The share of a sample that is spread evenly, whatever the windows hold.
_EVEN = 0.25


def without_repeats(parts: Iterable[TrainingData]) -> TrainingData:
    """Join the parts, and keep one of each distinct sequence with the weight of all its copies."""
    parts = list(parts)
    data = Sequences.join(part.data for part in parts)
    weights = np.hstack([np.ones(len(p.data)) if p.weights is None else p.weights for p in parts])
    copies = defaultdict(list)
    for place, values in enumerate(data.split(data.values)):
        copies[values.tobytes()].append(place)
    distinct = data.take([places[-1] for places in copies.values()])
    if distinct.n_steps > _WORTH_WEIGHTS * data.n_steps:
        return TrainingData(data, weights=None if (weights == 1).all() else weights)
    return TrainingData(distinct, weights=np.array([weights[p].sum() for p in copies.values()]))


def windows(
    data: Sequences, codes: Codes, share: float, random: np.random.Generator
) -> TrainingData:
    """A random part of the data, in stretches long enough to show their dynamics.

    A rare kind of stretch, such as a CpG island, may deserve a state and yet be all but absent
    from an even sample. So one whose ``codes`` are unusual is more often drawn, and weighs less.
    """
    cuts = np.union1d(data.offsets, np.arange(0, data.n_steps, _WINDOW))
    pieces = data.with_steps(data.values, np.diff(cuts))
    oddness = _oddness(codes, pieces)
    wanted = _EVEN + (1 - _EVEN) * oddness / max(oddness.mean(), 1e-300)
    chances = np.minimum(max(share, 1 / len(pieces)) * wanted / wanted.mean(), 1)
    # One is drawn from each stretch of the running total, so every level of oddness gets its share.
    order = np.argsort(oddness, kind="stable")
    totals = chances[order].cumsum()
    marks = np.arange(random.random() * min(totals[-1], 1), totals[-1])
    chosen = np.sort(order[np.searchsorted(totals, marks)])
    return TrainingData(pieces.take(chosen), weights=share / chances[chosen])


def _oddness(codes: Codes, pieces: Sequences) -> Floats:
    """How far each piece's shares of the codes are from those of all, in nats a step."""
    cuts = pieces.even_cuts(len(codes) // _BLOCK_STEPS + 1)  # A genome is taken in blocks.
    blocks = [
        (codes[pieces.offsets[first] : pieces.offsets[stop]], pieces.lengths[first:stop])
        for first, stop in pairwise(cuts)
    ]
    n_codes = int(codes.max()) + 1
    overall = np.sum([np.bincount(own, minlength=n_codes) for own, _ in blocks], 0) / len(codes)
    return np.concatenate([_divergences(*block, overall) for block in blocks])


def _divergences(codes: Codes, lengths: Integers, overall: Floats) -> Floats:
    piece_of_step = np.repeat(np.arange(len(lengths), dtype=np.int32), lengths)
    pairs, examples = combined([piece_of_step, codes])
    piece = piece_of_step[examples]
    own = np.bincount(pairs) / lengths[piece]
    return np.maximum(np.bincount(piece, own * np.log(own / overall[codes[examples]])), 0)


def held_out(data: Sequences, is_test: bool) -> Sequences | None:
    """Every fifth sequence or, of a few, the last fifth of each; or else all the rest."""
    if len(data) >= 5:
        return data.take(np.flatnonzero((np.arange(len(data)) % 5 == 4) == is_test))
    tails = data.lengths // 5
    in_tail = np.arange(len(data.values)) >= np.repeat(data.offsets[1:] - tails, data.lengths)
    values, lengths = data.values[in_tail == is_test], tails if is_test else data.lengths - tails
    return data.with_steps(values, lengths[lengths > 0]) if len(values) else None
