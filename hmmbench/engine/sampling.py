"""Random sequences from a model, and random paths from a posterior."""

import numpy as np

from hmmbench.core.arrays import Integers
from hmmbench.core.errors import HMMError, ImpossibleSequenceError
from hmmbench.core.sequences import Sequences
from hmmbench.engine.inference import log_filtered
from hmmbench.engine.kernels.drawing import draw_backward, draw_from_rows, walk
from hmmbench.engine.packed import PackedModel
from hmmbench.models.hmm.counts import Tables

LONGEST_OPEN_SAMPLE = 10**7


def sample(
    model: PackedModel, length: int | None, random: np.random.Generator
) -> tuple[Integers, Integers]:
    """Return states and symbols: ``length`` of them, or as many as come before the end."""
    if length is None or model.parameters.end is None:
        states = _walk(model, length, random)
    else:
        # A sequence that ends after exactly so many steps is a path through unseen symbols.
        unseen = Sequences(np.zeros(length, np.int8), [length], np.ones(length, np.bool_))
        try:
            states = sample_paths(model, unseen, 1, random)[0]
        except ImpossibleSequenceError:
            raise HMMError(
                f"length is {length}, but no sequence of this model ends then."
            ) from None
    emission = model.parameters.emission.cumsum(axis=1)
    return states, draw_from_rows(emission, states, random.random(len(states)))


def _walk(model: PackedModel, length: int | None, random: np.random.Generator) -> Integers:
    start, leaving, _ = Tables.of(model.parameters)
    leaving = leaving.cumsum(axis=1)
    states = draw_from_rows(start.cumsum(axis=1), np.zeros(1, np.int64), random.random(1))
    while len(states) < (length or LONGEST_OPEN_SAMPLE):
        wanted = length - 1 if length else max(len(states), 64)
        more = walk(leaving, states[-1], random.random(wanted))
        states = np.concatenate([states, more])
        if len(more) < wanted:
            return states
    if length is None:
        raise HMMError(
            f"The model has not ended after {LONGEST_OPEN_SAMPLE:,} steps. Give a length."
        )
    return states


def sample_paths(
    model: PackedModel, data: Sequences, n_paths: int, random: np.random.Generator
) -> Integers:
    """Return paths drawn from the posterior, shape (n_paths, n_steps)."""
    return np.hstack(
        [
            draw_backward(log_filter, model.incoming, random.random((n_paths, len(log_filter))))
            for log_filter in data.split(log_filtered(model, data))
        ]
    )
