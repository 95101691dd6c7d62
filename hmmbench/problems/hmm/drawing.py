"""Drawing random models, and sequences from them."""

from bisect import bisect_right
from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from hmmbench.core.arrays import Floats
from hmmbench.core.parameters import Parameters, checked_parameters, with_end
from hmmbench.core.sequences import Sequences
from hmmbench.problems.hmm.case import HMMCase


def normalised(
    start: ArrayLike, transition: ArrayLike, emission: ArrayLike, end: ArrayLike | None = None
) -> Parameters:
    """Return the model whose rows are in proportion to the given ones. A row of zeros is flat."""

    def rows(weights: ArrayLike) -> Floats:
        array = np.asarray(weights, np.float64)
        array = np.where(array.any(axis=-1, keepdims=True), array, 1.0)
        totals = array.sum(axis=-1, keepdims=True)
        return np.where(np.abs(totals - 1) < 1e-15, array, array / totals)

    if end is None:
        return checked_parameters(rows(start), rows(transition), rows(emission))
    leaving = rows(with_end(np.asarray(transition), np.asarray(end)))
    return checked_parameters(rows(start), leaving[:, :-1], rows(emission), leaving[:, -1])


def weights(rng: np.random.Generator, *shape: int) -> Floats:
    """Return positive numbers that differ enough to tell states apart, but none near zero."""
    return rng.uniform(0.2, 1, shape) ** 2


def dense_model(rng: np.random.Generator, n_states: int, n_symbols: int) -> Parameters:
    return normalised(
        weights(rng, n_states), weights(rng, n_states, n_states), weights(rng, n_states, n_symbols)
    )


def sampled(
    rng: np.random.Generator, model: Parameters, lengths: Iterable[int], **options: Any
) -> HMMCase:
    """Return a case of sequences that the model emitted, labelled with the states that did."""
    lengths = list(lengths)
    start, transition, emission = (
        (rows / rows[..., -1:]).tolist()
        for rows in (np.cumsum(a, axis=-1) for a in (model.start, model.transition, model.emission))
    )
    states, symbols = [], []
    for length in lengths:
        onward, draws = start, iter(rng.random(2 * length).data)
        for first, second in zip(draws, draws, strict=True):
            states.append(bisect_right(onward, first))
            symbols.append(bisect_right(emission[states[-1]], second))
            onward = transition[states[-1]]
    labels = Sequences(states, lengths) if model.end is None else None
    return HMMCase("", model, Sequences(symbols, lengths), labels=labels, **options)
