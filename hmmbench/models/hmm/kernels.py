"""The compiled loops that count labels, and turn counts into probabilities."""

from hmmbench.core.arrays import Codes, Floats, Integers, Mask
from hmmbench.engine.kernels.compiling import bare_kernel, inlined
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
def faint_rows(counts: Floats, limit: float) -> tuple[int, int]:
    """Of the rows with no count as large as the limit, how many have some, and how many none."""
    n_rows, width = counts.shape
    n_faint = n_empty = 0
    for row in range(n_rows):
        count, largest, column = scalars(counts) + row * width, 0.0, 0
        while column < width and largest < limit:
            largest = count[column] if count[column] > largest else largest
            column += 1
        n_faint += 0 < largest < limit
        n_empty += largest == 0
    return n_faint, n_empty
