"""Moving segments into the rows of a group, and their results out again."""

import math

from hmmbench.engine.kernels.compiling import inlined, routine
from hmmbench.engine.kernels.layout import (
    ALPHA_AFTER,
    ALPHA_BEFORE,
    BETA_AFTER,
    END,
    EVERY_STATE,
    LOGS,
    SEAM_ROWS,
    SHARES,
    Group,
    Guard,
    Segments,
    Trellis,
)
from hmmbench.engine.simd.memory import (
    STRIP,
    Pointer,
    as_doubles,
    count_blocks,
    n_lanes,
    row,
    scalars,
    write_lanes,
)
from hmmbench.engine.simd.tiles import (
    Tile,
    exponent,
    first_lane,
    logarithms,
    probabilities,
    reciprocal,
    sum_lanes,
    unscaled_logs,
    zero,
)


@inlined
def dot(left: Pointer, right: Pointer, n_blocks: int) -> Tile:
    total = left[0] * right[0]
    for block in range(1, n_blocks):
        total = total + left[block] * right[block]
    return sum_lanes(total)


@inlined
def copy(source: Pointer, target: Pointer, n_blocks: int) -> None:
    for block in range(n_blocks):
        target[block] = source[block]


@inlined
def seam(trellis: Trellis, group: Group, r: int, which: int) -> Pointer:
    return group.seams + (group.ids[r] * SEAM_ROWS + which) * trellis.n_blocks


@inlined
def closing_weights(trellis: Trellis, group: Group, r: int) -> Pointer:
    """Beta at a row's last step."""
    if group.ends_at_seam[r]:
        return seam(trellis, group, r, BETA_AFTER)
    return trellis.edges + END * trellis.n_blocks


@inlined
def rows_longer_than(group: Group, n_steps: int) -> int:
    """They are the first rows, since the longest come first."""
    count = 0
    while count < group.size and group.lengths[count] > n_steps:
        count += 1
    return count


@routine
def begin_rows(trellis: Trellis, group: Group, segments: Segments, first: int) -> None:
    """Give each row a segment, and the step before its first: zero, or its seam's alpha."""
    group.exponents[0], group.n_loaded[0] = zero(group.exponents), 0
    for block in range(trellis.n_blocks):
        group.lattice[block] = zero(group.lattice)
    joined, has_seams = scalars(segments.joined), len(segments.joined) > 0
    for r in range(group.size):
        segment = group.ids[r] = scalars(segments.order)[first + r]
        group.firsts[r] = scalars(segments.firsts)[segment]
        group.lengths[r] = scalars(segments.lengths)[segment]
        group.starts_at_seam[r] = 1 if has_seams and joined[2 * segment] else 0
        group.ends_at_seam[r] = 1 if has_seams and joined[2 * segment + 1] else 0
        if group.starts_at_seam[r]:
            copy(seam(trellis, group, r, ALPHA_BEFORE), row(group.lattice, r), trellis.n_blocks)


@routine
def finish_rows(
    trellis: Trellis,
    guard: Guard | None,
    group: Group,
    begin: int,
    n_steps: int,
    is_exact: bool,
    scores: Pointer,
    totals: Pointer,
) -> None:
    """Score the rows that end in the lattice. NaN marks a score too small to be trusted.

    ``totals`` is room for two tiles, so that all the logarithms can be taken at once.
    """
    n_blocks, logs = count_blocks(totals, trellis.n_blocks), as_doubles(totals + 1)
    first, stop = rows_longer_than(group, begin + n_steps), rows_longer_than(group, begin)
    if first == stop:
        return
    totals[0], logs[0] = zero(totals), group.exponents[0]
    for r in range(first, stop):
        steps = group.lengths[r] - begin
        alpha = row(group.lattice + steps * n_blocks, r)
        total = dot(
            alpha,
            trellis.edges + (EVERY_STATE if group.ends_at_seam[r] else END) * n_blocks,
            n_blocks,
        )
        row(totals, r)[0], scores[group.ids[r]] = total, 0.0
        if steps < n_steps and group.rescaled[steps]:  # The row was rescaled once past its end.
            row(logs, r)[0] = row(logs, r)[0] + exponent(reciprocal(row(group.factors, r)[steps]))
        if guard is not None:
            in_doubt = first_lane(total) < guard.floor
            if guard.exact_seams and group.ends_at_seam[r]:
                # What is lost at the last step is harmless only if the next must refill it.
                in_doubt = not is_exact and (in_doubt or trellis.refilled_steps == 1)
            if in_doubt:
                scores[group.ids[r]] = math.nan
        if group.ends_at_seam[r]:
            for block in range(n_blocks):
                share = alpha[block] * reciprocal(total)
                seam(trellis, group, r, ALPHA_AFTER)[block] = share
    logs[0] = unscaled_logs(totals[0], logs[0])
    for r in range(first, stop):
        scores[group.ids[r]] += first_lane(row(logs, r)[0])


@routine
def write_rows(
    trellis: Trellis, group: Group, begin: int, n_steps: int, out: Pointer, form: int, steady: int
) -> None:
    """Write each step of the lattice as a row of K doubles. ``steady`` steps share one sum."""
    n_blocks, n_states = count_blocks(trellis.table, trellis.n_blocks), trellis.transition.size
    ones = trellis.edges + EVERY_STATE * n_blocks
    for t in range(0, n_steps, steady):  # The rescalers have served by now.
        group.factors[t] = reciprocal(dot(group.lattice + (t + 1) * n_blocks, ones, n_blocks))
    for first in range(0, n_steps, STRIP):  # A strip stays in the cache for all its rows.
        for r in range(group.size):
            stop = min(group.lengths[r] - begin, n_steps, first + STRIP)
            for t in range(first, stop, steady):
                values = row(group.lattice + (t + 1) * n_blocks, r)
                factor = ones[0] if form == LOGS else row(group.factors, r)[t]
                target = out + (group.firsts[r] + begin + t) * n_states
                count, room = min(steady, stop - t), (stop - t) * n_states
                if form != SHARES:
                    _write(values, factor, count, n_blocks, target, n_states, room, True)
                elif n_blocks == 1:
                    _write(values, factor, count, 1, target, n_states, room, False)
                else:
                    _write(values, factor, count, n_blocks, target, n_states, room, False)


@inlined
def _write(
    values: Pointer,
    factor: Tile,
    n_steps: int,
    n_blocks: int,
    out: Pointer,
    n_states: int,
    room: int,
    in_logs: bool,
) -> None:
    """Padding may spill into the next step, which is written afterwards, but not past the room."""
    for t in range(n_steps):
        for block in range(n_blocks):
            share, place = (
                values[t * n_blocks + block] * factor,
                t * n_states + block * n_lanes(values),
            )
            write_lanes(
                out + place, logarithms(share) if in_logs else probabilities(share), room - place
            )
