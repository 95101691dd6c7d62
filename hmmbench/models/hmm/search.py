"""Finding a good start for Baum-Welch: many random ones, of which the weak are dropped early."""

from collections.abc import Iterator

import numpy as np

from hmmbench.core.arrays import Floats, Mask
from hmmbench.core.parameters import Parameters
from hmmbench.core.sequences import MISSING, Sequences
from hmmbench.engine.threads import available_threads, run_parts
from hmmbench.models.hmm.baum_welch import BaumWelch
from hmmbench.models.hmm.packed import PackedModel, packed_tables

_FIRST_ROUND = 20
_WINDOW = 1000
# Regimes, moderate persistence and alternation: EM seldom crosses from one kind to another.
_STAYING = (0.9, 0.0, 0.6, 0.99)


def random_start(
    n_states: int, frequencies: Floats, attempt: int, random: np.random.Generator
) -> PackedModel:
    """A model whose states differ enough that EM does not linger where they are all alike."""
    staying = _STAYING[attempt % len(_STAYING)]
    moves = _normalised(random.standard_exponential((n_states, n_states)) + 0.05)
    emission = frequencies * (random.standard_exponential((n_states, len(frequencies))) + 0.05)
    transition = staying * np.eye(n_states) + (1 - staying) * moves
    return _model(np.ones(n_states), transition, emission)


def split_starts(model: Parameters, random: np.random.Generator) -> Iterator[PackedModel]:
    """Models with one state more, each made by splitting a state into two that differ."""
    n_states = len(model.start)
    for state in range(n_states):
        parents = [*range(n_states), state]
        transition, emission = model.transition[np.ix_(parents, parents)], model.emission[parents]
        transition[:, [state, -1]] *= random.dirichlet([2, 2], n_states + 1)
        emission[[state, -1]] *= random.standard_exponential((2, emission.shape[1])) + 0.5
        yield _model(np.ones(n_states + 1), transition + 0.01 / n_states, emission)


def smoothed(model: Parameters, frequencies: Floats, share: float) -> PackedModel:
    """Open a model fitted to part of the data to every start, move and symbol of the rest."""
    evenly = share / len(model.start)
    return _model(
        model.start + evenly, model.transition + evenly, model.emission + share * frequencies
    )


def reordered(model: Parameters, occupancy: Floats) -> PackedModel:
    """Number the states from the most visited to the least."""
    order = np.argsort(-occupancy, kind="stable")
    tables = model.start[None, order], model.transition[np.ix_(order, order)], model.emission[order]
    return packed_tables(*map(np.ascontiguousarray, tables))


def _normalised(rows: Floats) -> Floats:
    return np.ascontiguousarray(rows / rows.sum(axis=1, keepdims=True))


def _model(start: Floats, transition: Floats, emission: Floats) -> PackedModel:
    return packed_tables(*map(_normalised, (start[None], transition, emission)))


def race(runs: list[BaumWelch], iterations: int, tolerance: float | None) -> Iterator[BaumWelch]:
    """Yield the leader after each round; a round drops half the runs and doubles the updates."""
    updates = _FIRST_ROUND
    while True:
        _climb_all(runs, min(updates, iterations), tolerance)
        runs = sorted(runs, key=lambda run: -run.objective)[: -(-len(runs) // 2)]
        yield runs[0]
        if len(runs) == 1:
            return
        updates *= 2


def _climb_all(runs: list[BaumWelch], iterations: int, tolerance: float | None) -> None:
    waiting = iter(runs)

    def task(part: int, cancelled: Mask) -> None:
        for run in waiting:
            run.climb(iterations, tolerance)

    run_parts(task, min(available_threads(), len(runs)), is_long=True)


def windows(data: Sequences, share: float, random: np.random.Generator) -> Sequences:
    """A random part of the data, in stretches long enough to show their dynamics."""
    cuts = np.union1d(data.offsets, np.arange(0, len(data.values), _WINDOW))
    pieces = Sequences(data.values, np.diff(cuts), data.missing)
    count = max(round(share * len(pieces)), 1)
    return pieces.take(np.sort(random.choice(len(pieces), count, replace=False)))


def held_out(data: Sequences, is_test: bool) -> Sequences | None:
    """Every fifth sequence or, of a few, the last fifth of each; or else all the rest."""
    if len(data) >= 5:
        return data.take(np.flatnonzero((np.arange(len(data)) % 5 == 4) == is_test))
    tails = data.lengths // 5
    in_tail = np.arange(len(data.values)) >= np.repeat(data.offsets[1:] - tails, data.lengths)
    values, lengths = data.values[in_tail == is_test], tails if is_test else data.lengths - tails
    return Sequences(values, lengths[lengths > 0], values == MISSING) if len(values) else None
