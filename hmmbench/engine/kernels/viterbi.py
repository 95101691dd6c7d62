"""The second half of Viterbi: tracing the best path back through the lattice.

No back-pointers are kept. Finding again the one predecessor that the path needs costs K
operations a step, where recording all of them would cost K * K.
"""

from hmmbench.engine.kernels.compiling import inlined, routine
from hmmbench.engine.kernels.groups import closing_weights, dot
from hmmbench.engine.kernels.layout import Decoding, Group, Trellis
from hmmbench.engine.simd.memory import Pointer, n_lanes, n_rows, row
from hmmbench.engine.simd.tiles import first_equal


@routine
def trace_back(
    trellis: Trellis, group: Group, begin: int, n_steps: int, decoding: Decoding, states: Pointer
) -> None:
    """Extend each row's path back through the lattice; ``states`` holds its earliest state."""
    n_blocks = trellis.n_blocks
    live = 0
    while live < group.size and group.lengths[live] > begin + n_steps:
        live += 1
    for t in range(n_steps - 1, -1, -1):
        delta = group.lattice + (t + 1) * n_blocks
        for r in range(live):
            best = best_state(row(delta, r), decoding.incoming + states[r] * n_blocks, n_blocks)
            decoding.path[group.firsts[r] + begin + t] = best
            # A lone path mostly stays put, and as a branch this lets the processor run ahead.
            if n_rows(delta) > 1 or best != states[r]:
                states[r] = best
        while live < group.size and group.lengths[live] > begin + t:
            states[live] = best_state(
                row(delta, live), closing_weights(trellis, group, live), n_blocks
            )
            decoding.path[group.firsts[live] + begin + t] = states[live]
            live += 1


@inlined
def best_state(delta: Pointer, onward: Pointer, n_blocks: int) -> int:
    """The state with the best score so far plus onward; the lowest one in a tie."""
    best = dot(delta, onward, n_blocks)
    found = 0
    for block in range(n_blocks - 1, -1, -1):
        lane = first_equal(delta[block] * onward[block], best)
        found = block * n_lanes(delta) + lane if lane < n_lanes(delta) else found
    return found
