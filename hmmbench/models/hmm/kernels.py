"""The compiled loops that count labels, and turn counts into probabilities."""

import numpy as np

from hmmbench.core.arrays import Codes, Floats, Integers, Mask
from hmmbench.engine.kernels.compiling import bare_kernel, inlined, kernel
from hmmbench.engine.simd.memory import Pointer, scalars


@bare_kernel
def count_labels(
    symbols: Codes,
    labels: Codes,
    offsets: Integers,
    weights: Floats,
    start: Floats,
    leaving: Floats,
    emission: Floats,
    marginal_start: bool,
) -> None:
    """Add to the tables of a Counts. ``weights`` is empty if each sequence counts once."""
    (n_states, n_symbols), width = emission.shape, leaving.shape[1]
    starts, moves, emitted = scalars(start), scalars(leaving), scalars(emission)
    for sequence in range(len(offsets) - 1):
        weight = weights[sequence] if len(weights) else 1.0
        state = -1
        for step in range(offsets[sequence], offsets[sequence + 1]):
            previous, state, symbol = state, scalars(labels)[step], scalars(symbols)[step]
            if previous < 0 or marginal_start:
                _add(starts, state, weight)
            if previous >= 0:
                _add(moves, previous * width + state, weight)
            if symbol >= 0:
                _add(emitted, state * n_symbols + symbol, weight)
        if width > n_states:
            _add(moves, state * width + n_states, weight)


@inlined
def _add(cells: Pointer, index: int, weight: float) -> None:
    cells[index] = cells[index] + weight


@bare_kernel
def reestimate(counts: Floats, previous: Floats, frozen: Mask, pseudocount: float) -> None:
    """Replace each row of counts with its probabilities.

    Entries that are frozen (``frozen`` is empty if none is) or zero keep their values, and so
    does a row with no count.
    """
    n_rows, width = counts.shape
    for row in range(n_rows):
        new, old = scalars(counts) + row * width, scalars(previous) + row * width
        fixed = scalars(frozen) + row * width
        for column in range(width):
            new[column] = new[column] + pseudocount if old[column] > 0 else 0.0
        free_share = 0.0 if len(frozen) else 1.0
        for column in range(width if len(frozen) else 0):
            new[column] = 0.0 if fixed[column] else new[column]
            free_share += 0.0 if fixed[column] else old[column]
        total = 0.0
        for column in range(width):
            total += new[column]
        for column in range(width):
            new[column] = new[column] / total * free_share if total else old[column]
        for column in range(width if len(frozen) else 0):
            new[column] = old[column] if fixed[column] else new[column]


@bare_kernel
def has_faint_row(
    counts: Floats, previous: Floats, frozen: Mask, least: float, wanted: Mask
) -> bool:
    """Whether some row has several free entries, and none with a count as large as ``least``.

    Only the ``wanted`` rows are looked at, or all if that is empty.
    """
    n_rows, width = counts.shape
    for row in range(n_rows):
        n_free = 0
        for cell in range(row * width, (row + 1) * width if not len(wanted) or wanted[row] else 0):
            if scalars(previous)[cell] > 0 and not (len(frozen) and scalars(frozen)[cell]):
                n_free += 1
                if scalars(counts)[cell] >= least:
                    n_free = 0
                    break
        if n_free > 1:
            return True
    return False


@kernel
def earliest_steps(start: Floats, transition: Floats, limit: int) -> Integers:
    """Return the first step at which each state can be reached, or else ``limit``."""
    earliest, queue = np.empty(len(start), np.int64), np.empty(len(start), np.int64)
    done = found = 0
    step, row = 0, scalars(start)
    for state in range(len(start)):
        earliest[state] = limit
    while True:
        for state in range(len(start)):
            if row[state] > 0 and earliest[state] == limit and step < limit:
                earliest[state], queue[found] = step, state
                found += 1
        if done == found:
            return earliest
        step, row = earliest[queue[done]] + 1, scalars(transition) + queue[done] * len(start)
        done += 1
