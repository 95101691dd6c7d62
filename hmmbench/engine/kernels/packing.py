"""Between plain matrices and the blocks that the recursions read."""

import math

import numpy as np

from hmmbench.core.arrays import Codes, Floats
from hmmbench.engine.kernels.compiling import inlined, kernel
from hmmbench.engine.kernels.layout import END, EVERY_STATE, FIRST_CODE, ONES, START
from hmmbench.engine.simd.arithmetic import Arithmetic
from hmmbench.engine.simd.lanes import NARROW
from hmmbench.engine.simd.memory import CACHE_LINE, scalars

# Codes transposed at a time, so that their rows of the table stay in the cache.
_STRIPE = 64
_LEAST_LOG = -700.0


def in_arithmetic(values: Floats, arithmetic: type[Arithmetic], in_logs: bool) -> Floats:
    """Put packed values into an arithmetic, still aligned. They are used up."""
    numbers = (arithmetic.encode_logs if in_logs else arithmetic.encode)(values)
    if numbers is not values:
        values = values if len(values) == len(numbers) else aligned(len(numbers))
        values[:] = numbers
    return values


@inlined
def _units(in_logs: bool) -> tuple[float, float]:
    """Zero and one."""
    return (-math.inf, 0.0) if in_logs else (0.0, 1.0)


@inlined
def _fall(value: float, in_logs: bool) -> float:
    return -value / math.log(2) if in_logs else -math.log2(value)


@kernel
def pack_moves(
    start: Floats, transition: Floats, end: Floats, width: int, in_logs: bool
) -> tuple[Floats, Codes, Codes, Floats, float, bool]:
    """Return the edges, then the arrays of the Matrix, then the last fields of the Moves."""
    n_states = len(start)
    padded = -(-n_states // width) * width
    zero, one = _units(in_logs)
    edges = filled((EVERY_STATE + 1) * padded, zero)
    for state in range(n_states):
        edges[START * padded + state] = start[state]
        edges[END * padded + state] = end[state] if len(end) else one
        edges[EVERY_STATE * padded + state] = one
    bounds, sources, weights, least, n_edges = _pack(transition, n_states, 1, width, in_logs)
    for state in range(n_states if in_logs else 0):
        # The guard cannot see a start that rounds to zero, so it must be told to trust nothing.
        least = min(least, start[state]) if zero < start[state] < _LEAST_LOG else least
    return edges, bounds, sources, weights, _fall(least, in_logs), n_edges == n_states * n_states


@kernel
def pack_table(columns: Floats, width: int, in_logs: bool) -> tuple[Floats, float, float]:
    """Return a table with a row for each column, then the last fields of the Rows."""
    n_states, n_codes = columns.shape
    padded = -(-n_states // width) * width
    zero, one = _units(in_logs)
    table = filled((FIRST_CODE + n_codes) * padded, zero)
    cells, values = scalars(table), scalars(columns)
    for state in range(n_states):
        cells[ONES * padded + state] = one
    least = least_best = one
    for code in range(n_codes):
        best = zero
        for state in range(n_states):
            value = values[state * n_codes + code]
            cells[(FIRST_CODE + code) * padded + state] = value
            best = value if value > best else best
            least = value if zero < value < least else least
        least_best = best if zero < best < least_best else least_best
    return table, _fall(least, in_logs), _fall(least_best, in_logs)


@kernel
def pack_transposed(transition: Floats, width: int, in_logs: bool) -> tuple[Codes, Codes, Floats]:
    """Return the fields of the Matrix that the backward pass multiplies by."""
    return _pack(transition, 1, len(transition), width, in_logs)[:3]


@kernel
def aligned(size: int) -> Floats:
    """An empty array that starts on a cache line. Otherwise a vector can take two to load."""
    array = np.empty(size + CACHE_LINE // 8)
    skip = -np.int64(array.ctypes.data) % CACHE_LINE // 8
    return array[skip : skip + size]


@kernel
def filled(size: int, value: float) -> Floats:
    array = aligned(size)
    for index in range(size):
        scalars(array)[index] = value
    return array


@kernel
def _pack(
    matrix: Floats, row_stride: int, column_stride: int, width: int, in_logs: bool
) -> tuple[Codes, Codes, Floats, float, int]:
    """Also return the least non-zero entry, and the number of them."""
    n_states, values = len(matrix), scalars(matrix)
    n_blocks = -(-n_states // width)
    bounds = np.empty(n_blocks + 1, np.int32)
    is_slim = width < NARROW
    n_sources = width if is_slim else n_states
    sources = np.empty(n_blocks * n_sources, np.int32)
    weights = aligned(n_blocks * n_sources * width)
    bounds[0] = n_entries = n_edges = 0
    zero, least = _units(in_logs)
    for block in range(n_blocks):
        for source in range(n_sources):
            edges_before = n_edges
            for lane in range(width):
                row, target = source ^ lane if is_slim else source, block * width + lane
                index = row * row_stride + target * column_stride
                value = values[index] if max(row, target) < n_states else zero
                scalars(weights)[n_entries * width + lane] = value
                n_edges += value > zero
                least = value if zero < value < least else least
            scalars(sources)[n_entries] = source
            n_entries += is_slim or n_edges > edges_before
        bounds[block + 1] = n_entries
    return bounds, sources[:n_entries], weights[: n_entries * width], least, n_edges


@kernel
def unpack_tallies(
    tallies: Floats,
    n_states: int,
    bounds: Codes,
    sources: Codes,
    width: int,
    has_end: bool,
    zero: float,
) -> tuple[Floats, Floats, Floats]:
    """Return the cells of the start (1, K), the ways out (K, K or K + 1) and the codes (K, M)."""
    padded, n_targets = (len(bounds) - 1) * width, n_states + has_end
    first_entry = EVERY_STATE * padded
    first_cell = first_entry + len(sources) * width
    edges, entries, table = tallies, tallies[first_entry:], tallies[first_cell:]
    n_codes = max(len(table) // padded - FIRST_CODE, 0)
    start, leaving = np.empty((1, n_states)), np.empty((n_states, n_targets))
    columns = np.empty((n_states, n_codes))
    cells, moves, counts = scalars(table), scalars(leaving), scalars(columns)
    for state in range(n_states):
        scalars(start)[state] = scalars(edges)[START * padded + state]
        for target in range(n_targets):
            moves[state * n_targets + target] = (
                zero if target < n_states else scalars(edges)[END * padded + state]
            )
    for block in range(len(bounds) - 1):
        for entry in range(scalars(bounds)[block], scalars(bounds)[block + 1]):
            source = scalars(sources)[entry]
            for lane in range(min(width, n_states - block * width)):
                row = source ^ lane if width < NARROW else source
                if row < n_states:
                    cell = scalars(entries)[entry * width + lane]
                    moves[row * n_targets + block * width + lane] = cell
    for stripe in range(0, n_codes, _STRIPE):
        for state in range(n_states):
            for code in range(stripe, min(stripe + _STRIPE, n_codes)):
                counts[state * n_codes + code] = cells[(FIRST_CODE + code) * padded + state]
    return start, leaving, columns
