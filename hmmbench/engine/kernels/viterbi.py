"""The second half of Viterbi: tracing the best path back through the lattice.

No back-pointers are kept. Finding again the one predecessor that the path needs costs K
operations a step, where recording all of them would cost K * K.
"""

from hmmbench.engine.kernels.compiling import inlined, routine
from hmmbench.engine.kernels.groups import closing_weights
from hmmbench.engine.kernels.layout import Decoding, Group, Trellis
from hmmbench.engine.simd.memory import Pointer, count_blocks, gather, in_rows, n_lanes, n_rows, row
from hmmbench.engine.simd.tiles import Tile, first_lane, ranks, sum_lanes, where_above, zero


@routine
def trace_back(
    trellis: Trellis, group: Group, begin: int, n_steps: int, decoding: Decoding, places: Pointer
) -> None:
    """Extend each row's path back through the lattice.

    ``places`` holds where in ``incoming`` each row's earliest state so far is.
    """
    rows, chosen = n_rows(group.lattice), group.factors
    n_blocks = count_blocks(chosen, trellis.n_blocks)
    row_size, live = n_blocks * n_lanes(chosen), 0
    while live < group.size and group.lengths[live] > begin + n_steps:
        live += 1
    for r in range(live, rows):
        places[r] = 0
    for t in range(n_steps - 1, -1, -1):
        delta = group.lattice + (t + 1) * n_blocks
        chosen[0] = _best_ranks(delta, decoding.incoming, in_rows(places, delta), n_blocks)
        while live < group.size and group.lengths[live] > begin + t:
            closing = closing_weights(trellis, group, live)
            row(chosen, live)[0] = _best_ranks(row(delta, live), closing, places + live, n_blocks)
            live += 1
        path = decoding.path + (begin + t)
        for r in range(live):
            path[group.firsts[r]] = best = -int(first_lane(row(chosen, r)[0]))
            # A lone path mostly stays put, and as a branch this lets the processor run ahead.
            if rows > 1 or places[r] != best * row_size:
                places[r] = best * row_size


@inlined
def _best_ranks(delta: Pointer, onward: Pointer, places: Pointer, n_blocks: int) -> Tile:
    """Minus each row's state with the best score so far plus onward; the lowest one in a tie."""
    best, found = delta[0] * gather(onward, places), ranks(delta, 0)
    for block in range(1, n_blocks):
        scores = delta[block] * gather(onward + block, places)
        found, best = where_above(scores, best, ranks(delta, block), found), best + scores
    return sum_lanes(where_above(sum_lanes(best), best, zero(delta), found))
