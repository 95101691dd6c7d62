"""The compiled loops of an HMM's own: they count, multiply factors, and make probabilities."""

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
def multiply_rows(products: Floats, rows: Floats, places: Codes, in_logs: bool) -> None:
    """Multiply ``products[code]`` by each of ``rows[places[code]]``."""
    n_states = rows.shape[1]
    for code in range(len(places)):
        product = scalars(products) + code * n_states
        for factor in range(places.shape[1]):
            row = scalars(rows) + places[code, factor] * n_states
            for state in range(n_states):
                old = product[state]
                product[state] = old + row[state] if in_logs else old * row[state]


@bare_kernel
def add_to_rows(rows: Floats, counts: Floats, places: Codes, in_logs: bool) -> None:
    """Add ``counts[code]`` to each of ``rows[places[code]]``."""
    n_states = rows.shape[1]
    for code in range(len(places)):
        own = scalars(counts) + code * n_states
        for factor in range(places.shape[1]):
            row = scalars(rows) + places[code, factor] * n_states
            for state in range(n_states):
                old = row[state]
                row[state] = np.logaddexp(old, own[state]) if in_logs else old + own[state]


@kernel
def draw_in_context(
    emission: Floats, n_symbols: int, context: int, states: Integers, uniforms: Floats
) -> Integers:
    """Draw each symbol given its state and the symbols before it."""
    symbols, first = np.empty(len(states), np.int64), 0
    for step in range(len(states)):
        symbol, left = int(uniforms[step] * n_symbols), uniforms[step]
        for candidate in range(n_symbols if step >= context else 0):
            share = emission[states[step], first + candidate]
            if left >= 0 and share > 0:
                symbol, left = candidate, left - share
        symbols[step] = symbol
        first = (first + symbol) * n_symbols % emission.shape[1]
    return symbols


@bare_kernel
def reestimate(
    counts: Floats, previous: Floats, frozen: Mask, spans: Integers, pseudocount: float
) -> None:
    """Replace the counts in each span of each row with their probabilities.

    Entries that are frozen (``frozen`` is empty if none is) or zero keep their values, and so
    does a span with no count.
    """
    for group in range(len(counts) * len(spans)):
        first, width = _cells(counts.shape[1], spans, group)
        new, old = scalars(counts) + first, scalars(previous) + first
        fixed = scalars(frozen) + first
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


@inlined
def _cells(row_width: int, spans: Integers, group: int) -> tuple[int, int]:
    """A group's first cell and its width, counting through the spans of one row after another."""
    row, span = divmod(group, len(spans))
    return row * row_width + spans[span, 0], min(spans[span, 1], row_width) - spans[span, 0]


@bare_kernel
def has_faint_group(
    counts: Floats, previous: Floats, frozen: Mask, spans: Integers, least: float, wanted: Mask
) -> bool:
    """Whether some span has several free entries, and none with a count as large as ``least``.

    Only the ``wanted`` rows are looked at, or all if that is empty.
    """
    for group in range(len(counts) * len(spans)):
        first, width = _cells(counts.shape[1], spans, group)
        n_free = 0
        for cell in range(first, first + width):
            if scalars(previous)[cell] > 0 and not (len(frozen) and scalars(frozen)[cell]):
                n_free += 1
                if scalars(counts)[cell] >= least:
                    n_free = 0
                    break
        if n_free > 1 and (not len(wanted) or wanted[group // len(spans)]):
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
