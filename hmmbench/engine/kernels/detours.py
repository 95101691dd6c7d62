"""The n best paths, read off Viterbi's own lattice.

Traced from the end, any path is the best one with a few detours, and a detour costs what its
state scores below the best choice at that step. So the next best path is always a path already
found, plus one detour earlier than all of its own.
"""

import heapq
import math

from hmmbench.core.arrays import Floats, Integers, Mask
from hmmbench.engine.kernels.compiling import inlined, kernel
from hmmbench.engine.simd.memory import Pointer, scalars


@kernel
def add_detours(
    delta: Floats,
    incoming: Floats,
    offsets: Integers,
    paths: Integers,
    losses: Floats,
    part: int,
    n_parts: int,
    cancelled: Mask,
) -> None:
    """Given the best paths in ``paths[0]``, fill its other rows with the next best.

    ``losses``, shape (n_sequences, n), gets how far below the best each path that exists scores.
    """
    n_paths, n_states = len(paths), delta.shape[1]
    for sequence in range(part, len(offsets) - 1, n_parts):
        first, length = offsets[sequence], offsets[sequence + 1] - offsets[sequence]
        lattice, latest = scalars(delta) + first * n_states, length
        # Detours by (loss, parent, step, state), and minus the least losses that have been seen.
        detours, least = [(math.inf, 0, 0, 0)], [-math.inf] * (n_paths - 1)
        losses[sequence, 0] = loss = 0.0
        for rank in range(1, n_paths):
            path = scalars(paths) + ((rank - 1) * paths.shape[1] + first)
            for t in range(latest):
                row = lattice + t * n_states
                onward = scalars(incoming) + n_states * (
                    path[t + 1] if t + 1 < length else n_states
                )
                taken, bound = row[path[t]] + onward[path[t]], -least[0]
                for state in range(n_states):
                    total = loss + max(taken - (row[state] + onward[state]), 0.0)
                    if total < bound and state != path[t]:
                        heapq.heappush(detours, (total, rank - 1, t, state))
                        heapq.heapreplace(least, -total)
                        bound = -least[0]
            loss, parent, latest, state = heapq.heappop(detours)
            if loss == math.inf or scalars(cancelled)[0]:
                break
            losses[sequence, rank] = loss
            path, old = path + paths.shape[1], scalars(paths) + (parent * paths.shape[1] + first)
            for t in range(length):
                path[t] = old[t]
            for t in range(latest, -1, -1):
                if state == path[t]:
                    break  # From here back it is the parent's path, which has no detour this early.
                path[t] = state
                onward = scalars(incoming) + state * n_states
                state = _best_state(lattice + max(t - 1, 0) * n_states, onward, n_states)


@inlined
def _best_state(delta: Pointer, onward: Pointer, n_states: int) -> int:
    best = 0
    for state in range(1, n_states):
        best = state if delta[state] + onward[state] > delta[best] + onward[best] else best
    return best
