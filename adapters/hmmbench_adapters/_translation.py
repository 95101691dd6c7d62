"""Changes of convention that several libraries need. None of them computes any of an answer."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.special import logsumexp

from hmmbench.core.arrays import Floats, Integers
from hmmbench.core.chains import ChainParameters, StepScores
from hmmbench.core.lengths import Lengths


def like_lengths(data: Lengths, steps_saved: int) -> Iterator[Integers]:
    """Yield the sequences in groups to pad together, the longest first.

    Another group starts where the lengths have halved, if that saves more than ``steps_saved``.
    """
    waiting = data.longest_first
    while len(waiting):
        lengths = data.lengths[waiting]
        short = 2 * lengths <= lengths[0]
        size = np.sum(~short) if short.sum() * lengths[0] > 2 * steps_saved else len(waiting)
        yield waiting[:size]
        waiting = waiting[size:]


def in_order(places: list[Integers], groups: list[Any]) -> NDArray[Any]:
    """Join the answers to groups of sequences or steps, given where each entry belongs."""
    joined = np.concatenate(groups)
    ordered = np.empty_like(joined)
    ordered[np.concatenate(places)] = joined
    return ordered


def with_ends(start: Floats, end: Floats, data: StepScores) -> Floats:
    """Return the steps' scores with a start and an end added, for a library that has none."""
    scores = data.values.copy()
    scores[data.offsets[:-1]] += start
    scores[data.offsets[1:] - 1] += end
    return scores


class Markov(NamedTuple):
    """A chain as an HMM under which every path scores as before: rows of moves sum to 1."""

    start: Floats
    transition: Floats
    log_likelihoods: Floats


def as_markov(model: ChainParameters, data: StepScores) -> Markov:
    """Move the start, the end and each row's total into the steps' scores."""
    n_states, totals = len(model.start), logsumexp(model.transition, axis=1)
    # A state with no way out gets any row, since its total of -inf keeps paths from using it.
    has_moves = np.isfinite(totals)
    transition = np.full_like(model.transition, 1 / n_states)
    transition[has_moves] = np.exp(model.transition[has_moves] - totals[has_moves, None])
    scores = with_ends(model.start + np.log(n_states), model.end, data)
    scores[np.delete(np.arange(data.n_steps), data.offsets[1:] - 1)] += totals
    return Markov(np.full(n_states, 1 / n_states), transition, scores)
