"""The second half of Viterbi: tracing the best path back through the lattice.

No back-pointers are kept. Finding again the one predecessor that the path needs costs K
operations a step, where recording all of them would cost K * K.
"""

from hmmbench.engine.kernels.compiling import inlined, routine
from hmmbench.engine.kernels.groups import closing_weights
from hmmbench.engine.kernels.layout import Decoding, Group, Trellis
from hmmbench.engine.simd.lanes import NARROW
from hmmbench.engine.simd.memory import Pointer, count_blocks, gather, in_rows, n_lanes, n_rows, row
from hmmbench.engine.simd.tiles import Tile, first_lane, picked, ranks, sum_lanes, where_above, zero


@routine
def trace_back(
    trellis: Trellis, group: Group, begin: int, n_steps: int, decoding: Decoding, places: Pointer
) -> None:
    """Extend each row's path back through the lattice.

    ``places`` holds where in ``incoming`` each row's earliest state so far is.
    """
    rows, chosen = n_rows(group.lattice), group.factors
    n_blocks = count_blocks(chosen, trellis.n_blocks)
    is_slim = rows > 1 and n_lanes(chosen) < NARROW
    row_size, live = n_blocks * n_lanes(chosen), 0
    while live < group.size and group.lengths[live] > begin + n_steps:
        live += 1
    for r in range(live, rows):
        places[r] = 0
    for t in range(n_steps - 1, -1, -1):
        delta = group.lattice + (t + 1) * n_blocks
        if is_slim and t < n_steps - 1:  # Choosing among a few is quicker than looking one up.
            best = delta[0] * picked(decoding.incoming, chosen[0])
            chosen[0] = _leader(best, ranks(delta, 0), delta)
        else:
            chosen[0] = _best_ranks(delta, decoding.incoming, in_rows(places, delta), n_blocks)
        while live < group.size and group.lengths[live] > begin + t:
            closing = closing_weights(trellis, group, live)
            row(chosen, live)[0] = _best_ranks(row(delta, live), closing, places + live, n_blocks)
            live += 1
        path = decoding.path + (begin + t)
        for r in range(live):
            path[group.firsts[r]] = state = -int(first_lane(row(chosen, r)[0]))
            # A lone path mostly stays put, and as a branch this lets the processor run ahead.
            if not is_slim and (rows > 1 or places[r] != state * row_size):
                places[r] = state * row_size
    for r in range(live if is_slim else 0):
        places[r] = decoding.path[group.firsts[r] + begin] * row_size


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
