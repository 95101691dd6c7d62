"""Symbols that depend on their context, the few symbols before them, as well as on the state.

At the start of a sequence, and after a missing step, the context is not whole. All symbols are
then equally likely, so the probabilities of all sequences of one length still sum to 1.
"""

from collections.abc import Iterator

import numpy as np

from hmmbench.core import arguments
from hmmbench.core.arrays import Codes, Floats, log
from hmmbench.core.groups import Groups
from hmmbench.core.parameters import Parameters
from hmmbench.core.sequences import MISSING, Sequences


def with_contexts(data: Sequences, groups: Groups) -> Codes:
    """Return each step's column; one past the last if its context is not whole."""
    symbols = data.values
    columns, is_broken = np.zeros_like(symbols), np.zeros(len(symbols), np.bool_)
    for back in reversed(range(groups.context + 1)):
        columns *= groups.sizes[0]
        columns[back:] += symbols[: max(len(symbols) - back, 0)]
    for back in range(1, groups.context + 1):
        is_broken[(data.offsets[:-1] + back - 1)[data.lengths >= back]] = True
        if data.missing is not None:
            is_broken[back:] |= data.missing[:-back]
    columns[is_broken] = groups.n_columns
    if data.missing is not None:
        columns[data.missing] = MISSING
    return columns


def future_symbols(
    model: Parameters, groups: Groups, data: Sequences, log_beliefs: Floats, steps: int
) -> Floats:
    """P(the symbol that many steps after each sequence), given that there is one."""
    n_states = len(model.start)
    arguments.affordable("steps", (steps - 1) * n_states * max(groups.n_columns, 10_000))
    moves, emission = (
        log(model.transition),
        log(model.emission).reshape(n_states, -1, *groups.sizes),
    )
    logs = np.array(
        [
            _future(moves, emission, groups.context, tail, belief, steps)
            for tail, belief in zip(_tails(data, groups.context), log_beliefs, strict=True)
        ]
    )
    shares: Floats = np.exp(logs - np.logaddexp.reduce(logs, axis=1, keepdims=True))
    return shares


def _tails(data: Sequences, context: int) -> Iterator[list[int]]:
    """What each sequence leaves of a context: its last symbols, back to any that is missing."""
    for values in data.split(data.values):
        last = [MISSING, *values[-context:].tolist()][::-1]
        yield last[: last.index(MISSING)][::-1]


def _future(
    moves: Floats, emission: Floats, context: int, tail: list[int], belief: Floats, steps: int
) -> Floats:
    """Follow the state and the context together, in logarithms."""
    n_states, n_contexts, n_symbols = emission.shape
    joint = belief[:, None]
    contexts = np.array([sum(code * n_symbols**back for back, code in enumerate(tail[::-1]))])
    for n_known in range(len(tail), len(tail) + steps):
        joint = np.logaddexp.reduce(joint[:, None] + moves[:, :, None])
        emitted = joint[:, :, None] + (
            emission[:, contexts] if n_known >= context else np.zeros(n_symbols)
        )
        if len(contexts) == n_contexts:  # The oldest symbol no longer matters.
            joint = np.logaddexp.reduce(emitted.reshape(n_states, n_symbols, -1), axis=1)
        else:
            joint = emitted.reshape(n_states, -1)
            contexts = (contexts[:, None] * n_symbols + np.arange(n_symbols)).ravel() % n_contexts
    logs: Floats = np.logaddexp.reduce(emitted.reshape(-1, n_symbols))
    return logs
