"""The n best paths, read off Viterbi's own lattice.

Traced from the end, any path is the best one with a few detours, and a detour costs what its
state scores below the best choice at that step. So the next best path is always a path already
found, plus one detour earlier than all of its own.
"""

import heapq

import numpy as np

from hmmbench.core.arrays import Floats, Integers
from hmmbench.engine.evidence import Evidence
from hmmbench.engine.inference import viterbi
from hmmbench.engine.kernels.layout import LOG_SHARES
from hmmbench.engine.routes.passes import Request
from hmmbench.engine.routes.solving import solve_possible
from hmmbench.engine.simd.arithmetic import MaxPlus
from hmmbench.engine.transitions import Transitions


def best_paths(
    chain: Transitions, evidence: Evidence, n: int
) -> list[list[tuple[Integers, float]]]:
    """Return up to n possible paths of each sequence, with log-probabilities, best first."""
    paths, scores = viterbi(chain, evidence)
    delta = np.empty((len(paths), chain.n_states))
    solve_possible(chain, evidence, Request(delta, LOG_SHARES), MaxPlus)
    return [
        _search(lattice, chain.incoming, path, score, n)
        for lattice, path, score in zip(
            evidence.steps.split(delta), evidence.steps.split(paths), scores.tolist(), strict=True
        )
    ]


def _search(
    delta: Floats, incoming: Floats, path: Integers, score: float, n: int
) -> list[tuple[Integers, float]]:
    n_states = delta.shape[1]
    found, first_detour = [(path, score)], len(path)
    detours: list[tuple[float, int, int]] = []
    while len(found) < n:
        successors = np.append(path[1:], n_states)[:first_detour]
        choices = delta[:first_detour] + incoming[successors]
        taken = np.arange(first_detour), path[:first_detour]
        costs = np.maximum(choices[taken][:, None] - choices, 0)
        costs[taken] = np.inf
        costs, wanted = costs.ravel(), n - len(found)
        cheapest = (
            np.argpartition(costs, wanted)[:wanted] if wanted < len(costs) else range(len(costs))
        )
        for cell in cheapest:
            if costs[cell] < np.inf:
                heapq.heappush(detours, (costs.item(cell) - score, len(found) - 1, int(cell)))
        if not detours:
            break
        loss, parent, cell = heapq.heappop(detours)
        path, score = found[parent][0].copy(), -loss
        first_detour, state = divmod(cell, n_states)
        for t in range(first_detour, -1, -1):
            if state == path[t]:
                break  # From here back it is the parent's path, which has no detour this early.
            path[t] = state
            state = int(np.argmax(delta[t - 1] + incoming[state]))
        found.append((path, score))
    return found
