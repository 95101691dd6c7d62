"""Drawing states and symbols, from uniform numbers that the caller supplies."""

import math

import numpy as np

from hmmbench.core.arrays import Floats, Integers, Mask
from hmmbench.engine.kernels.compiling import inlined, kernel
from hmmbench.engine.simd.memory import Pointer, scalars

# Below this a sum of shares may have lost terms to underflow.
_SMALLEST_SUM = 1e-250


@inlined
def _draw(cumulative: Pointer, size: int, uniform: float) -> int:
    """The first index whose cumulative weight exceeds that share of the total."""
    target, low, high = uniform * cumulative[size - 1], 0, size - 1
    while low < high:
        middle = (low + high) // 2
        low, high = (middle + 1, high) if cumulative[middle] <= target else (low, middle)
    return low


@kernel
def draw_from_rows(cumulative: Floats, rows: Integers, uniforms: Floats) -> Integers:
    """Draw a column from each of the given rows."""
    width, drawn = cumulative.shape[1], np.empty(len(rows), np.int64)
    for step in range(len(rows)):
        drawn[step] = _draw(scalars(cumulative) + rows[step] * width, width, uniforms[step])
    return drawn


@kernel
def draw_onward(cumulative: Floats, state: int, uniforms: Floats) -> Integers:
    """Return the states that follow ``state``; fewer if column K, the end, is drawn."""
    n_states, width = cumulative.shape
    states = np.empty(len(uniforms), np.int64)
    for step in range(len(uniforms)):
        state = _draw(scalars(cumulative) + state * width, width, uniforms[step])
        if state == n_states:
            return states[:step]
        states[step] = state
    return states


@kernel
def draw_backward(
    log_filter: Floats,
    incoming: Floats,
    offsets: Integers,
    uniforms: Floats,
    paths: Integers,
    part: int,
    n_parts: int,
    cancelled: Mask,
) -> None:
    """Fill ``paths``, shape (n_paths, n_steps), with draws from the posterior.

    Row j of ``incoming`` is the logs of the transitions into state j, and row K of the end.
    ``uniforms`` holds a block of shape (n_paths, length) for each sequence.
    """
    n_paths, n_states, plain = len(paths), log_filter.shape[1], np.exp(incoming)
    shares, cumulative = np.empty(n_states), np.empty(n_states)
    for sequence in range(part, len(offsets) - 1, n_parts):
        first, stop = offsets[sequence], offsets[sequence + 1]
        for t in range(stop - 1, first - 1, -1):
            if scalars(cancelled)[0]:
                return
            logs = scalars(log_filter) + t * n_states
            for state in range(n_states):
                shares[state] = math.exp(logs[state])
            for path in range(n_paths):
                following = n_states * (paths[path, t + 1] if t + 1 < stop else n_states)
                total = 0.0
                for state in range(n_states):
                    total += scalars(shares)[state] * scalars(plain)[following + state]
                    scalars(cumulative)[state] = total
                if total < _SMALLEST_SUM:
                    onward = scalars(incoming) + following
                    _accumulate_in_logs(logs, onward, n_states, scalars(cumulative))
                uniform = uniforms[first * n_paths + path * (stop - first) + t - first]
                paths[path, t] = _draw(scalars(cumulative), n_states, uniform)


@inlined
def _accumulate_in_logs(logs: Pointer, onward: Pointer, size: int, cumulative: Pointer) -> None:
    peak = -math.inf
    for state in range(size):
        cumulative[state] = logs[state] + onward[state]
        peak = max(peak, cumulative[state])
    total = 0.0
    for state in range(size):
        total += math.exp(cumulative[state] - peak)
        cumulative[state] = total
