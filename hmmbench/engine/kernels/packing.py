"""Between plain matrices and the blocks that the recursions read."""

import math

import numpy as np

from hmmbench.core.arrays import Codes, Floats
from hmmbench.engine.kernels.compiling import kernel
from hmmbench.engine.kernels.forward import RUN_BITS
from hmmbench.engine.kernels.layout import END, FIRST_SYMBOL, ONES, START
from hmmbench.engine.simd.arithmetic import Scaled
from hmmbench.engine.simd.memory import scalars

# With no transition below this, one step refills every state from the strongest.
_REFILLING = 2.0**-60
_FEWEST_BITS = RUN_BITS / Scaled.LONGEST_RUN
# Symbols transposed at a time, so that their rows of the table stay in the cache.
_STRIPE = 64


@kernel
def pack_model(
    start: Floats, transition: Floats, emission: Floats, end: Floats, width: int
) -> tuple[Floats, Codes, Codes, Floats, float, int]:
    """Return a chain's table, then the fields of its Matrix, then those of its Guard."""
    n_states, n_symbols = emission.shape
    padded = -(-n_states // width) * width
    table = zeros((FIRST_SYMBOL + n_symbols) * padded)
    cells, emitted = scalars(table), scalars(emission)
    for state in range(n_states):
        cells[START * padded + state] = start[state]
        cells[END * padded + state] = end[state] if len(end) else 1.0
        cells[ONES * padded + state] = 1.0
    least_emission = rarest_symbol = 1.0
    for symbol in range(n_symbols):
        likeliest = 0.0
        for state in range(n_states):
            value = emitted[state * n_symbols + symbol]
            cells[(FIRST_SYMBOL + symbol) * padded + state] = value
            likeliest = value if value > likeliest else likeliest
            least_emission = value if 0 < value < least_emission else least_emission
        rarest_symbol = likeliest if 0 < likeliest < rarest_symbol else rarest_symbol

    bounds, sources, weights, least_transition, n_edges = _pack(transition, n_states, 1, width)
    step_bits = -math.log2(least_transition)
    refilled_steps = 1
    if n_edges == n_states * n_states and least_transition >= _REFILLING:
        fall = max(step_bits - math.log2(rarest_symbol), _FEWEST_BITS)
        refilled_steps = max(int(RUN_BITS / fall), 1)
    step_bits = max(step_bits - math.log2(least_emission), _FEWEST_BITS)
    return table, bounds, sources, weights, step_bits, refilled_steps


@kernel
def pack_transposed(transition: Floats, width: int) -> tuple[Codes, Codes, Floats]:
    """Return the fields of the Matrix that the backward pass multiplies by."""
    return _pack(transition, 1, len(transition), width)[:3]


@kernel
def zeros(size: int) -> Floats:
    """Zeros that start on a vector's boundary, which NumPy's own need not."""
    array = np.empty(size)
    for index in range(size):
        scalars(array)[index] = 0.0
    return array


@kernel
def _pack(
    matrix: Floats, row_stride: int, column_stride: int, width: int
) -> tuple[Codes, Codes, Floats, float, int]:
    """Also return the least non-zero entry, and the number of them."""
    n_states, values = len(matrix), scalars(matrix)
    n_blocks = -(-n_states // width)
    bounds = np.empty(n_blocks + 1, np.int32)
    sources = np.empty(n_blocks * n_states, np.int32)
    weights = np.empty(n_blocks * n_states * width)
    bounds[0] = n_entries = n_edges = 0
    least = 1.0
    for block in range(n_blocks):
        for source in range(n_states):
            edges_before = n_edges
            for lane in range(width):
                target = block * width + lane
                index = source * row_stride + target * column_stride
                value = values[index] if target < n_states else 0.0
                scalars(weights)[n_entries * width + lane] = value
                n_edges += value > 0
                least = value if 0 < value < least else least
            scalars(sources)[n_entries] = source
            n_entries += n_edges > edges_before
        bounds[block + 1] = n_entries
    return bounds, sources[:n_entries], weights[: n_entries * width], least, n_edges


@kernel
def unpack_tallies(
    table: Floats,
    entries: Floats,
    bounds: Codes,
    sources: Codes,
    n_states: int,
    width: int,
    has_end: bool,
) -> tuple[Floats, Floats, Floats]:
    """Return the start (1, K), leaving (K, K, or K + 1 with the end) and emission (K, M) cells."""
    padded, n_targets = (len(bounds) - 1) * width, n_states + has_end
    n_symbols = len(table) // padded - FIRST_SYMBOL
    start, leaving = np.empty((1, n_states)), np.empty((n_states, n_targets))
    emission = np.empty((n_states, n_symbols))
    cells, moves, emitted = scalars(table), scalars(leaving), scalars(emission)
    for state in range(n_states):
        scalars(start)[state] = cells[START * padded + state]
        for target in range(n_targets):
            moves[state * n_targets + target] = (
                0.0 if target < n_states else cells[END * padded + state]
            )
    for block in range(len(bounds) - 1):
        for entry in range(scalars(bounds)[block], scalars(bounds)[block + 1]):
            targets = moves + (scalars(sources)[entry] * n_targets + block * width)
            for lane in range(min(width, n_states - block * width)):
                targets[lane] = scalars(entries)[entry * width + lane]
    for stripe in range(0, n_symbols, _STRIPE):
        for state in range(n_states):
            for symbol in range(stripe, min(stripe + _STRIPE, n_symbols)):
                emitted[state * n_symbols + symbol] = cells[
                    (FIRST_SYMBOL + symbol) * padded + state
                ]
    return start, leaving, emission
