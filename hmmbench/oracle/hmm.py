"""An HMM as a chain: its emissions, counting labels, and one Baum-Welch update."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

import numpy as np

from hmmbench.core.arrays import Floats
from hmmbench.core.parameters import Parameters
from hmmbench.core.sequences import MISSING, Sequences
from hmmbench.oracle.solution import LongDoubles, Potentials, Solution, log
from hmmbench.oracle.tiers import solve_chain


@dataclass(frozen=True, eq=False)
class Fitted:
    """Fitted parameters, and how much data stands behind each row.

    Attributes:
        model: The parameters, in longdouble. A row with no count is as it was before.
        leaving: The count behind each row of ``transition`` and ``end``, shape (K,).
        emitting: The count behind each row of ``emission``, shape (K,).
    """

    model: Parameters
    leaving: LongDoubles
    emitting: LongDoubles


def potentials(model: Parameters, data: Sequences, labels: Sequences | None = None) -> Potentials:
    """Return the model's chain. ``labels`` rules out every other state, where one is given."""
    n_states = len(model.start)
    symbols, rows = np.unique(data.values, return_inverse=True)
    evidence = log(model.emission.T[symbols])[rows]
    evidence[data.values == MISSING] = 0
    if labels is not None:
        label = labels.values[:, None]
        evidence[(label != MISSING) & (label != np.arange(n_states))] = -np.inf
    end = np.ones(n_states) if model.end is None else model.end
    return Potentials(log(model.start), log(model.transition), log(end), evidence, data.lengths)


def solve(model: Parameters, data: Sequences, labels: Sequences | None = None) -> Solution:
    """Return the right answers for ``data``, with the states fixed where ``labels`` has one."""
    return solve_chain(potentials(model, data, labels))


def count_labels(data: Sequences, labels: Sequences, n_states: int, n_symbols: int) -> Fitted:
    """Return relative frequencies, with the start taken from first states.

    A row with no count is uniform.
    """
    states, firsts = labels.values, data.offsets[:-1]
    later = np.delete(np.arange(len(states)), firsts)
    seen = data.values != MISSING
    start = np.bincount(states[firsts], minlength=n_states).astype(np.longdouble)
    moves = np.zeros((n_states, n_states), np.longdouble)
    emitted = np.zeros((n_states, n_symbols), np.longdouble)
    np.add.at(moves, (states[later - 1], states[later]), 1)
    np.add.at(emitted, (states[seen], data.values[seen]), 1)
    leaving, emitting = moves.sum(axis=1), emitted.sum(axis=1)
    model = Parameters(
        start / start.sum(),
        _divide(moves, leaving[:, None], 1 / n_states),
        _divide(emitted, emitting[:, None], 1 / n_symbols),
    )
    return Fitted(model, leaving, emitting)


def update(
    old: Parameters,
    data: Sequences,
    solution: Solution,
    weights: Floats | None = None,
    frozen: Collection[str] = (),
) -> Fitted:
    """Return the model after one Baum-Welch update, given the solution for ``old`` on ``data``.

    ``weights`` has one entry per sequence. ``frozen`` names whole parameters that keep their
    values; "transition" takes the end probabilities with it.
    """
    weight = np.asarray(np.ones(len(data)) if weights is None else weights, np.longdouble)
    visits = solution.posteriors * np.repeat(weight, data.lengths)[:, None]
    begun, ended = visits[solution.firsts].sum(axis=0), visits[solution.lasts].sum(axis=0)
    moves = solution.transition_counts(weight)
    seen = data.values != MISSING
    emitted = np.zeros(old.emission.shape, np.longdouble)
    np.add.at(emitted.T, data.values[seen], visits[seen])
    leaving = moves.sum(axis=1) + (0 if old.end is None else ended)
    emitting = emitted.sum(axis=1)

    start = old.start if "start" in frozen else begun / begun.sum()
    transition, emission, end = old.transition, old.emission, old.end
    if "transition" not in frozen:
        transition = _divide(moves, leaving[:, None], transition)
        end = None if end is None else _divide(ended, leaving, end)
    if "emission" not in frozen:
        emission = _divide(emitted, emitting[:, None], emission)
    return Fitted(Parameters(start, transition, emission, end), leaving, emitting)


def _divide(counts: LongDoubles, totals: LongDoubles, otherwise: Floats | float) -> Any:
    return np.where(totals > 0, counts / np.where(totals > 0, totals, 1), otherwise)
