"""Finding the evidence for the steps that the lattice is about to hold."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hmmbench.core.arrays import Codes, Floats, Integers
from hmmbench.engine.kernels.compiling import bare_kernel, inlined, kernel, routine
from hmmbench.engine.kernels.layout import FIRST_CODE, ONES, ZEROS, Group, ScoreRows, Trellis
from hmmbench.engine.simd.memory import (
    STRIP,
    Pointer,
    as_doubles,
    at_step,
    block_size,
    blocks,
    count_blocks,
    gather,
    in_rows,
    n_lanes,
    n_rows,
    row,
    scalars,
    scatter,
)
from hmmbench.engine.simd.scores import (
    as_logs,
    cleaned,
    from_logs,
    lower_finite,
    lowest_lane,
    read_lane,
    read_tile,
)
from hmmbench.engine.simd.tiles import (
    exponent,
    first_lane,
    reciprocal,
    sum_lanes,
    where_above,
    zero,
)

_SUMMED_STEPS = 256


@routine
def load_codes(trellis: Trellis, group: Group, codes: Pointer, begin: int, n_steps: int) -> None:
    """Point each step at its row of the table."""
    row_size = count_blocks(trellis.table, trellis.n_blocks) * block_size(trellis.table)
    for r in range(n_rows(group.places)):
        steps, source = _steps_left(group, r, begin, n_steps), codes + (group.firsts[r] + begin)
        for first in range(0, n_steps, STRIP):
            places, live = scalars(row(at_step(group.places, first), r)), min(steps - first, STRIP)
            for t in range(live):
                places[t] = (source[first + t] + FIRST_CODE) * row_size
            for t in range(max(live, 0), min(n_steps - first, STRIP)):
                places[t] = ZEROS * row_size


@routine
def load_scores(
    trellis: Trellis,
    group: Group,
    scores: ScoreRows,
    labels: Codes,
    allowed: Pointer,
    room: Pointer,
    begin: int,
    n_steps: int,
) -> float:
    """Fill the table, which is in ``room``, from the scores. Return the most bits that one loses.

    A step with a NaN or +inf gets a peak of +inf, and rules out every state.
    """
    n_blocks, rows, table = count_blocks(room, trellis.n_blocks), n_rows(room), trellis.table
    logs, width, stride = as_logs(room), n_lanes(room), scores.state_stride
    allowed, addresses, rules = blocks(allowed, logs), group.spare, group.spare + rows
    row_size = n_blocks * block_size(room)
    for r in range(rows):
        for first in range(0, n_steps, STRIP):
            places = scalars(row(at_step(group.places, first), r))
            for t in range(min(n_steps - first, STRIP)):
                places[t] = ((first + t + 1) * rows + r) * row_size

    is_repeat = begin < group.n_loaded[0]
    group.n_loaded[0] = max(group.n_loaded[0], begin + n_steps)
    for r in range(group.size if begin == 0 and not is_repeat else 0):
        scalars(scores.peaks)[group.ids[r]] = 0.0

    least, live, highest, due = reciprocal(zero(logs)), group.size, 0, 0
    nothing = peaks = zero(as_doubles(logs))
    for t in range(n_steps):
        if t == due:
            while group.lengths[live - 1] <= begin + t:
                live -= 1
            highest = _aim(trellis, group, scores, labels, begin + t, live)
            due = t + 1 if len(labels) else group.lengths[live - 1] - begin
        peak = zero(logs)
        for block in range(n_blocks):
            offset = (begin + t) * scores.step_stride + block * width * stride
            count = trellis.transition.size - block * width
            if highest + offset <= scores.last_whole:
                read = read_tile(logs, in_rows(addresses, logs), offset, scores.size)
            else:
                _read_singly(logs + block, addresses, offset, min(count, width), scores)
                read = logs[block]
            read = cleaned(read * gather(allowed + block, in_rows(rules, logs)), count)
            logs[block], peak = read, peak + read
        peak = sum_lanes(peak)
        for block in range(n_blocks):
            shifted = logs[block] * reciprocal(peak)
            least = lower_finite(least, shifted)
            scatter(table + block, at_step(group.places, t), from_logs(shifted, room))
        peaks = peaks + where_above(peak, zero(logs), exponent(peak), nothing)
        # Sums of sums round far less than one sum.
        if ((t + 1) % _SUMMED_STEPS == 0 or t == n_steps - 1) and not is_repeat:
            as_doubles(logs)[0], peaks = peaks, nothing
            for r in range(group.size):
                scalars(scores.peaks)[group.ids[r]] += first_lane(row(logs, r)[0])
    fall: float = lowest_lane(least) / -math.log(2)
    return fall


@routine
def _aim(
    trellis: Trellis, group: Group, scores: ScoreRows, labels: Codes, t: int, live: int
) -> int:
    """Note where each row's scores begin, then its rule for step t. Return the highest address.

    A row that has ended reads the first row's scores, and rules them all out.
    """
    rows, highest = n_rows(group.lattice), 0
    for r in range(rows):
        first = group.firsts[r if r < live else 0]
        group.spare[r] = address = scores.address + first * scores.step_stride
        highest = max(highest, address)
        rule = scalars(labels)[first + t] + FIRST_CODE if len(labels) else ONES
        group.spare[rows + r] = (
            (rule if r < live else ZEROS) * trellis.n_blocks * n_lanes(group.lattice)
        )
    return highest


@routine
def _read_singly(
    logs: Pointer, addresses: Pointer, offset: int, count: int, scores: ScoreRows
) -> None:
    for r in range(n_rows(logs)):
        for lane in range(count):
            read_lane(
                row(logs, r), lane, addresses[r] + offset + lane * scores.state_stride, scores.size
            )


@kernel
def layout_of(array: NDArray[Any]) -> tuple[int, int, int, int, int]:
    """The address, two strides, item size and end of a matrix. NumPy takes far longer to say."""
    address, (rows, columns), (row_stride, stride) = array.ctypes.data, array.shape, array.strides
    extent = max(row_stride * (rows - 1), 0) + max(stride * (columns - 1), 0) + array.itemsize
    return np.int64(address), row_stride, stride, array.itemsize, np.int64(address) + extent  # type: ignore[return-value]


@bare_kernel
def add_peaks(
    scores: Floats, peaks: Floats, lengths: Integers, each_sequence: float, each_move: float
) -> tuple[float, int]:
    """Add back what was taken off each sequence.

    Return the lowest score before that, and the first sequence that overflows, or -1.
    """
    lowest = 0.0
    for sequence in range(len(scores)):
        if not peaks[sequence] < math.inf:
            return lowest, sequence
        lowest = min(lowest, scores[sequence])
        scores[sequence] += peaks[sequence] + (each_sequence + each_move * (lengths[sequence] - 1))
    return lowest, -1


@inlined
def _steps_left(group: Group, r: int, begin: int, n_steps: int) -> int:
    return max(min(group.lengths[r] - begin, n_steps), 0) if r < group.size else 0
