"""Finding the evidence for the steps that the lattice is about to hold."""

import math

from hmmbench.engine.kernels.compiling import inlined, routine
from hmmbench.engine.kernels.layout import FIRST_CODE, ONES, ZEROS, Group, Rows, ScoreRows, Trellis
from hmmbench.engine.simd.memory import (
    STRIP,
    Pointer,
    at_step,
    block_size,
    blocks,
    n_lanes,
    n_rows,
    row,
    scalars,
)
from hmmbench.engine.simd.scores import (
    as_logs,
    from_logs,
    lower_finite,
    lowest_lane,
    nan_as_infinity,
    read_scores,
)
from hmmbench.engine.simd.tiles import first_lane, reciprocal, sum_lanes, zero


@routine
def load_codes(trellis: Trellis, group: Group, codes: Pointer, begin: int, n_steps: int) -> None:
    """Point each step at its row of the table."""
    row_size = trellis.n_blocks * block_size(trellis.table)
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
    labels: Rows,
    room: Pointer,
    begin: int,
    n_steps: int,
) -> float:
    """Fill the table, which is in ``room``, from the scores. Return the most bits that one loses.

    A step with a NaN or +inf gets a peak of +inf, and rules out every state.
    """
    n_blocks, n_states, rows = trellis.n_blocks, trellis.transition.size, n_rows(room)
    table, width = as_logs(trellis.table), n_lanes(room)
    allowed = blocks(labels.table, table)
    least = reciprocal(zero(table))
    for block in range(n_blocks):
        room[block] = zero(room)
    for r in range(rows):
        steps = _steps_left(group, r, begin, n_steps)
        for t in range(steps):
            step = group.firsts[r] + begin + t
            place = ((t + 1) * rows + r) * n_blocks
            row(at_step(group.places, t), r)[0] = place * block_size(room)
            code = scalars(labels.codes)[step] + FIRST_CODE if len(labels.codes) else ONES
            logs, peak = table + place, zero(table)
            address = scores.address + step * scores.step_stride
            for block in range(n_blocks):
                count, at_once = n_states - block * width, address <= scores.last_whole
                read = read_scores(table, address, scores.state_stride, scores.size, count, at_once)
                logs[block] = read = nan_as_infinity(read * allowed[code * n_blocks + block])
                peak, address = peak + read, address + width * scores.state_stride
            peak = sum_lanes(peak)
            scalars(scores.peaks)[step] = first_lane(peak)
            for block in range(n_blocks):
                logs[block] = shifted = logs[block] * reciprocal(peak)
                least = lower_finite(least, shifted)
        for t in range(steps, n_steps):
            row(at_step(group.places, t), r)[0] = ZEROS
    for tile in range(n_blocks, (n_steps + 1) * n_blocks):
        from_logs(room + tile)
    fall: float = lowest_lane(least) / -math.log(2)
    return fall


@inlined
def _steps_left(group: Group, r: int, begin: int, n_steps: int) -> int:
    return max(min(group.lengths[r] - begin, n_steps), 0) if r < group.size else 0
