"""The second half of Viterbi: tracing the best path back through the lattice.

No back-pointers are kept. Finding again the one predecessor that the path needs costs K
operations a step, where recording all of them would cost K * K.
"""

from hmmbench.engine.kernels.compiling import inlined, routine
from hmmbench.engine.kernels.groups import closing_weights, rows_longer_than
from hmmbench.engine.kernels.layout import Decoding, Group, Trellis
from hmmbench.engine.simd.lanes import NARROW
from hmmbench.engine.simd.memory import (
    DIGITS,
    Pointer,
    as_doubles,
    count_blocks,
    gather,
    in_rows,
    n_lanes,
    n_rows,
    row,
    write_digits,
)
from hmmbench.engine.simd.tiles import (
    Tile,
    exponent,
    first_lane,
    picked,
    ranks,
    sum_lanes,
    times,
    where_above,
    zero,
)


@routine
def trace_back(
    trellis: Trellis, group: Group, begin: int, n_steps: int, decoding: Decoding, places: Pointer
) -> None:
    """Extend each row's path back through the lattice.

    ``places`` holds where in ``incoming`` each row's earliest state so far is. Slim rows stay in
    their registers for a run of steps, and keep their states as the digits of one number.
    """
    rows, spare, path = n_rows(group.lattice), group.factors, decoding.path + begin
    n_blocks = count_blocks(spare, trellis.n_blocks)
    is_slim, row_size = rows > 1 and n_lanes(spare) < NARROW, n_blocks * n_lanes(spare)
    run, live = DIGITS if is_slim else 1, rows_longer_than(group, begin + n_steps)
    for r in range(live, rows):
        places[r] = 0
    chosen = zero(spare)
    for first in range((n_steps - 1) // run * run, -1, -run):
        digits = zero(as_doubles(spare))
        for t in range(min(first + run, n_steps) - 1 if is_slim else first, first - 1, -1):
            delta = group.lattice + (t + 1) * n_blocks
            if is_slim and t < n_steps - 1:  # Choosing among a few is quicker than looking one up.
                best = delta[0] * picked(decoding.incoming, chosen)
                chosen = _leader(best, ranks(delta, 0), delta)
            else:
                chosen = _best_ranks(delta, decoding.incoming, in_rows(places, delta), n_blocks)
            if live < group.size and group.lengths[live] > begin + t:
                spare[0] = chosen
                while live < group.size and group.lengths[live] > begin + t:
                    ending, place = closing_weights(trellis, group, live), places + live
                    row(spare, live)[0] = _best_ranks(row(delta, live), ending, place, n_blocks)
                    live += 1
                chosen = spare[0]
            digits = times(digits, 4.0) + exponent(chosen) if is_slim else exponent(chosen)
        as_doubles(spare)[0] = digits
        for r in range(live):
            state = -int(first_lane(row(spare, r)[0]))
            if is_slim:
                count = min(group.lengths[r] - begin, n_steps) - first
                _write_run(path + (group.firsts[r] + first), state, count)
                state &= 3
            else:
                path[group.firsts[r] + first] = state
            # A lone path mostly stays put, and as a branch this lets the processor run ahead.
            if rows > 1 or places[r] != state * row_size:
                places[r] = state * row_size


@inlined
def _write_run(path: Pointer, digits: int, count: int) -> None:
    if count >= DIGITS:
        write_digits(path, digits)
    for t in range(count if count < DIGITS else 0):
        path[t] = digits >> 2 * t & 3


@inlined
def _best_ranks(delta: Pointer, onward: Pointer, places: Pointer, n_blocks: int) -> Tile:
    """Minus each row's state with the best score so far plus onward; the lowest one in a tie."""
    best, found = delta[0] * gather(onward, places), ranks(delta, 0)
    for block in range(1, n_blocks):
        scores = delta[block] * gather(onward + block, places)
        found, best = where_above(scores, best, ranks(delta, block), found), best + scores
    return _leader(best, found, delta)


@inlined
def _leader(best: Tile, found: Tile, like: Pointer) -> Tile:
    return sum_lanes(where_above(sum_lanes(best), best, zero(like), found))
